package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.GalenaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestedFilesTest extends LoadFixture {
  private static final String EVERY_SHAPE =
      """
      SELECT i, CASE WHEN i % 7 > 0 THEN [nullif(j % 5, 0) FOR j IN range(i % 9)] END AS numbers,
        ['北京' || j FOR j IN range(i % 3)] AS texts, [md5(i::VARCHAR)::UUID] AS ids,
        [(i / 8)::DECIMAL(30, 3), NULL] AS wide, [i / 7] AS doubles, [i % 2 = 0] AS flags,
        [DATE '2026-01-01' + (i % 40)::INTEGER] AS days,
        [CASE WHEN j <> 1 THEN range(j) END FOR j IN range(i % 4)] AS lists,
        CASE WHEN i % 5 > 0 THEN {a: nullif(i % 3, 0), b: {c: 'x"' || i, d: range(i % 2)}} END AS s,
        [{sku: 'k' || j, n: j} FOR j IN range(i % 3)] AS items,
        MAP(range(i % 3), [{v: j} FOR j IN range(i % 3)]) AS m, ('{"k": ' || i || '}')::JSON AS doc
      FROM range(9000) AS r(i)\
      """;

  @ParameterizedTest
  @ValueSource(strings = {"ROW_GROUP_SIZE 4096", "PARQUET_VERSION v2"})
  void readsTheParquetThatDuckDbReads(String options) {
    Path file = parquet("t.parquet", EVERY_SHAPE, options);
    load(request(file).withEntity("none"));
    assertThat(String.join(", ", columns()))
        .isEqualTo(
            "i BIGINT, numbers BIGINT[], texts VARCHAR[], ids UUID[], wide DECIMAL(30, 3)[],"
                + " doubles DOUBLE[], flags BOOLEAN[], days DATE[], lists JSON, s JSON, items JSON,"
                + " m JSON, doc JSON");
    assertSameAsJson("'" + file + "'");
  }

  @Test
  void readsTheJsonLinesThatDuckDbReads() {
    Path file = folder.resolve("t.jsonl");
    duckDb("COPY (%s) TO '%s' (FORMAT json)".formatted(EVERY_SHAPE, file));
    load(request(file).withEntity("none"));
    assertThat(columns()).contains("numbers BIGINT[]", "days DATE[]", "doubles DOUBLE[]", "s JSON");
    assertSameAsJson("(" + EVERY_SHAPE + ")");
  }

  @Test
  void aColumnIsJsonUnlessOneArrayTypeHoldsIt() {
    load(
        file(
            "t.jsonl",
            """
            {"a": [1], "b": ["1"], "c": [1], "d": "12", "e": [], "f": [1e300, 1e-300], "g": {"x": NaN}}
            {"a": [2.50, null], "b": [], "c": ["1"], "d": [12], "e": null, "g": {"x": 1.50}}
            {"d": 12, "g": true}
            """));
    assertThat(columns())
        .containsExactly(
            "a DECIMAL(18, 2)[]",
            "b VARCHAR[]",
            "c JSON",
            "d JSON",
            "e VARCHAR[]",
            "f DOUBLE[]",
            "g JSON");
    assertThat(query("SELECT * FROM t"))
        .containsExactly(
            "[1.00]|[1]|[1]|\"12\"|[]|[1.0E300, 1.0E-300]|{\"x\": \"NaN\"}",
            "[2.50, null]|[]|[\"1\"]|[12]|NULL|NULL|{\"x\": 1.50}",
            "NULL|NULL|NULL|12|NULL|NULL|true");
  }

  @Test
  void aLateRowChangesTheTypeOfEarlierOnes() {
    String early =
        "{\"a\": \"7\", \"b\": [1], \"c\": [1], \"pad\": \"%s\"}\n".formatted("x".repeat(700));
    load(file("t.jsonl", early.repeat(20_000) + "{\"a\": {}, \"b\": [0.5], \"c\": 3}\n"));
    assertThat(query("SELECT a, b, c, count(*) FROM t GROUP BY a, b, c ORDER BY 4"))
        .containsExactly("{}|[0.5]|3|1", "\"7\"|[1.0]|[1]|20000");
  }

  @Test
  void appendsConvertAndWiden() {
    query("CREATE TABLE t AS SELECT 1 AS id, NULL::JSON AS j, NULL::UUID AS u, '' AS v");
    load(file("1.jsonl", "{\"id\": 2, \"a\": [1, null], \"j\": \"x\", \"v\": {\"k\":1}}"));
    load(file("2.csv", "id,a,j,u\n3,\"{2,3}\",[],A0EEBC999C0B4EF8BB6D6BB9BD380A11\n4,[0.25],,\n"));
    load(parquet("3.parquet", "SELECT 5 AS id, [4::TINYINT] AS a, [1.5] AS j"));
    assertThat(columns()).endsWith("a DECIMAL(21, 2)[]");
    assertThat(query("SELECT * FROM t ORDER BY id"))
        .containsExactly(
            "1|NULL|NULL||NULL",
            "2|\"x\"|NULL|{\"k\":1}|[1.00, null]",
            "3|[]|a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11|NULL|[2.00, 3.00]",
            "4|NULL|NULL|NULL|[0.25]",
            "5|[1.5]|NULL|NULL|[4.00]");
  }

  @Test
  void namesTheValueThatDoesNotFit() {
    load(file("1.jsonl", "{\"a\": [1], \"j\": {}}"));
    assertThat(failure(file("2.jsonl", "{\"a\": null}\n{\"a\": []}\n{\"a\": [2, \"x\"]}")))
        .startsWith("2.jsonl, line 3: \"x\" is not a number, and column a's element is BIGINT.");
    assertThat(failure(file("3.jsonl", "{\"a\": 5}")))
        .startsWith("3.jsonl, line 1: \"5\" is not an array");
    assertThat(failure(file("4.csv", "j\n1\n{x\n")))
        .startsWith("4.csv, line 3: in column j: \"{x\" is not JSON.");
    assertThat(failure(file("5.jsonl", "{\"j\": [\"\\ud800\"]}"))).contains("line 1", "surrogate");
    assertThat(failure(file("6.jsonl", "{\"j\": " + "[".repeat(257) + "]".repeat(257) + "}")))
        .contains("line 1", "more than 256 levels");
  }

  @Test
  void damageIsNeverTakenForABug() throws IOException {
    String rows = "SELECT range(i % 3) AS l, {a: [{b: i}], c: 'x'} AS s FROM range(20) AS r(i)";
    byte[] good = Files.readAllBytes(parquet("t.parquet", rows, "COMPRESSION uncompressed"));
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      byte[] bytes = good.clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      try {
        load(LoadRequest.of("t" + round, file(round + ".parquet", bytes)));
      } catch (GalenaException refusal) {
        assertThat(refusal).hasMessageContaining(round + ".parquet");
      }
    }
  }
}
