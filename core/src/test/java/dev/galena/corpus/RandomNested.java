package dev.galena.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// A seeded table `n` of arrays, JSON and UUIDs, and queries of the kinds that its indexes serve.
final class RandomNested implements Generator {
  private static final List<String> PATHS =
      List.of("plan", "n", "mixed", "seldom", "geo.city", "geo.zip", "none");

  private final Random random;
  private final NestedLiterals literals;
  private final int rows;

  RandomNested(long seed, int rows) {
    this.random = new Random(seed);
    this.literals = new NestedLiterals(random);
    this.rows = rows;
  }

  @Override
  public List<String> statements() {
    List<String> statements = new ArrayList<>();
    statements.add(
        "CREATE TABLE n (k INTEGER, id UUID, tags VARCHAR[], nums INTEGER[], props JSON) WITH (%s)"
            .formatted(pick("entity = 'id'", "entity = 'id'", "entity = 'k'")));
    for (int from = 0, to; from < rows; from = to) {
      to = Math.min(rows, from + 1 + random.nextInt(rows));
      statements.add(
          "INSERT INTO n VALUES "
              + IntStream.range(from, to).mapToObj(this::row).collect(Collectors.joining(", ")));
    }
    return statements;
  }

  private String row(int key) {
    return "(%d, %s, %s, %s, %s)"
        .formatted(
            key,
            literals.orNull(literals.uuid()),
            literals.orNull(literals.array(true, true)),
            literals.orNull(literals.array(false, true)),
            literals.orNull(literals.document()));
  }

  @Override
  public String next() {
    String where = random.nextInt(4) == 0 ? "" : " WHERE " + condition("n", 2);
    boolean text = random.nextBoolean();
    return switch (random.nextInt(9)) {
      case 0 ->
          "SELECT k, %s AS a, %s AS b, %s AS c FROM n%s"
              .formatted(value("n"), condition("n", 1), shown(list("n", text, 2)), where);
      case 1, 2 ->
          "SELECT %s AS v, count(*) AS n, count(DISTINCT id) AS ids, count(DISTINCT %s) AS kinds, count(*) FILTER (WHERE %s) FROM n%s GROUP BY 1"
              .formatted(value("n"), value("n"), condition("n", 1), where);
      case 3 ->
          "SELECT %s, count(*) FROM (SELECT %s AS a FROM n%s) t GROUP BY a"
              .formatted(shown("a"), list("n", text, 1), where);
      case 4 ->
          "SELECT k FROM n%s ORDER BY %s %s NULLS LAST, k LIMIT %d"
              .formatted(
                  where,
                  pick(list("n", text, 1), value("n")),
                  pick("ASC", "DESC"),
                  pick(3, 20, 100_000));
      case 5 ->
          "SELECT e, count(*) AS n, count(DISTINCT id), max(%s) FROM n, unnest(%s) AS u(e)%s GROUP BY e"
              .formatted(path("n"), list("n", text, 1), where);
      case 6 ->
          "SELECT id, %s FROM (SELECT id, array_agg(%s ORDER BY k) AS a FROM n%s GROUP BY id) t"
              .formatted(shown("a"), path("n"), where);
      case 7 ->
          "SELECT n.k, %s AS a, %s AS b FROM n LEFT JOIN n m ON n.k = m.k + 1 AND %s%s"
              .formatted(value("m"), condition("m", 1), condition("m", 0), where);
      default ->
          "SELECT k FROM n WHERE %s IN (SELECT %s FROM n m WHERE %s)"
              .formatted(path("n"), path("m"), condition("m", 1));
    };
  }

  /// An array as text that both write alike.
  private static String shown(String array) {
    return "«cardinality¦len»(%1$s) || ':' || «array_to_string(%1$s, '/', '?')¦coalesce(array_to_string([coalesce(x::VARCHAR, '?') FOR x IN %1$s], '/'), '')»"
        .formatted(array);
  }

  private String list(String table, boolean text, int depth) {
    if (depth == 0 || random.nextInt(3) > 0) {
      return table + (text ? ".tags" : ".nums");
    }
    String inner = list(table, text, depth - 1);
    return switch (random.nextInt(4)) {
      case 0 -> "(%s)[%d:%d]".formatted(inner, random.nextInt(1, 4), random.nextInt(1, 5));
      case 1 -> "array_cat(%s, %s)".formatted(literals.array(text, true), inner);
      case 2 -> "array_reverse(%s)".formatted(inner);
      default -> "ARRAY[(%s)[1], %s]".formatted(inner, text ? path(table) : table + ".k");
    };
  }

  private String path(String table) {
    String[] keys = PATHS.get(random.nextInt(PATHS.size())).split("\\.", -1);
    String ours =
        random.nextBoolean()
            ? " #>> '{" + String.join(",", keys) + "}'"
            : keys.length == 1
                ? " ->> '" + keys[0] + "'"
                : " -> '" + keys[0] + "' ->> '" + keys[1] + "'";
    return "(%s.props«%s¦ ->> '$.%s'»)".formatted(table, ours, String.join(".", keys));
  }

  private String value(String table) {
    boolean text = random.nextBoolean();
    return switch (random.nextInt(8)) {
      case 0 -> "(%s)[%d]".formatted(list(table, text, 1), random.nextInt(4));
      case 1 -> "«cardinality¦len»(%s)".formatted(list(table, text, 1));
      case 2 -> "array_position(%s, %s)".formatted(list(table, text, 1), literals.element(text));
      case 3 -> "(%s.props ->> 'n')::INTEGER".formatted(table);
      case 4 -> pick("%s.id", "(%s.props -> 'items' ->> 1)").formatted(table);
      default -> path(table);
    };
  }

  private String condition(String table, int depth) {
    if (depth > 0 && random.nextInt(3) == 0) {
      return pick("(%s AND %s)", "(%s OR %s)", "(NOT %s)")
          .formatted(condition(table, depth - 1), condition(table, depth - 1));
    }
    boolean text = random.nextBoolean();
    String list = list(table, text, depth);
    String comparison = pick("=", "=", "<>", "<", ">=");
    return switch (random.nextInt(11)) {
      case 0, 1 ->
          "(«¦CASE WHEN %3$s IS NOT NULL THEN »%1$s %2$s (%3$s)«¦ END»)"
              .formatted(
                  literals.element(text),
                  pick("= ANY", "= ANY", "<> ALL", comparison + " ALL", comparison + " ANY"),
                  list);
      case 2 -> "(%s && %s)".formatted(list, literals.array(text, true));
      case 3 -> "(%s @> %s)".formatted(list, literals.array(text, false));
      case 4 ->
          "((%1$s <@ %2$s)«¦ AND list_count(%1$s) = len(%1$s)»)"
              .formatted(list, literals.array(text, false));
      case 5 -> "(%s.id %s %s)".formatted(table, comparison, literals.uuid());
      case 6 ->
          "((%s.props ->> 'n')::INTEGER %s %d)".formatted(table, comparison, literals.skewed(20));
      case 7 ->
          "«(%1$s.props ? '%2$s')¦json_exists(%1$s.props, '$.%2$s')»"
              .formatted(table, pick("plan", "seldom", "geo"));
      case 8 ->
          ("(«%1$s.props @> '{\"geo\": {\"city\": %2$s}}'¦CASE WHEN %1$s.props IS NOT NULL THEN"
                  + " (%1$s.props -> '$.geo.city')::VARCHAR IS NOT DISTINCT FROM '%2$s' END»)")
              .formatted(table, literals.string());
      default ->
          pick("(%1$s %2$s %3$s)", "(%1$s %2$s %3$s)", "(%1$s IS NULL)")
              .formatted(path(table), comparison, literals.element(true));
    };
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
