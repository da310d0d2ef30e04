package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Seeded queries over [RandomTables].
final class RandomQueries implements Generator {
  /// A join that could give more rows than this has one side cut short.
  private static final long MOST_ROWS = 60_000;

  private static final int LATERAL_PERCENT = Integer.getInteger("galena.laterals", 10);
  private static final int WINDOW_PERCENT = Integer.getInteger("galena.windows", 20);

  private final Random random;
  private final RandomTables tables;
  private final RandomExpressions expressions;
  private final RandomWindows windows;
  private final RandomLaterals laterals;
  private final RandomSources sources;
  private final List<Relation> named = new ArrayList<>();
  private int aliases;

  RandomQueries(long seed, RandomTables tables) {
    this.random = new Random(seed);
    this.tables = tables;
    this.expressions = new RandomExpressions(random, tables);
    this.laterals = new RandomLaterals(random, expressions);
    this.windows = new RandomWindows(random, expressions, tables.rows() < 100);
    this.sources = new RandomSources(random, tables, expressions);
  }

  @Override
  public List<String> statements() {
    return tables.statements();
  }

  @Override
  public String next() {
    aliases = 0;
    named.clear();
    String with = "";
    if (chance(10)) {
      Relation shared = query(sorts(), 0);
      with = "WITH w AS (" + shared.sql() + ") ";
      named.add(new Relation("w", shared.columns(), shared.rows()));
    }
    List<Sort> sorts = new ArrayList<>(sorts());
    sorts.replaceAll(sort -> sort == Sort.TEXTS ? Sort.TEXT : sort == Sort.INTS ? Sort.INT : sort);
    if (chance(15)) {
      sorts.add(Sort.MEAN);
    }
    return with + query(sorts, pick(List.of(0, 1, 1, 1, 2, 2))).sql();
  }

  private List<Sort> sorts() {
    List<Sort> sorts = new ArrayList<>(chance(60) ? List.of(Sort.ID) : List.of());
    while (sorts.isEmpty() || (sorts.size() < 5 && chance(65))) {
      sorts.add(chance(25) ? Sort.INT : pick(RandomExpressions.LIKELY_SORTS));
    }
    return sorts;
  }

  private Relation query(List<Sort> sorts, int depth) {
    boolean exact = !sorts.contains(Sort.MEAN);
    Relation query;
    if (exact && depth > 0 && chance(18)) {
      Relation left = query(sorts, depth - 1);
      Relation right = query(sorts, depth - 1);
      String operator =
          pick(
              List.of(
                  "UNION",
                  "UNION ALL",
                  "UNION ALL",
                  "INTERSECT",
                  "EXCEPT",
                  "INTERSECT ALL",
                  "EXCEPT ALL"));
      query =
          new Relation(
              "(%s) %s (%s)".formatted(left.sql(), operator, right.sql()),
              left.columns(),
              left.rows() + right.rows());
    } else {
      query = select(sorts, depth);
    }
    return exact && chance(15)
        ? ordered(query, pick(List.of(1, 3, 10, 50, Integer.MAX_VALUE)))
        : query;
  }

  private Relation ordered(Relation query, int limit) {
    List<String> keys = new ArrayList<>();
    for (int position = 1; position <= query.columns().size(); position++) {
      keys.add(
          position + pick(List.of("", " DESC")) + pick(List.of(" NULLS FIRST", " NULLS LAST")));
    }
    Collections.shuffle(keys, random);
    String sql =
        query.sql()
            + " ORDER BY "
            + String.join(", ", keys)
            + (limit == Integer.MAX_VALUE ? "" : " LIMIT ‹" + limit + "›")
            + (chance(20) ? " OFFSET " + random.nextInt(5) : "");
    return new Relation(sql, query.columns(), Math.min(limit, query.rows()));
  }

  private Relation select(List<Sort> sorts, int depth) {
    Relation source = depth > 0 && chance(35) ? join(depth - 1) : source(depth);
    while (source.rows() * RandomLaterals.MOST_ROWS <= MOST_ROWS && chance(LATERAL_PERCENT)) {
      RandomLaterals.Item item = laterals.next(source.columns(), "t" + aliases++);
      source =
          new Relation(
              source.sql() + item.sql(), item.columns(), source.rows() * RandomLaterals.MOST_ROWS);
    }
    List<Column> scope = source.columns();
    String from = " FROM " + source.sql() + (chance(55) ? " WHERE " + filter(source, depth) : "");
    List<Column> columns =
        IntStream.range(0, sorts.size()).mapToObj(i -> new Column("c" + i, sorts.get(i))).toList();
    if (chance(WINDOW_PERCENT)) {
      String sql =
          sorts.contains(Sort.MEAN) || chance(80)
              ? windows.select(sorts, from, scope)
              : windows.asofJoin(sorts, from, scope, pick(List.of("e", "e", "f", "dim")));
      return new Relation(sql, columns, source.rows());
    }
    List<String> items = new ArrayList<>();
    if (sorts.contains(Sort.MEAN) || chance(55)) {
      from += grouping(sorts, scope, items);
    } else {
      for (Sort sort : sorts) {
        boolean nested = depth > 0 && chance(12);
        items.add(
            !nested
                ? expressions.value(sort, scope)
                : sort == Sort.BOOLEAN ? subqueryTest(source, 0) : scalarSubquery(sort, source));
      }
    }
    String list =
        IntStream.range(0, items.size())
            .mapToObj(i -> items.get(i) + " AS c" + i)
            .collect(Collectors.joining(", "));
    boolean distinct = !sorts.contains(Sort.MEAN) && chance(15);
    return new Relation(
        (distinct ? "SELECT DISTINCT " : "SELECT ") + list + from, columns, source.rows());
  }

  /// Adds a key or an aggregate of each sort to `items`, and returns the clauses after WHERE.
  private String grouping(List<Sort> sorts, List<Column> scope, List<String> items) {
    boolean sets = chance(22);
    List<String> keys = new ArrayList<>();
    boolean mayGroupByAll = true;
    for (Sort sort : sorts) {
      String key = key(sort, scope, sets);
      if (key != null && chance(sort == Sort.INT ? 20 : 70)) {
        items.add(key);
        keys.add(key);
      } else if (sort == Sort.INT && sets && !keys.isEmpty() && chance(20)) {
        items.add("grouping(" + pick(keys) + ")");
      } else if (sort != Sort.MEAN && chance(WINDOW_PERCENT / 2)) {
        String partition = keys.isEmpty() ? "" : "PARTITION BY " + pick(keys);
        items.add(
            "max(%s) OVER (%s ORDER BY count(*))".formatted(aggregate(sort, scope), partition));
        mayGroupByAll = false;
      } else {
        items.add(aggregate(sort, scope));
      }
    }
    String hidden = key(expressions.sortIn(scope), scope, sets);
    if (hidden != null && chance(20)) {
      keys.add(hidden);
      mayGroupByAll = false;
    }
    List<String> distinct = keys.stream().distinct().toList();
    String list = String.join(", ", distinct);
    if (sets && !keys.isEmpty()) {
      list =
          pick(List.of(
                  "ROLLUP (%s)", "CUBE (%s)", "GROUPING SETS ((%s), (" + pick(keys) + "), ())"))
              .formatted(list);
    } else if (mayGroupByAll && chance(20)) {
      // DuckDB's ALL would take in the columns of HAVING too.
      list = "«ALL¦" + list + "»";
    }
    Sort tested = chance(70) ? Sort.INT : expressions.sortIn(scope);
    String subject = items.get(0);
    String having =
        chance(70) || subject.contains(" OVER ")
            ? aggregate(tested, scope)
                + " "
                + pick(RandomExpressions.COMPARISONS)
                + " "
                + expressions.literal(tested)
            : subject + pick(List.of(" IS NULL", " IS NOT NULL"));
    return (keys.isEmpty() ? "" : " GROUP BY " + list) + (chance(18) ? " HAVING " + having : "");
  }

  /// Returns null rather than a constant, which GROUP BY might take for a position.
  private String key(Sort sort, List<Column> scope, boolean plain) {
    List<String> columns = RandomExpressions.columns(sort, scope);
    if (columns.isEmpty()) {
      return null;
    }
    String key = plain ? pick(columns) : expressions.value(sort, scope);
    return scope.stream().anyMatch(column -> key.contains(column.name())) ? key : null;
  }

  private String aggregate(Sort sort, List<Column> scope) {
    String filter = chance(20) ? " FILTER (WHERE " + expressions.condition(scope) + ")" : "";
    String distinct = chance(20) ? "DISTINCT " : "";
    if (chance(RandomExpressions.FUNCTION_PERCENT)) {
      return expressions.aggregate(sort, scope, filter);
    } else if (sort == Sort.MEAN) {
      return "avg("
          + distinct
          + expressions.value(pick(List.of(Sort.INT, Sort.DECIMAL, Sort.FLOAT)), scope)
          + ")"
          + filter;
    } else if (sort == Sort.INT && chance(70)) {
      String counted = expressions.value(expressions.sortIn(scope), scope);
      return "count("
          + pick(List.of("*", counted, "DISTINCT " + counted, "DISTINCT " + counted))
          + ")"
          + filter;
    }
    String value = expressions.value(sort, scope);
    if (sort == Sort.INT && chance(60)) {
      // The sum of a BIGINT is a DECIMAL here and an integer in DuckDB, and the two divide
      // differently.
      return "CAST(sum(" + distinct + value + ")" + filter + " AS BIGINT)";
    } else if (sort == Sort.FLOAT && chance(60)) {
      return "sum(" + distinct + "CAST(" + value + " AS DOUBLE PRECISION))" + filter;
    } else if (sort == Sort.DECIMAL && chance(60)) {
      // Where a DECIMAL of 38 digits meets one of a greater scale, DuckDB rounds that one.
      return "CAST(sum(" + distinct + value + ")" + filter + " AS DECIMAL(20, 3))";
    } else if (sort == Sort.HUGE && chance(60)) {
      return "sum(" + distinct + value + ")" + filter;
    }
    return pick(List.of("min(", "max(")) + value + ")" + filter;
  }

  private String filter(Relation source, int depth) {
    String condition =
        depth > 0 && chance(35)
            ? subqueryTest(source, depth - 1)
            : expressions.condition(source.columns());
    return chance(30)
        ? condition
            + pick(List.of(" AND ", " AND ", " OR "))
            + expressions.condition(source.columns())
        : condition;
  }

  private String subqueryTest(Relation outer, int depth) {
    Sort sort = chance(60) ? Sort.ID : expressions.sortIn(outer.columns());
    String value = expressions.value(sort, outer.columns());
    String not = chance(40) ? "NOT " : "";
    Relation inner = source(depth);
    return "("
        + switch (random.nextInt(11)) {
          case 0, 1, 2, 3 -> value + " " + not + "IN (" + query(List.of(sort), depth).sql() + ")";
          case 4 ->
              value
                  + " "
                  + not
                  + "IN (SELECT "
                  + expressions.value(sort, inner.columns())
                  + correlated(outer, inner)
                  + ")";
          case 5 ->
              value + " " + pick(RandomExpressions.COMPARISONS) + " " + scalarSubquery(sort, outer);
          case 6 ->
              "%s %s %s %s%s)"
                  .formatted(
                      value,
                      pick(RandomExpressions.COMPARISONS),
                      pick(List.of("ANY (SELECT", "ALL (SELECT ALL")),
                      expressions.value(sort, inner.columns()),
                      chance(50) ? correlated(outer, inner) : " FROM " + inner.sql());
          default -> not + "EXISTS (SELECT 1" + correlated(outer, inner) + ")";
        }
        + ")";
  }

  private String scalarSubquery(Sort sort, Relation outer) {
    Relation inner = source(0);
    if (chance(WINDOW_PERCENT)) {
      return windows.firstValue(sort, correlated(outer, inner), inner.columns());
    }
    String aggregate = aggregate(sort, inner.columns());
    return "(SELECT "
        + aggregate
        + (chance(70) ? correlated(outer, inner) : " FROM " + inner.sql())
        + ")";
  }

  private String correlated(Relation outer, Relation inner) {
    Relation joined = meet(outer, inner, (side, on) -> " FROM " + side.sql() + " WHERE " + on);
    return joined.sql();
  }

  private Relation join(int depth) {
    Relation left = depth > 0 && chance(25) ? join(depth - 1) : source(depth);
    String kind =
        pick(
            List.of(
                " JOIN ", " JOIN ", " LEFT JOIN ", " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN "));
    return meet(left, source(depth), (side, on) -> left.sql() + kind + side.sql() + " ON " + on);
  }

  /// Chooses a condition between two relations, after cutting the right one if it would be too
  /// much.
  private Relation meet(
      Relation left, Relation wholeRight, BiFunction<Relation, String, String> write) {
    List<String> leftIds = RandomExpressions.columns(Sort.ID, left.columns());
    boolean byEntity =
        chance(65)
            && !leftIds.isEmpty()
            && !RandomExpressions.columns(Sort.ID, wholeRight.columns()).isEmpty();
    // Only a table's own ids are known to be spread evenly.
    boolean spread = byEntity && wholeRight.sql().matches("(e|f|events|recent) \\w+");
    long matches = spread ? Math.min(wholeRight.rows(), tables.rowsPerEntity()) : wholeRight.rows();
    Relation right = wholeRight;
    if (left.rows() * matches > MOST_ROWS) {
      matches = Math.max(1, MOST_ROWS / left.rows());
      right = cutShort(right, matches);
    }
    List<Column> both = Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    String on =
        byEntity
            ? pick(leftIds) + equality() + pick(RandomExpressions.columns(Sort.ID, right.columns()))
            : link(left, right, chance(85) ? equality() : " < ");
    if (chance(40)) {
      on +=
          " AND "
              + pick(
                  List.of(
                      link(left, right, " = "),
                      link(left, right, " >= "),
                      expressions.condition(both)));
    }
    return new Relation(write.apply(right, on), both, left.rows() * matches);
  }

  /// The first rows of an aliased relation, under the same alias.
  private static Relation cutShort(Relation source, long rows) {
    String order =
        RandomExpressions.comparable(source.columns()).stream()
            .map(Column::name)
            .collect(Collectors.joining(", "));
    String alias = source.sql().substring(source.sql().lastIndexOf(' '));
    return new Relation(
        "(SELECT * FROM %s ORDER BY %s LIMIT %d)%s".formatted(source.sql(), order, rows, alias),
        source.columns(),
        rows);
  }

  private String equality() {
    return chance(90) ? " = " : " IS NOT DISTINCT FROM ";
  }

  private String link(Relation left, Relation right, String operator) {
    List<Column> shared =
        RandomExpressions.comparable(right.columns()).stream()
            .filter(column -> !RandomExpressions.columns(column.sort(), left.columns()).isEmpty())
            .toList();
    Sort sort = expressions.sortIn(shared.isEmpty() ? right.columns() : shared);
    return "("
        + expressions.value(sort, left.columns())
        + operator
        + expressions.value(sort, right.columns())
        + ")";
  }

  private Relation source(int depth) {
    if (depth > 0 && chance(55)) {
      return parenthesised(query(sorts(), depth - 1));
    } else if (!named.isEmpty() && chance(60)) {
      return aliased(pick(named));
    }
    return aliased(sources.next());
  }

  private Relation parenthesised(Relation query) {
    return aliased(new Relation("(" + query.sql() + ")", query.columns(), query.rows()));
  }

  private Relation aliased(Relation relation) {
    String alias = "t" + aliases++;
    List<Column> columns =
        relation.columns().stream()
            .map(column -> new Column(alias + "." + column.name(), column.sort()))
            .toList();
    return new Relation(relation.sql() + " " + alias, columns, relation.rows());
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private <T> T pick(List<T> choices) {
    return RandomTables.pick(choices, random);
  }
}
