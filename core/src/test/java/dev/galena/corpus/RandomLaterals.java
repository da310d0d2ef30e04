package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/// Seeded items to join to a FROM clause: table functions, LATERAL subqueries and recursive tables.
record RandomLaterals(Random random, RandomExpressions expressions) {
  /// The most rows that an item gives for a row.
  static final int MOST_ROWS = 9;

  /// @param sql the join, without its left side
  record Item(String sql, List<Column> columns) {}

  /// @param scope the columns of the left side
  Item next(List<Column> scope, String alias) {
    Sort sort = expressions.sortIn(scope);
    Item item =
        switch (random.nextInt(11)) {
          case 0, 1 -> numbers(scope, alias);
          case 2 -> times(scope, alias);
          case 3 -> rounds(alias);
          case 4, 5 -> elements(scope, alias);
          case 6 -> members(scope, alias);
          default ->
              new Item(
                  "LATERAL (%s) %s (v)".formatted(subquery(sort, scope, alias), alias),
                  List.of(new Column(alias + ".v", sort)));
        };
    List<Column> both = Stream.concat(scope.stream(), item.columns.stream()).toList();
    String join =
        switch (random.nextInt(6)) {
          case 0, 1 -> " CROSS JOIN " + item.sql;
          case 2, 3 -> " LEFT JOIN " + item.sql + " ON true";
          case 4 -> " JOIN " + item.sql + " ON " + expressions.condition(both);
          default -> " LEFT JOIN " + item.sql + " ON " + comparison(item.columns.getFirst(), scope);
        };
    return new Item(join, both);
  }

  private String comparison(Column column, List<Column> scope) {
    return column.name() + pick(" = ", " < ") + expressions.value(column.sort(), scope);
  }

  private Item numbers(List<Column> scope, String alias) {
    return new Item(
        "generate_series(%s, %s, %s) WITH ORDINALITY %s (v, n)"
            .formatted(small(scope), small(scope), pick("1", "1", "2", "-1"), alias),
        List.of(new Column(alias + ".v", Sort.INT), new Column(alias + ".n", Sort.INT)));
  }

  private String small(List<Column> scope) {
    return "CAST((" + expressions.value(Sort.INT, scope) + ") % 5 AS BIGINT)";
  }

  private Item times(List<Column> scope, String alias) {
    String start = expressions.value(Sort.TIMESTAMP, scope);
    String steps = pick("'2 days', INTERVAL '17 hours'", "'70 days', INTERVAL '1 month'");
    return new Item(
        "generate_series(%s, (%<s) + INTERVAL %s) %s (v)".formatted(start, steps, alias),
        List.of(new Column(alias + ".v", Sort.TIMESTAMP)));
  }

  private Item elements(List<Column> scope, String alias) {
    boolean text = random.nextBoolean();
    return new Item(
        "unnest(%s) WITH ORDINALITY %s (v, n)"
            .formatted(expressions.value(text ? Sort.TEXTS : Sort.INTS, scope), alias),
        List.of(
            new Column(alias + ".v", text ? Sort.TEXT : Sort.INT),
            new Column(alias + ".n", Sort.INT)));
  }

  private Item members(List<Column> scope, String alias) {
    String call =
        pick(
            "«jsonb_array_elements_text(%1$s -> 'items')¦unnest(%1$s ->> '$.items[*]')»",
            "«jsonb_object_keys(CASE WHEN jsonb_typeof(%1$s) = 'object' THEN %1$s"
                + " END)¦unnest(json_keys(%1$s))»");
    return new Item(
        call.formatted(expressions.value(Sort.JSON, scope)) + " " + alias + " (v)",
        List.of(new Column(alias + ".v", Sort.TEXT)));
  }

  private Item rounds(String alias) {
    String step =
        pick(
            "UNION SELECT (v * 2 + 1) % 5 FROM r",
            "UNION SELECT i % 5 FROM r JOIN dim ON age % 3 = v % 3",
            "UNION ALL SELECT v + 4 FROM r WHERE v < 9");
    return new Item(
        "(WITH RECURSIVE r (v) AS (SELECT %d %s) SELECT v FROM r) %s"
            .formatted(random.nextInt(5), step, alias),
        List.of(new Column(alias + ".v", Sort.INT)));
  }

  private String subquery(Sort sort, List<Column> scope, String alias) {
    List<Column> own =
        RandomTables.COLUMNS.stream()
            .map(column -> new Column(alias + "d." + column.name(), column.sort()))
            .toList();
    List<Column> both = Stream.concat(scope.stream(), own.stream()).toList();
    String from = " FROM dim " + alias + "d WHERE " + expressions.condition(both);
    String value = expressions.value(sort, scope);
    return switch (random.nextInt(7)) {
      case 5 -> "SELECT " + expressions.value(sort, both) + from + " ORDER BY 1 DESC LIMIT 2";
      case 0 -> "SELECT " + value;
      case 1 -> "SELECT " + value + " WHERE " + expressions.condition(scope);
      case 2 -> "SELECT " + value + " UNION ALL SELECT " + expressions.value(sort, scope);
      case 3 -> "SELECT " + expressions.value(sort, both) + from;
      case 4 -> "SELECT DISTINCT " + expressions.value(sort, both) + from;
      default -> "SELECT max(" + expressions.value(sort, own) + ")" + from;
    };
  }

  private String pick(String... choices) {
    return RandomTables.pick(List.of(choices), random);
  }
}
