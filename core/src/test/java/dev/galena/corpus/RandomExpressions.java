package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Seeded scalar expressions that cannot fail, and that mean the same in Galena and DuckDB.
final class RandomExpressions {
  static final List<Sort> LIKELY_SORTS =
      List.of(
          Sort.ID,
          Sort.ID,
          Sort.ID,
          Sort.TEXT,
          Sort.TEXT,
          Sort.TEXT,
          Sort.INT,
          Sort.INT,
          Sort.INT,
          Sort.DATE,
          Sort.DATE,
          Sort.TIMESTAMP,
          Sort.TIMESTAMP,
          Sort.DECIMAL,
          Sort.HUGE,
          Sort.FLOAT,
          Sort.BOOLEAN,
          Sort.INSTANT,
          Sort.INTERVAL,
          Sort.UUID,
          Sort.TEXTS,
          Sort.INTS);

  static final List<String> COMPARISONS = List.of("=", "=", "<>", "<", "<=", ">", ">=");

  /// In a template, `{INT}` stands for an expression of that sort and `{#INT}` for a literal. Each
  /// `{=INT}` is the same expression, and each `{=INT2}` a second one. `T` is the template's own
  /// sort, and `U` is one other. `{?}` is a comparison and `{zone}` a time zone.
  private static final Pattern HOLE = Pattern.compile("\\{([#=]?)([A-Z]+)2?}");

  private static final List<String> ANY =
      List.of(
          "CASE WHEN {BOOLEAN} THEN {T} END",
          "CASE WHEN {BOOLEAN} THEN {T} ELSE {T} END",
          "CASE WHEN {BOOLEAN} THEN {#T} WHEN {BOOLEAN} THEN {#T} ELSE {#T} END",
          "coalesce({T}, {T})",
          "nullif({T}, {#T})",
          "greatest({T}, {T})",
          "least({T}, {#T})",
          "CASE {U} WHEN {#U} THEN {T} ELSE {#T} END");

  /// The share of calls that come from [RandomFunctions].
  static final int FUNCTION_PERCENT = Integer.getInteger("galena.functions", 25);

  /// The share that come from [NestedTemplates].
  private static final int NESTED_PERCENT = 12;

  private final Random random;
  private final RandomTables tables;

  RandomExpressions(Random random, RandomTables tables) {
    this.random = random;
    this.tables = tables;
  }

  /// Mostly a plain column.
  String value(Sort sort, List<Column> scope) {
    return expression(sort, scope, random.nextInt(10) < 6 ? 0 : random.nextInt(1, 3));
  }

  String condition(List<Column> scope) {
    return fill(pick(anyTemplates(Sort.BOOLEAN)), Sort.BOOLEAN, scope, random.nextInt(3) / 2);
  }

  /// One of the aggregates of [RandomFunctions].
  String aggregate(Sort sort, List<Column> scope, String filter) {
    List<String> own = RandomFunctions.aggregates(sort);
    boolean chooses = own.isEmpty() || (sort != Sort.MEAN && random.nextInt(3) == 0);
    return fill(pick(chooses ? RandomFunctions.CHOICES : own), sort, scope, random.nextInt(4) / 3)
        .replace(RandomFunctions.FILTER, filter);
  }

  /// The same over a window, or null if none of the sort can be.
  String windowAggregate(Sort sort, List<Column> scope, String over) {
    List<String> own =
        RandomFunctions.aggregates(sort).stream()
            .filter(call -> !call.contains("ORDER BY") && !call.contains("DISTINCT"))
            .toList();
    return own.isEmpty()
        ? null
        : fill(pick(own), sort, scope, 0).replace(RandomFunctions.FILTER, over);
  }

  String literal(Sort sort) {
    String literal = tables.literal(sort, random);
    return switch (sort) {
      case FLOAT -> "CAST(‹" + literal + "› AS DOUBLE PRECISION)";
      case HUGE -> "CAST(‹'" + literal + "'› AS DECIMAL(30, 0))";
      case INTERVAL, UUID, JSON -> literal;
      case TEXTS, INTS -> "(" + literal + ")";
      default -> literal.startsWith("-") ? "(‹" + literal + "›)" : "‹" + literal + "›";
    };
  }

  /// A sort of which `scope` has a column.
  Sort sortIn(List<Column> scope) {
    Set<Sort> present = EnumSet.noneOf(Sort.class);
    scope.forEach(column -> present.add(column.sort()));
    return pick(LIKELY_SORTS.stream().filter(present::contains).toList());
  }

  static List<Column> comparable(List<Column> scope) {
    return scope.stream().filter(column -> column.sort() != Sort.JSON).toList();
  }

  static List<String> columns(Sort sort, List<Column> scope) {
    return scope.stream().filter(column -> column.sort() == sort).map(Column::name).toList();
  }

  private String expression(Sort sort, List<Column> scope, int depth) {
    List<String> columns = columns(sort, scope);
    if ((depth <= 0 || sort == Sort.JSON) && !columns.isEmpty()) {
      return pick(columns);
    } else if (depth < 0) {
      return literal(sort);
    }
    List<String> own = anyTemplates(sort);
    return sort == Sort.JSON
        ? literal(sort)
        : fill(pick(own.isEmpty() || random.nextInt(4) == 0 ? ANY : own), sort, scope, depth - 1);
  }

  private List<String> anyTemplates(Sort sort) {
    List<String> usual = templates(sort);
    List<String> rarer = RandomFunctions.scalars(sort);
    int draw = random.nextInt(100);
    if (usual.isEmpty() || (draw < NESTED_PERCENT && !NestedTemplates.of(sort).isEmpty())) {
      return NestedTemplates.of(sort);
    }
    return draw >= 100 - FUNCTION_PERCENT && !rarer.isEmpty() ? rarer : usual;
  }

  private String fill(String template, Sort sort, List<Column> scope, int depth) {
    Sort other = sortIn(scope);
    Map<String, String> repeated = new HashMap<>();
    String chosen =
        template
            .replace("{?}", pick(COMPARISONS))
            .replace("{zone}", "'" + pick(RandomTables.ZONES) + "'");
    String filled =
        HOLE.matcher(chosen)
            .replaceAll(hole -> {
              Sort wanted =
                  switch (hole.group(2)) {
                    case "T" -> sort;
                    case "U" -> other;
                    default -> Sort.valueOf(hole.group(2));
                  };
              return Matcher.quoteReplacement(
                  switch (hole.group(1)) {
                    case "#" -> literal(wanted);
                    case "=" ->
                        repeated.computeIfAbsent(
                            hole.group(), _ -> expression(wanted, scope, depth));
                    default -> expression(wanted, scope, depth);
                  });
            });
    return "(" + filled + ")";
  }

  private List<String> templates(Sort sort) {
    return switch (sort) {
      case BOOLEAN ->
          List.of(
              "{U} {?} {#U}",
              "{U} {?} {#U}",
              "{U} {?} {#U}",
              "{U} {?} {U}",
              "{TEXT} = {#TEXT}",
              "{TIMESTAMP} >= {#TIMESTAMP}",
              "CAST({TIMESTAMP} AS DATE) {?} {#DATE}",
              "{TIMESTAMP} {?} {#DATE}",
              "{INT} {?} {DECIMAL}",
              "{INT} {?} {#DECIMAL}",
              "{U} IS NULL",
              "{U} IS NOT NULL",
              "{U} IS DISTINCT FROM {U}",
              "{U} BETWEEN {#U} AND {#U}",
              "{U} IN ({#U}, {#U})",
              "{U} NOT IN ({#U}, {#U}, {#U}, {#U}, {#U})",
              "{U} IN ({#U}, NULL)",
              "{TEXT} LIKE '%a%'",
              "{TEXT} NOT LIKE '_a%'",
              "{TEXT} ILIKE '%pay%1'",
              "{BOOLEAN} AND {BOOLEAN}",
              "{BOOLEAN} OR {BOOLEAN}",
              "{U} {?} {#U} OR {BOOLEAN}",
              "NOT ({U} {?} {#U})",
              "{BOOLEAN} IS NOT TRUE");
      case TEXT ->
          List.of(
              "upper({TEXT})",
              "{TEXT} || {TEXT}",
              "concat({TEXT}, '-', {ID})",
              "substr({TEXT}, 2, 3)",
              "left({TEXT}, 2)",
              "split_part({TEXT} || '/', '/', 2)",
              "CAST({INT} AS VARCHAR)",
              "CAST({ID} AS VARCHAR)",
              "CAST({DATE} AS VARCHAR)");
      case INT ->
          List.of(
              "CAST({INT} AS BIGINT) + {INT}",
              "{#INT} - CAST({INT} AS INTEGER)",
              "CAST({INT} AS BIGINT) * 3",
              "{INT} / 4",
              "{INT} % 3",
              "{INT} / nullif({INT}, 0)",
              "abs({INT})",
              "length({TEXT})",
              "CAST({DECIMAL} AS BIGINT)",
              "{DATE} - {DATE}",
              "CAST(extract(hour FROM {TIMESTAMP}) AS INTEGER)",
              "CAST(extract(dow FROM {DATE}) AS INTEGER)",
              "year({DATE})",
              tables.hasTextIds() ? "length({ID})" : "{ID} % 1000");
      case DECIMAL ->
          List.of(
              "{DECIMAL} + {DECIMAL}",
              "{DECIMAL} * 0.7",
              "{INT} - {DECIMAL}",
              "round({DECIMAL}, 1)",
              "floor({DECIMAL})");
      case FLOAT ->
          List.of(
              "CAST({FLOAT} AS DOUBLE PRECISION) + {FLOAT}",
              "{FLOAT} / 2",
              "CAST({INT} AS DOUBLE PRECISION)",
              "floor({FLOAT})");
      case DATE ->
          List.of(
              "CAST({TIMESTAMP} AS DATE)",
              "CAST({TIMESTAMP} AS DATE)",
              "CAST({INSTANT} AS DATE)",
              "{DATE} + 3");
      case TIMESTAMP ->
          List.of(
              "date_trunc('hour', {TIMESTAMP})",
              "CAST(date_trunc('day', {TIMESTAMP}) AS TIMESTAMP)",
              "CAST(date_trunc('week', {TIMESTAMP}) AS TIMESTAMP)",
              "CAST(date_trunc('month', {TIMESTAMP}) AS TIMESTAMP)",
              "{TIMESTAMP} + {INTERVAL}",
              "{TIMESTAMP} + INTERVAL '1 month'",
              "{INSTANT} AT TIME ZONE {zone}");
      case INSTANT ->
          List.of(
              "date_trunc('day', {INSTANT})",
              "{INSTANT} - INTERVAL '8 hours'",
              Spelling.onLocalClock("+ INTERVAL '1 day'"),
              "{TIMESTAMP} AT TIME ZONE {zone}",
              "CAST({TIMESTAMP} AS TIMESTAMPTZ)");
      case INTERVAL -> List.of("{INTERVAL} + {INTERVAL}", "{INTERVAL} * 2", "-{INTERVAL}");
      case ID, HUGE, MEAN, UUID, TEXTS, INTS, JSON -> List.of();
    };
  }

  private <T> T pick(List<T> choices) {
    return RandomTables.pick(choices, random);
  }
}
