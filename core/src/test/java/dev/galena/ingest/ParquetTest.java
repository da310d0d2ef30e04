package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.GalenaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetTest extends LoadFixture {
  private static final String EVERY_TYPE =
      """
      SELECT i, i % 3 = 0 AS flag, (i % 200 - 100)::TINYINT AS i8, (i % 256)::UTINYINT AS u8,
        (65535 - i % 9)::USMALLINT AS u16, (4294967295 - i)::UINTEGER AS u32,
        (18446744073709551615 - i)::UBIGINT AS u64, (i / 7)::FLOAT AS f, i / 7 AS d,
        (i / 100 - 50)::DECIMAL(9, 2) AS d9, (i % 5 / 8)::DECIMAL(18, 3) AS d18,
        (-i * 100000000000000000000)::DECIMAL(38, 4) AS d38,
        CASE WHEN hash(i) % 3 > 0 THEN '北京' || hash(i // 11) % 6 END AS coded,
        CASE WHEN i > 9000 THEN md5(i::VARCHAR) END AS plain, NULL::INTEGER AS nothing,
        DATE '1960-01-01' + i::INTEGER AS day, md5(i::VARCHAR)::UUID AS id,
        make_timestamp(i * 1000001 - 5000000) AS us, make_timestamp(i * 1000)::TIMESTAMP_MS AS ms,
        make_timestamp(i)::TIMESTAMP_NS AS ns, to_timestamp(i) AS tz
      FROM range(12000) AS r(i)\
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "COMPRESSION zstd, ROW_GROUP_SIZE 4096",
        "COMPRESSION snappy, PARQUET_VERSION v2",
        "COMPRESSION uncompressed"
      })
  void readsWhatDuckDbReads(String options) {
    Path file = parquet("t.parquet", EVERY_TYPE, options);
    load(file);
    assertThat(query("SELECT * FROM t ORDER BY i")).isEqualTo(duckDb("FROM '" + file + "'"));
  }

  @Test
  void readsOneLargeRowGroupInPieces() {
    String rows = "SELECT i, 'v' || i % 3 AS v FROM range(2200000) AS r(i)";
    load(request(parquet("t.parquet", rows, "ROW_GROUP_SIZE 3000000")).withEntity("none"));
    String sums = "SELECT v, count(*), sum(i) FROM t GROUP BY v ORDER BY v";
    assertThat(query(sums)).isEqualTo(duckDb("WITH t AS (" + rows + ") " + sums));
  }

  @Test
  void convertsToTheTablesTypesByValue() {
    query("CREATE TABLE t (a INTEGER, b DECIMAL(12, 2), c BIGINT, d TIMESTAMPTZ)");
    load(parquet("1.parquet", "SELECT 1::BIGINT a, 0.1::DOUBLE b, 2 c, 1767225600 d"));
    assertThat(columns()).startsWith("a INTEGER", "b DECIMAL(12, 2)");
    assertThat(query("SELECT * FROM t")).containsExactly("1|0.10|2|2026-01-01T00:00:00Z");
    assertThat(failure(parquet("2.parquet", "SELECT unnest(['1', NULL, 'x']) AS a")))
        .startsWith("2.parquet, row 3: \"x\" is not a number");
  }

  @Test
  void filesOfSeveralFormatsShareTheirTypes() {
    load(
        request(
            parquet("1.parquet", "SELECT 1 AS a, 1 AS b"),
            parquet("2.parquet", "SELECT 2.5 AS a, 2 AS b"),
            file("3.csv", "a,b\n3.25,007\n")));
    assertThat(query("SELECT * FROM t ORDER BY a")).containsExactly("1.00|1", "2.50|2", "3.25|007");
  }

  @Test
  void refusesByNameWhatItCannotHold() {

    assertThat(failure(parquet("t.parquet", "SELECT '\\xFF'::BLOB AS b"))).contains("BINARY");
    assertThat(failure(parquet("t.parquet", "SELECT 'infinity'::DATE AS d"))).contains("infinite");
  }

  @Test
  void damageIsNeverTakenForABug() throws IOException {
    String rows = "SELECT i, 'v' || i % 3 AS v, nullif(i % 2, 0) AS n FROM range(40) AS r(i)";
    byte[] good = Files.readAllBytes(parquet("t.parquet", rows, "COMPRESSION uncompressed"));
    assertThat(failure(file("t.parquet", Arrays.copyOf(good, good.length - 1)))).contains("footer");
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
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
