package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.column.RandomVectors;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.function.ValueText;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/// What the corpus cannot ask PostgreSQL: round trips, order by brute force, and the limits.
class NestedTypesTest {
  private static final JsonMapper EXACT =
      JsonMapper.builder().enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  @TempDir Path folder;

  @Test
  void arraysKeepTheirElementsAndSortByThem() {
    RandomVectors random = new RandomVectors(new Random(1));
    for (SqlType element :
        List.of(
            SqlType.BIGINT,
            SqlType.VARCHAR,
            SqlType.decimal(38, 4),
            SqlType.BOOLEAN,
            SqlType.TIMESTAMP)) {
      SqlType type = element.array();
      for (int round = 0; round < 20; round++) {
        List<Object> arrays = random.values(type, 50).stream().filter(Objects::nonNull).toList();
        for (int index = 1; index < arrays.size(); index++) {
          Object array = arrays.get(index);
          Texts bytes = (Texts) Values.single(type, array);
          assertThat(Values.get(type, bytes, 0)).isEqualTo(array);
          assertThat(
                  ValueText.parse(
                      type, ValueText.format(type, array, ZoneOffset.UTC), ZoneOffset.UTC))
              .isEqualTo(array);
          Texts before = (Texts) Values.single(type, arrays.get(index - 1));
          assertThat(Integer.signum(before.compare(0, bytes, 0)))
              .isEqualTo(Integer.signum(compare(arrays.get(index - 1), array)));
        }
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static int compare(Object a, Object b) {
    if (a == null || b == null) {
      return Boolean.compare(a == null, b == null);
    }
    return switch (a) {
      case List<?> list ->
          Arrays.compare(list.toArray(), ((List<?>) b).toArray(), NestedTypesTest::compare);
      case String text ->
          Arrays.compare(text.codePoints().toArray(), ((String) b).codePoints().toArray());
      default -> ((Comparable<Object>) a).compareTo(b);
    };
  }

  @Test
  void jsonKeepsItsValue() {
    RandomVectors random = new RandomVectors(new Random(2));
    Comparator<JsonNode> byValue =
        (a, b) ->
            a.isNumber() && b.isNumber()
                ? a.decimalValue().compareTo(b.decimalValue())
                : a.equals(b) ? 0 : 1;
    for (int round = 0; round < 2000; round++) {
      String text = random.json(4);
      Object json = ValueText.parse(SqlType.JSON, text, ZoneOffset.UTC);
      assertThat(EXACT.readTree(json.toString()).equals(byValue, EXACT.readTree(text)))
          .as(text)
          .isTrue();
      assertThat(ValueText.parse(SqlType.JSON, json.toString(), ZoneOffset.UTC)).isEqualTo(json);
    }
  }

  @Test
  void givesJavaObjectsAndPassesTheCheck() {
    String id = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";
    try (Galena galena = Galena.open(folder)) {
      run(
          galena,
          "CREATE TABLE t AS SELECT '%s'::uuid u, ARRAY[i %% 3, NULL] a, jsonb_build_object('k', i) j FROM generate_series(1, 99) i"
              .formatted(id));
    }
    try (Galena galena = Galena.open(folder)) {
      assertThat(galena.check().problems()).isEmpty();
      List<Object> row =
          run(galena, "SELECT * FROM t WHERE j ->> 'k' = '5' AND 2 = ANY (a)").getFirst();
      assertThat(row.subList(0, 2)).containsExactly(UUID.fromString(id), Arrays.asList(2L, null));
      assertThat(row.get(2)).hasToString("{\"k\": 5}");
      assertThat(run(galena, "EXPLAIN SELECT j -> 'x' ->> 'y' FROM t WHERE a && '{1}'").toString())
          .contains("j #>> [x, y]", "a holds any of [1]");
    }
  }

  @Test
  void refusesWhatIsPastItsLimits() {
    String deepest = "'" + "[".repeat(256) + "]".repeat(256) + "'::json";
    try (Galena galena = Galena.open(folder)) {
      assertThat(
              run(
                  galena,
                  "SELECT length(%1$s::text), %1$s @> %1$s, '1e999'::json > '1'"
                      .formatted(deepest)))
          .containsExactly(List.of(512L, true, true));
      Map.of(
              "jsonb_build_array(" + deepest + ")",
              "54001",
              "'" + "[".repeat(50_000) + "'::json",
              "54001",
              "'1e1000'::json",
              "22003",
              "'1e-99999999999999999999'::json",
              "22003",
              "ARRAY[[1]]",
              "0A000",
              "ARRAY[ARRAY[1]]",
              "0A000",
              "'{{1}}'::int[]",
              "0A000",
              "array_agg(INTERVAL '1 day')",
              "0A000",
              "NULL::json[]",
              "0A000")
          .forEach((value, state) ->
              assertThat(
                      assertThrows(GalenaException.class, () -> run(galena, "SELECT " + value))
                          .state()
                          .code())
                  .isEqualTo(state));
    }
  }

  private static List<List<Object>> run(Galena galena, String sql) {
    try (Result result = galena.session().execute(sql)) {
      return result.rows();
    }
  }
}
