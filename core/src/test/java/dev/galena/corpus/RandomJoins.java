package dev.galena.corpus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Seeded joins of many tables of unlike sizes, which get reordered and filter each other's scans.
final class RandomJoins implements Generator {
  private static final List<Integer> SIZES = List.of(0, 6, 40, 150, 600, 1500);
  private static final int KEY_VALUES = 900;

  /// Dense, scattered over all longs, text, and an INTEGER that meets the first through a cast.
  private static final List<String> KEYS = List.of("dense", "spread", "name", "narrow");

  private final Random random;

  RandomJoins(long seed) {
    this.random = new Random(seed);
  }

  @Override
  public List<String> statements() {
    List<String> statements = new ArrayList<>();
    for (int table = 0; table < SIZES.size(); table++) {
      statements.add(
          "CREATE TABLE t%d (dense BIGINT, spread BIGINT, name VARCHAR, narrow INTEGER, v INTEGER)%s"
              .formatted(table, chance(50) ? " WITH (entity = '" + pick(KEYS) + "')" : ""));
      int rows = SIZES.get(table);
      int nulls = pick(List.of(0, 0, 5));
      if (rows > 0) {
        statements.add(
            IntStream.range(0, rows)
                .mapToObj(_ -> row(Math.min(KEY_VALUES, 8 * rows), nulls))
                .collect(Collectors.joining(", ", "INSERT INTO t" + table + " VALUES ", "")));
      }
    }
    return statements;
  }

  private String row(int range, int nullPercent) {
    int key = random.nextInt(range);
    int other = chance(50) ? key : random.nextInt(range);
    return List.of(
            key - 9, key * 0x9E3779B97F4A7C15L, "'n" + other + "'", other, random.nextInt(10))
        .stream()
        .map(value -> chance(nullPercent) ? "NULL" : value.toString())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  @Override
  public String next() {
    int count = random.nextInt(2, 6);
    List<String> from = new ArrayList<>();
    List<String> where = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      String alias = "a" + index;
      from.add(source() + " " + alias);
      if (index > 0) {
        where.add(link(alias, "a" + random.nextInt(index)));
      }
      if (chance(30)) {
        where.add(restriction(alias));
      }
    }
    String first = "a" + random.nextInt(count);
    String second = "a" + random.nextInt(count);
    if (chance(25)) {
      where.add(link(first, second));
    }
    if (chance(35)) {
      where.add(
          "%sEXISTS (SELECT 1 FROM %s x WHERE %s)"
              .formatted(pick(List.of("", "NOT ")), source(), link("x", first)));
    }
    if (chance(15)) {
      where.add(
          "%s.v < (SELECT max(x.v) FROM %s x WHERE %s)"
              .formatted(second, source(), equality("x", first)));
    }
    Collections.shuffle(from, random);
    Collections.shuffle(where, random);
    return "SELECT %s.v %% 3, count(*) AS n, sum(%s.v), count(DISTINCT %s.%s) FROM %s WHERE %s GROUP BY 1"
        .formatted(
            first,
            second,
            second,
            pick(KEYS),
            String.join(", ", from),
            String.join(" AND ", where));
  }

  private String source() {
    String table = table();
    return switch (random.nextInt(10)) {
      case 0 ->
          "(SELECT dense, min(spread) AS spread, min(name) AS name, min(narrow) AS narrow,"
              + " count(*) AS v FROM %s GROUP BY 1 HAVING count(*) < 4)".formatted(table);
      case 1 -> "(SELECT * FROM %s UNION ALL SELECT * FROM %s)".formatted(table, table());
      case 2 ->
          "(SELECT l.dense, r.spread, l.name, r.narrow, l.v FROM %s l LEFT JOIN %s r ON %s)"
              .formatted(table, table(), equality("l", "r"));
      case 3 ->
          "(SELECT l.dense + 1 AS dense, r.spread, l.name, r.narrow, l.v FROM %s l JOIN %s r ON %s)"
              .formatted(table, table(), equality("l", "r"));
      default -> table;
    };
  }

  private String table() {
    return "t" + (chance(2) ? 0 : pick(List.of(1, 2, 3, 3, 4, 4, 5, 5, 5)));
  }

  private String link(String left, String right) {
    String equal = equality(left, right);
    return switch (random.nextInt(8)) {
      case 0 -> "%s AND %s".formatted(equal, equality(left, right));
      case 1 -> "%s AND %s.v <= %s.v".formatted(equal, left, right);
      case 2 ->
          "((%1$s AND %2$s AND %3$s) OR (%4$s AND %1$s AND %5$s))"
              .formatted(
                  equal,
                  restriction(left),
                  restriction(right),
                  restriction(right),
                  restriction(left));
      default -> equal;
    };
  }

  private String equality(String left, String right) {
    String key = pick(KEYS);
    return switch (random.nextInt(10)) {
      case 0 -> "%s.dense = %s.narrow".formatted(left, right);
      case 1 -> "%s.dense + 1 = %s.dense".formatted(left, right);
      case 2 -> "%s.%s IS NOT DISTINCT FROM %s.%s".formatted(left, key, right, key);
      default -> "%s.%s = %s.%s".formatted(left, key, right, key);
    };
  }

  private String restriction(String alias) {
    return alias + pick(List.of(".v < 7", ".v = 3", ".v > 1", ".dense < 200", ".name > 'n3'"));
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
