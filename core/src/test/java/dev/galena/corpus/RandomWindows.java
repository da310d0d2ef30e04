package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Seeded queries with window functions, QUALIFY, DISTINCT ON, ASOF joins and correlated LIMITs.
///
/// Each has one right answer. Whatever depends on the order of peers uses one order for the whole
/// query, in which only rows tie that are alike in every column.
final class RandomWindows {
  private static final List<String> DIRECTIONS =
      List.of(" NULLS FIRST", " NULLS LAST", " DESC NULLS FIRST", " DESC NULLS LAST");

  private final Random random;
  private final RandomExpressions expressions;
  private final boolean rarerAggregates;
  private int aliases;

  /// @param rarerAggregates whether to call those too that take time for each row of each frame
  RandomWindows(Random random, RandomExpressions expressions, boolean rarerAggregates) {
    this.rarerAggregates = rarerAggregates;
    this.random = random;
    this.expressions = expressions;
  }

  /// A subquery with its alias.
  private record Narrow(String sql, List<Column> columns) {}

  /// A query with columns `c0`, `c1` and so on of `sorts`.
  ///
  /// @param from the FROM and WHERE clauses, whose columns are `scope`
  String select(List<Sort> sorts, String from, List<Column> scope) {
    Narrow source = narrow(sorts, from, scope);
    List<Column> columns = source.columns;
    List<String> keys = partition(columns);
    String total = totalOrder(columns);
    String window = partitionBy(keys) + total;
    if (chance(12) && !keys.isEmpty()) {
      String on = String.join(", ", keys);
      return "SELECT * FROM (SELECT DISTINCT ON (%s) %s FROM %s%s) %s"
          .formatted(
              on,
              items(sorts, sort -> expressions.value(sort, columns)),
              source.sql,
              total.replace("ORDER BY", "ORDER BY " + on + ","),
              alias());
    }
    boolean plain = chance(20);
    String items =
        items(
            sorts,
            sort ->
                sort != Sort.MEAN && (plain || chance(sort == Sort.INT ? 10 : 35))
                    ? expressions.value(sort, columns)
                    : chance(55) ? ordered(sort, columns) : tied(sort, columns, keys));
    String ranked =
        chance(60)
            ? "row_number() OVER w"
            : pick(List.of("rank()", "dense_rank()"))
                + " OVER ("
                + partitionBy(keys)
                + order(columns)
                + ")";
    String qualify =
        plain || chance(10)
            ? " QUALIFY " + ranked + pick(List.of(" = 1", " = 1", " = 2", " <= 3", " < 20", " > 1"))
            : "";
    return "SELECT %s FROM %s WINDOW w AS (%s)%s".formatted(items, source.sql, window, qualify);
  }

  private static String items(List<Sort> sorts, Function<Sort, String> item) {
    return IntStream.range(0, sorts.size())
        .mapToObj(index -> item.apply(sorts.get(index)) + " AS c" + index)
        .collect(Collectors.joining(", "));
  }

  private Narrow narrow(List<Sort> wanted, String from, List<Column> scope) {
    List<Sort> sorts = new ArrayList<>(List.of(Sort.ID, Sort.INT, expressions.sortIn(scope)));
    sorts.add(pick(List.of(Sort.TIMESTAMP, Sort.TIMESTAMP, Sort.DATE, Sort.DECIMAL, Sort.FLOAT)));
    wanted.stream().filter(sort -> sort != Sort.MEAN && !sorts.contains(sort)).forEach(sorts::add);
    String alias = alias();
    return new Narrow(
        "(SELECT " + items(sorts, sort -> expressions.value(sort, scope)) + from + ") " + alias,
        IntStream.range(0, sorts.size())
            .mapToObj(index -> new Column(alias + ".c" + index, sorts.get(index)))
            .toList());
  }

  private List<String> partition(List<Column> columns) {
    Set<String> keys = new LinkedHashSet<>();
    if (chance(55)) {
      keys.add(columns.getFirst().name());
    }
    while (chance(30)) {
      keys.add(pick(columns).name());
    }
    return List.copyOf(keys);
  }

  private static String partitionBy(List<String> keys) {
    return keys.isEmpty() ? "" : "PARTITION BY " + String.join(", ", keys);
  }

  private String totalOrder(List<Column> columns) {
    List<Column> shuffled = new ArrayList<>(columns);
    Collections.shuffle(shuffled, random);
    return orderBy(shuffled);
  }

  private String order(List<Column> columns) {
    List<Column> keys = RandomExpressions.comparable(columns);
    return orderBy(chance(70) ? List.of(pick(keys)) : List.of(pick(keys), pick(keys)));
  }

  private String orderBy(List<Column> keys) {
    return keys.stream()
        .map(key -> key.name() + pick(DIRECTIONS))
        .collect(Collectors.joining(", ", " ORDER BY ", ""));
  }

  /// A call over the window `w`, whose order is total.
  private String ordered(Sort sort, List<Column> columns) {
    if (sort == Sort.INT && chance(30)) {
      return pick(List.of("row_number()", "ntile(" + (1 + offset()) + ")")) + " OVER w";
    }
    String frame = " OVER (w " + frame("ROWS", () -> Integer.toString(offset()));
    if (sort == Sort.MEAN || chance(35)) {
      return aggregate(sort, columns, frame);
    }
    String value = expressions.value(sort, columns);
    if ((sort == Sort.TEXT || sort == Sort.TEXTS) && chance(15)) {
      return "%s(%s%s) OVER (w ROWS BETWEEN %d PRECEDING AND 1 FOLLOWING)"
          .formatted(
              sort == Sort.TEXT ? "string_agg" : "array_agg",
              expressions.value(Sort.TEXT, columns),
              sort == Sort.TEXT ? ", '+'" : "",
              random.nextInt(3));
    }
    String nulls = chance(30) ? " IGNORE NULLS)" : ")";
    String neighbour = pick(List.of("lag(", "lead(")) + value;
    // DuckDB gives the default the value's type, even where that rounds it.
    String otherwise =
        sort == Sort.DECIMAL || sort == Sort.FLOAT || sort == Sort.INT || sort == Sort.HUGE
            ? value
            : expressions.value(sort, columns);
    return switch (random.nextInt(6)) {
      case 0 -> neighbour + nulls + " OVER w";
      case 1 -> neighbour + ", " + (offset() - 1) + nulls + " OVER w";
      case 2 -> neighbour + ", " + offset() + ", " + otherwise + nulls + " OVER w";
      case 3 -> "nth_value(" + value + ", " + (1 + offset()) + nulls + frame + exclusion() + ")";
      default ->
          pick(List.of("first_value(", "last_value(")) + value + nulls + frame + exclusion() + ")";
    };
  }

  /// A call that treats all peers alike.
  private String tied(Sort sort, List<Column> columns, List<String> usualKeys) {
    String over = " OVER (" + partitionBy(chance(70) ? usualKeys : partition(columns));
    if (sort == Sort.INT && chance(30)) {
      return pick(List.of("rank()", "dense_rank()")) + over + order(columns) + ")";
    } else if (sort == Sort.MEAN && chance(40)) {
      return pick(List.of("percent_rank()", "cume_dist()")) + over + order(columns) + ")";
    }
    Column key = pick(columns.subList(1, 4));
    Supplier<String> distance =
        switch (key.sort()) {
          case INT -> () -> Integer.toString(offset());
          case DECIMAL, FLOAT -> () -> offset() + pick(List.of("", ".5"));
          case TIMESTAMP, INSTANT, DATE -> () -> "INTERVAL '" + offset() * 6 + " hours'";
          default -> null;
        };
    return aggregate(
        sort,
        columns,
        over
            + switch (random.nextInt(distance == null ? 3 : 6)) {
              case 0 -> "";
              case 1 -> order(columns);
              case 2 -> order(columns) + " " + frame("GROUPS", () -> Integer.toString(offset()));
              default -> orderBy(List.of(key)) + " " + frame("RANGE", distance);
            });
  }

  /// @param over lacks its closing parenthesis
  private String aggregate(Sort sort, List<Column> columns, String over) {
    boolean distinct = chance(20);
    boolean framed = over.contains("BETWEEN");
    String start = distinct ? "(DISTINCT " : "(";
    String end =
        (chance(20) ? ") FILTER (WHERE " + expressions.condition(columns) + ")" : ")")
            + over
            + (framed ? exclusion() : "")
            + ")";
    String rarer =
        rarerAggregates && chance(RandomExpressions.FUNCTION_PERCENT)
            ? expressions.windowAggregate(sort, columns, end.substring(1))
            : null;
    if (rarer != null) {
      return rarer;
    } else if (sort == Sort.MEAN) {
      return "avg" + start + expressions.value(Sort.INT, columns) + end;
    } else if (sort == Sort.INT && chance(50)) {
      return "count" + start + (distinct || chance(50) ? pick(columns).name() : "*") + end;
    }
    String rest = start + expressions.value(sort, columns) + end;
    if ((sort == Sort.INT || sort == Sort.DECIMAL) && chance(70)) {
      return "CAST(sum" + rest + (sort == Sort.INT ? " AS BIGINT)" : " AS DECIMAL(20, 3))");
    }
    return pick(List.of("min", "max")) + rest;
  }

  private String frame(String unit, Supplier<String> offset) {
    int start = random.nextInt(4);
    int end = random.nextInt(Math.max(start, 1), 5);
    return "%s BETWEEN %s AND %s".formatted(unit, bound(start, offset), bound(end, offset));
  }

  private static String bound(int place, Supplier<String> offset) {
    return switch (place) {
      case 0 -> "UNBOUNDED PRECEDING";
      case 1 -> offset.get() + " PRECEDING";
      case 2 -> "CURRENT ROW";
      case 3 -> offset.get() + " FOLLOWING";
      default -> "UNBOUNDED FOLLOWING";
    };
  }

  private String exclusion() {
    return chance(25) ? " EXCLUDE " + pick(List.of("CURRENT ROW", "GROUP", "TIES")) : "";
  }

  private int offset() {
    return random.nextInt(chance(80) ? 4 : 40);
  }

  /// A query like those of [#select] that joins each row to the nearest one of `table`.
  String asofJoin(List<Sort> sorts, String from, List<Column> scope, String table) {
    Narrow left = narrow(sorts, from, scope);
    Column time = pick(left.columns.subList(1, 4));
    Column key = chance(70) ? left.columns.getFirst() : pick(left.columns);
    boolean keyed = chance(85);
    Sort value = pick(sorts);
    String right = alias();
    // No two right rows have the same key and time.
    String rows =
        "(SELECT %s AS k, %s AS t, max(%s) AS v FROM %s GROUP BY ALL) %s"
            .formatted(
                keyed ? pick(RandomExpressions.columns(key.sort(), RandomTables.COLUMNS)) : "1",
                pick(RandomExpressions.columns(time.sort(), RandomTables.COLUMNS)),
                expressions.value(value, RandomTables.COLUMNS),
                table,
                right);
    List<Column> both = new ArrayList<>(left.columns);
    both.addAll(List.of(new Column(right + ".t", time.sort()), new Column(right + ".v", value)));
    return "SELECT %s FROM %s ASOF %s %s ON %s%s %s %s.t%s"
        .formatted(
            items(
                sorts,
                sort -> sort == value && chance(70) ? right + ".v" : expressions.value(sort, both)),
            left.sql,
            pick(List.of("JOIN", "LEFT JOIN")),
            rows,
            keyed ? key.name() + " = " + right + ".k AND " : "",
            time.name(),
            pick(List.of(">=", ">=", ">", "<=", "<")),
            right,
            chance(30) ? " WHERE " + expressions.condition(both) : "");
  }

  /// A subquery for a value of `sort` that orders and limits its rows.
  ///
  /// @param from the FROM and WHERE clauses, whose columns are `scope`
  String firstValue(Sort sort, String from, List<Column> scope) {
    String value = expressions.value(sort, scope);
    String item = chance(25) ? "max(" + value + ") OVER (" + order(scope) + ")" : value;
    return "(SELECT %s%s%s, 1%s LIMIT 1%s)"
        .formatted(item, from, order(scope), pick(DIRECTIONS), chance(25) ? " OFFSET 2" : "");
  }

  private String alias() {
    return "v" + aliases++;
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private <T> T pick(List<T> choices) {
    return RandomTables.pick(choices, random);
  }
}
