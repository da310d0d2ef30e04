package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyChoiceTest extends LoadFixture {
  /// More rows than a sample holds, three to each `who`.
  private static final String EVENTS =
      """
      SELECT i AS event_id, TIMESTAMP '2026-01-01' + to_seconds(i) AS at, hash(i, 1) % 50 AS store_id,
        (pow(hash(i, 2) % 100000 / 1e5, 4) * 600000)::INTEGER AS m1, (hash(i, 3) % 5000)::INTEGER AS m2,
        i % 80000 AS who
      FROM range(240000) AS r(i)\
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          who                       | hash(event_id, 4)
          who                       | who
          md5(who::VARCHAR)         | event_id
          hash(who)                 | store_id, event_id
          who % 500 * 1000003       | k
          """)
  void valuesDecideInAnyOrder(String entity, String order) {
    String rows =
        "SELECT * EXCLUDE (who), %s AS k FROM (%s) ORDER BY %s".formatted(entity, EVENTS, order);
    assertThat(keys(parquet("t.parquet", rows, "ROW_GROUP_SIZE 120000"))).isEqualTo("at, k");
  }

  @Test
  void integersThatAreDatesAreATimeColumnAndStayIntegers() {
    String key = "strftime(DATE '2025-11-01' + (i % 90)::INTEGER, '%Y%m%d')::INTEGER";
    String rows =
        "SELECT 20260000 + i AS serial, CASE WHEN i % 50 = 0 THEN -1 ELSE KEY END AS sold, KEY AS paid"
            .replace("KEY", key);
    Path file = parquet("t.parquet", rows + " FROM range(300000) AS r(i)");
    assertThat(keys(file)).isEqualTo("sold, none");
    load(LoadRequest.of("u", file).withTime("paid"));
    for (String table : List.of("t", "u")) {
      String count = "SELECT count(*) FROM " + table + " WHERE paid = 20251102 AND sold = paid";
      assertThat(query(count)).containsExactly("3334");
      assertThat(query("EXPLAIN " + count).toString())
          .contains("segments pruned")
          .doesNotContain(" 0 of");
    }
  }

  @Test
  void aMeasureIsNoEntity() {
    String measures = "who AS price_cents, m1 - 9000 AS m1, m2 % 500 AS m2";
    String rows = "SELECT \"at\", store_id, %s FROM (%s) LIMIT 150000".formatted(measures, EVENTS);
    assertThat(keys(parquet("t.parquet", rows))).isEqualTo("at, none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (hash(i) % 6000)::INTEGER                        | 12
          (pow(hash(i) % 100000 / 1e5, 3) * 60000)::BIGINT | 210
          concat('AB ', hash(i) % 6000)                    | 260
          """)
  void valuesAloneBeatAnIdOfFewValues(String entity, int fewValues) {
    String rows =
        "SELECT (hash(i, 1) % " + fewValues + ")::INTEGER AS kind_id, " + entity + " AS k";
    assertThat(keys(parquet("t.parquet", rows + " FROM range(150000) AS r(i)")))
        .isEqualTo("none, k");
  }

  @Test
  void smallIntegersAreAnEntityIfOtherColumnsDependOnThem() {
    String rows =
        """
        SELECT (hash(i, 1) % 900)::INTEGER AS a, b, 'c' || hash(b) % 20 AS c
        FROM (SELECT i, (hash(i) % 500)::INTEGER AS b FROM range(20000) AS r(i))\
        """;
    assertThat(keys(parquet("t.parquet", rows))).isEqualTo("none, b");
  }

  @ParameterizedTest
  @CsvSource({"0, hash(i)", "0, i", "40, i"})
  void anOrderOrASessionIsNoEntityAsItNeverComesBack(int secondsPerLine, String order) {
    String rows =
        """
        SELECT 700000000 + i // 3 AS a, hash(hash(i // 3) %% 4000) >> 24 AS b, 'c' || hash(i // 3) %% 9 AS c,
          TIMESTAMP '2026-01-01' + to_seconds(i // 3 * 500 + i %% 3 * %d) AS at
        FROM range(60000) AS r(i) ORDER BY %s\
        """
            .formatted(secondsPerLine, order);
    assertThat(keys(parquet("t.parquet", rows))).isEqualTo("at, b");
  }

  @Test
  void aClearNameDecides() {
    String rows =
        """
        SELECT DATE '1990-01-01' AS birth_date, TIMESTAMP '2020-01-01' AS installed,
          make_timestamp(i) AS happened, i % 3 AS device, i // 2 AS session_id,
          CASE WHEN i % 5 < 3 THEN i % 4000 END AS user_id, i % 3000 AS "DeviceID"
        FROM range(20000) AS r(i)\
        """;
    assertThat(keys(parquet("t.parquet", rows))).isEqualTo("happened, DeviceID");
  }

  @Test
  void aLookupTableHasNone() {
    String rows = "SELECT i AS customer_id, 'r' || i % 8 AS region FROM range(500) AS r(i)";
    assertThat(keys(parquet("t.parquet", rows))).isEqualTo("none, none");
  }

  @Test
  void optionsOverrule() {
    Path file = file("t.csv", "ts,user_id\n2026-01-01,1\n2026-01-02,1\n2026-01-02,2\n");
    assertThat(load(request(file).withTime("none").withEntity("none")).lines())
        .contains("Time column: none, because --time says so.")
        .contains("Entity: none, because --entity says so.");
    query("DROP TABLE t");
    assertThat(keys(file)).isEqualTo("ts, user_id");
  }
}
