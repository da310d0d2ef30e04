package dev.galena.corpus;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Seeded tables. `e` and `f` hold events of entities that they partly share, `dim` is small and
/// has no entity, and `nobody` is empty. The views `events` and `recent` have the same columns.
final class RandomTables {
  static final int DIM_ROWS = 9;

  private static final List<String> WORDS =
      List.of("view", "pay", "cart", "", "Pay", "é北", "a_b%", "pay ");

  /// A session's zone, and the first of the days with rows. Most span a change of the clocks.
  private record Place(String zone, String start) {}

  private static final List<Place> PLACES =
      List.of(
          new Place("UTC", "2026-01-29"),
          new Place("UTC", "2026-03-26"),
          new Place("Asia/Shanghai", "2024-02-26"),
          new Place("Asia/Kathmandu", "2025-12-29"),
          new Place("America/New_York", "2026-03-05"),
          new Place("America/New_York", "2026-10-29"),
          new Place("Europe/Berlin", "2026-03-27"),
          new Place("Europe/Berlin", "2026-10-23"),
          new Place("America/Santiago", "2026-09-03"));

  static final List<String> ZONES = PLACES.stream().map(Place::zone).distinct().toList();

  /// What `lookup(text, 'labels')` gives, as the branches of a CASE.
  static final String LABELS = "WHEN 'view' THEN 'seen' WHEN 'pay' THEN 'cart' WHEN '' THEN 'none'";

  static final String RANKS = "WHEN 'view' THEN 1 WHEN 'pay' THEN 2 WHEN 'é北' THEN 2";

  /// About the most rows of one entity in a table, on average over the rows.
  private static final int ROWS_PER_ENTITY = 20;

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
          new Column("span", Sort.INTERVAL),
          new Column("token", Sort.UUID),
          new Column("tags", Sort.TEXTS),
          new Column("nums", Sort.INTS),
          new Column("props", Sort.JSON));

  /// The columns that an entity keeps from row to row, and which are therefore stored as runs.
  private static final Set<String> ATTRIBUTES = Set.of("tier", "age", "born");

  private final Random random;
  private final int rows;
  private final int entities;
  private final boolean textIds;
  private final Place place;

  /// Whether one entity has a third of the rows.
  private final boolean hasBot;

  RandomTables(long seed, int rows) {
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.rows = rows;
    this.entities = Math.max(4, rows / random.nextInt(2, 9));
    this.textIds = random.nextBoolean();
    this.place = pick(PLACES, random);
    this.hasBot = random.nextInt(4) == 0;
  }

  int rows() {
    return rows;
  }

  int rowsPerEntity() {
    return ROWS_PER_ENTITY + (hasBot ? rows / 9 : 0);
  }

  boolean hasTextIds() {
    return textIds;
  }

  List<String> statements() {
    List<String> statements = new ArrayList<>();
    statements.add("SET TIME ZONE '" + place.zone + "'");
    create("e", " WITH (time = 'ts', entity = 'id')", rows, statements);
    String zone = pick(List.of(place.zone, pick(ZONES, random)), random);
    create(
        "f",
        random.nextBoolean()
            ? " WITH (entity = 'id')"
            : " WITH (time = 'seen', entity = 'id', timezone = '" + zone + "')",
        rows / 2,
        statements);
    create("dim", "", DIM_ROWS, statements);
    create("nobody", " WITH (time = 'ts', entity = 'id')", 0, statements);
    statements.addAll(
        List.of(
            "CREATE VIEW events AS SELECT * FROM e WHERE flag UNION ALL SELECT * FROM f",
            "CREATE VIEW recent AS SELECT * FROM events WHERE ts >= DATE '" + place.start + "' + 2",
            "CREATE TABLE labels (word VARCHAR, label VARCHAR, rank INTEGER)",
            "INSERT INTO labels VALUES ('view', 'seen', 1), ('pay', 'cart', 2), ('', 'none', NULL),"
                + " ('é北', NULL, 2), (NULL, 'null', 0)"));
    return statements;
  }

  private void create(String table, String options, int count, List<String> statements) {
    statements.add(
        """
        CREATE TABLE %s (ts TIMESTAMP, id %s, tier VARCHAR, kind VARCHAR, url VARCHAR, age SMALLINT, i INTEGER,
          big BIGINT, wide DECIMAL(30, 0), price DECIMAL(9, 2), d DOUBLE PRECISION, r REAL, flag BOOLEAN, born DATE,
          seen TIMESTAMPTZ, span INTERVAL, token UUID, tags VARCHAR[], nums INTEGER[], props JSON)%s\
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
      case UUID -> "UUID " + new NestedLiterals(source).uuid();
      case TEXTS, INTS -> new NestedLiterals(source).array(sort == Sort.TEXTS, true);
      case JSON -> "CAST(" + new NestedLiterals(source).document() + " AS JSON)";
    };
  }

  private int entity(Random source) {
    return hasBot && source.nextInt(3) == 0 ? 2 : source.nextInt(source.nextInt(entities) + 1);
  }

  private String id(int entity) {
    return textIds ? "'u" + entity + "'" : Long.toString(entity * 7L - 10);
  }

  private LocalDateTime time(Random source) {
    LocalDateTime midnight =
        LocalDate.parse(place.start).plusDays(source.nextInt(DAYS)).atStartOfDay();
    return switch (source.nextInt(8)) {
      case 0 -> midnight;
      case 1 -> midnight.minusNanos(1000);
      case 2 -> midnight.plusHours(source.nextInt(24));
      // Clocks change in the small hours.
      case 3 -> midnight.plusMinutes(source.nextInt(16) * 30L);
      default -> midnight.plusSeconds(source.nextInt(86_400));
    };
  }

  static <T> T pick(List<T> choices, Random source) {
    return choices.get(source.nextInt(choices.size()));
  }
}
