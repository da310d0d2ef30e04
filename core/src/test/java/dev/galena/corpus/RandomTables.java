package dev.galena.corpus;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Seeded tables: `e` and `f` hold events of entities that they partly share, and `dim` is small.
final class RandomTables {
  static final int DIM_ROWS = 9;

  private static final List<String> WORDS =
      List.of("view", "pay", "cart", "", "Pay", "é北", "a_b%", "pay ");
  private static final LocalDateTime START = LocalDateTime.of(2026, 1, 29, 0, 0);
  private static final int DAYS = 6;

  /// A column, or in a query a reference to one.
  record Column(String name, Sort sort) {}

  static final List<Column> COLUMNS =
      List.of(
          new Column("ts", Sort.TIMESTAMP),
          new Column("id", Sort.ID),
          new Column("tier", Sort.TEXT),
          new Column("kind", Sort.TEXT),
          new Column("url", Sort.TEXT),
          new Column("age", Sort.INT),
          new Column("i", Sort.INT),
          new Column("big", Sort.HUGE),
          new Column("wide", Sort.HUGE),
          new Column("price", Sort.DECIMAL),
          new Column("d", Sort.FLOAT),
          new Column("r", Sort.FLOAT),
          new Column("flag", Sort.BOOLEAN),
          new Column("born", Sort.DATE),
          new Column("seen", Sort.INSTANT),
          new Column("span", Sort.INTERVAL));

  /// The columns that an entity keeps from row to row, and which are therefore stored as runs.
  private static final Set<String> ATTRIBUTES = Set.of("tier", "age", "born");

  private final Random random;
  private final int rows;
  private final int entities;
  private final boolean textIds;

  RandomTables(long seed, int rows) {
    this.random = new Random(seed);
    this.rows = rows;
    this.entities = Math.max(4, rows / random.nextInt(2, 9));
    this.textIds = seed % 2 == 0;
  }

  int rows() {
    return rows;
  }

  boolean hasTextIds() {
    return textIds;
  }

  List<String> statements() {
    List<String> statements = new ArrayList<>();
    create("e", " WITH (time = 'ts', entity = 'id')", rows, statements);
    create(
        "f",
        random.nextBoolean() ? " WITH (entity = 'id')" : " WITH (time = 'seen', entity = 'id')",
        rows / 2,
        statements);
    create("dim", "", DIM_ROWS, statements);
    return statements;
  }

  private void create(String table, String options, int count, List<String> statements) {
    statements.add(
        """
        CREATE TABLE %s (ts TIMESTAMP, id %s, tier VARCHAR, kind VARCHAR, url VARCHAR, age SMALLINT, i INTEGER,
          big BIGINT, wide DECIMAL(30, 0), price DECIMAL(9, 2), d DOUBLE PRECISION, r REAL, flag BOOLEAN, born DATE,
          seen TIMESTAMPTZ, span INTERVAL)%s\
        """
            .formatted(table, textIds ? "VARCHAR" : "BIGINT", options));
    double[] nullShares =
        COLUMNS.stream()
            .mapToDouble(_ -> List.of(0.0, 0.0, 0.03, 0.15, 0.15, 0.7).get(random.nextInt(6)))
            .toArray();
    nullShares[0] /= 4;
    nullShares[1] /= 4;
    for (int left = count; left > 0; ) {
      int inserted = Math.min(left, random.nextInt(1, count + 1));
      statements.add(
          Stream.generate(() -> row(nullShares))
              .limit(inserted)
              .collect(Collectors.joining(",\n", "INSERT INTO " + table + " VALUES\n", "")));
      left -= inserted;
    }
  }

  private String row(double[] nullShares) {
    int entity = entity(random);
    Random ofEntity = new Random(entity * 0x9E3779B97F4A7C15L);
    List<String> values = new ArrayList<>();
    for (Column column : COLUMNS) {
      Random source = ATTRIBUTES.contains(column.name) ? ofEntity : random;
      String value =
          switch (column.name) {
            case "id" -> id(entity);
            case "url" -> "'/" + pick(WORDS, random) + "/" + random.nextInt(rows) + "'";
            case "big" ->
                Long.toString(random.nextBoolean() ? random.nextLong() : random.nextInt(3));
            default -> literal(column.sort, source);
          };
      values.add(source.nextDouble() < nullShares[values.size()] ? "NULL" : value);
    }
    return "(" + String.join(", ", values) + ")";
  }

  /// A value of the kind that the tables hold.
  String literal(Sort sort, Random source) {
    return switch (sort) {
      case ID -> id(entity(source));
      case TEXT -> "'" + pick(WORDS, source) + "'";
      case INT ->
          Integer.toString(
              source.nextInt(4) == 0 ? source.nextInt(-300, 3000) : source.nextInt(-2, 8));
      case HUGE ->
          source.nextBoolean()
              ? Integer.toString(source.nextInt(3))
              : new BigInteger(90, source)
                  .multiply(BigInteger.valueOf(source.nextInt(-1, 2)))
                  .toString();
      case DECIMAL ->
          BigDecimal.valueOf(source.nextInt(-20, 200) * (source.nextBoolean() ? 50L : 1), 2)
              .toPlainString();
      case FLOAT, MEAN -> Double.toString(source.nextInt(-20, 40) / 4.0);
      case BOOLEAN -> Boolean.toString(source.nextInt(3) > 0);
      case DATE ->
          "DATE '" + time(source).toLocalDate().minusYears(source.nextInt(3) / 2 * 70L) + "'";
      case TIMESTAMP ->
          "TIMESTAMP '" + time(source).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME) + "'";
      case INSTANT -> "TIMESTAMPTZ '" + time(source).toInstant(ZoneOffset.UTC) + "'";
      case INTERVAL -> "INTERVAL '" + source.nextInt(-3, 12) * 25 + " minutes'";
    };
  }

  private int entity(Random source) {
    return source.nextInt(source.nextInt(entities) + 1);
  }

  private String id(int entity) {
    return textIds ? "'u" + entity + "'" : Long.toString(entity * 7L - 10);
  }

  private static LocalDateTime time(Random source) {
    LocalDateTime midnight = START.plusDays(source.nextInt(DAYS));
    return switch (source.nextInt(8)) {
      case 0 -> midnight;
      case 1 -> midnight.minusNanos(1000);
      case 2 -> midnight.plusHours(source.nextInt(24));
      default -> midnight.plusSeconds(source.nextInt(86_400));
    };
  }

  static <T> T pick(List<T> choices, Random source) {
    return choices.get(source.nextInt(choices.size()));
  }
}
