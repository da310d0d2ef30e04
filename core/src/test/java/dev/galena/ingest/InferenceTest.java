package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest extends LoadFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1;-2;0                                   | BIGINT          | 1;-2;0
          9223372036854775807;-9223372036854775808 | BIGINT          |
          9223372036854775808;1                    | DECIMAL(38, 0)  |
          -9223372036854775809                     | DECIMAL(38, 0)  |
          12345678901234567891;1                   | DECIMAL(38, 0)  |
          123456789012345678901234567890123456789  | VARCHAR         |
          00501;10001                              | VARCHAR         |
          +15551234;1                              | VARCHAR         |
          1;2.50;-.5                               | DECIMAL(18, 2)  | 1.00;2.50;-0.50
          -0.05;-12.3;7.125;-999999999999999.999   | DECIMAL(18, 3)  | -0.050;-12.300;7.125;-999999999999999.999
          12345678901234567.25                     | DECIMAL(38, 2)  |
          0.30000000000000004;1                    | DOUBLE          | 0.30000000000000004;1.0
          0.10000000000000001                      | DOUBLE          | 0.1
          1e3;2.5E-2                               | DOUBLE          | 1000.0;0.025
          1.5;NaN;-inf                             | DOUBLE          | 1.5;NaN;-Infinity
          1e3;12345678901234567891                 | DECIMAL(38, 0)  | 1000;12345678901234567891
          0.12345678901234567891                   | DECIMAL(38, 20) |
          1e999                                    | VARCHAR         |
          1e-999                                   | VARCHAR         |
          NaN                                      | VARCHAR         |
          1;n/a                                    | VARCHAR         |
          true;FALSE                               | BOOLEAN         | true;false
          true;1                                   | VARCHAR         |
          2024-02-29                               | DATE            |
          2026/01/05;2026/01/06 10:30              | TIMESTAMP       | 2026-01-05T00:00;2026-01-06T10:30
          2026-02-29;2026-01-01                    | VARCHAR         |
          2026-01-01;2026-01-01 10:30              | TIMESTAMP       | 2026-01-01T00:00;2026-01-01T10:30
          2026-01-01T10:00:00.123456000            | TIMESTAMP       | 2026-01-01T10:00:00.123456
          2026-01-01T10:00:00.123456789Z           | VARCHAR         |
          2026-01-01 10:00:00+0530                 | TIMESTAMPTZ     | 2026-01-01T04:30:00Z
          2026-01-01T10:00-08;2026-01-01 10:00 UTC | TIMESTAMPTZ     | 2026-01-01T18:00:00Z;2026-01-01T10:00:00Z
          1767225600                               | BIGINT          |
          """)
  void losesNothing(String values, String type, String expected) {
    load(file("t.csv", "x\n" + values.replace(';', '\n')));
    assertThat(columns()).containsExactly("x " + type);
    assertThat(query("SELECT x FROM t"))
        .containsExactlyInAnyOrder((expected == null ? values : expected).split(";", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1;2.5;n/a;3                 | "n/a"        | 4
          1,234.50;$7;(3)             | "1,234.50"   | 2
          2026-01-05;2026-01-06;Total | "Total"      | 4
          25/01/2026;3.2.2026 10:00   | "25/01/2026" | 2
          ann;bob;7                   |              |
          10.0.0.1;1.2.3              |              |
          """)
  void saysWhatKeptNumbersOrTimesAsText(String values, String cause, Integer line) {
    Path file = file("t.tsv", "x\ty\n" + values.replace(";", "\t1\n") + "\t1");
    assertThat(load(file).lines())
        .filteredOn(remark -> remark.startsWith("Column x"))
        .hasSize(cause == null ? 0 : 1)
        .allMatch(remark ->
            remark.contains("text, because of " + cause + " (" + file + ", line " + line));
  }

  @Test
  void theLastLineOfALargeFileWidensTheTable() {
    String rows = "{\"n\": 1, \"zip\": 10001, \"note\": \"%s\"}\n".formatted("x".repeat(400));
    load(file("t.jsonl", rows.repeat(32_000) + "{\"n\": 0.5, \"zip\": \"00501\", \"late\": true}"));
    assertThat(columns())
        .containsExactly("n DECIMAL(18, 1)", "zip VARCHAR", "note VARCHAR", "late BOOLEAN");
    assertThat(query("SELECT count(*), sum(n), min(zip), count(late) FROM t"))
        .containsExactly("32001|32000.5|00501|1");
  }

  @Test
  void aTwentyDigitIdCanBeTheEntity() {
    String id = "1234567890123456789";
    assertThat(keys(file("t.csv", "user_id\n%s1\n%s2\n%s1\n-1\n".formatted(id, id, id))))
        .isEqualTo("none, user_id");
    assertThat(query("SELECT user_id, count(*) FROM t GROUP BY user_id ORDER BY user_id"))
        .containsExactly("-1|1", id + "1|2", id + "2|1");
    assertThat(query("SELECT count(*) FROM t WHERE user_id = " + id + "1")).containsExactly("2");
  }

  @Test
  void aJsonStringIsNoNumber() {
    load(file("t.jsonl", "{\"a\": \"12\", \"b\": \"true\", \"c\": \"2026-01-01\"}"));
    assertThat(columns()).containsExactly("a VARCHAR", "b VARCHAR", "c DATE");
  }

  @Test
  void anEpochIsATimeWhereItsNameAndValuesSaySo() {
    load(
        file(
            "t.csv",
            """
            ts,createdAt,id,load_time,mixed_ts
            1767225600123,1767225600.5,1767225600,250,1767225600
            1767225601000,1767225601,1767225601,1767225600,1767225600000
            """));
    assertThat(query("SELECT * FROM t ORDER BY id LIMIT 1"))
        .containsExactly(
            "2026-01-01T00:00:00.123Z|2026-01-01T00:00:00.500Z|1767225600|250|1767225600");
  }

  @Test
  void theTimeOptionMakesATime() {
    load(request(file("t.csv", "n\n1767225600\n1767225600000001000\n")).withTime("N"));
    assertThat(query("SELECT n FROM t ORDER BY n"))
        .containsExactly("2026-01-01T00:00:00Z", "2026-01-01T00:00:00.000001Z");
  }

  @Test
  void theTimeOptionRefusesWhatIsNoTime() {
    assertThat(failure(request(file("t.csv", "day\n20261301\n")).withTime("day")))
        .startsWith("t.csv, line 2: \"20261301\" is not an epoch time");
    assertThat(failure(request(file("t.csv", "day\n2026-01-01\n")).withTime("dai")))
        .contains("Did you mean day?");
  }

  @Test
  void roundingATimeIsReported() {
    LoadReport report =
        load(request(file("t.csv", "at\n2026-01-01T10:00:00.123456389Z\n")).withTime("at"));
    assertThat(report.lines()).anyMatch(line -> line.contains("finer than a microsecond"));
    assertThat(query("SELECT * FROM t")).containsExactly("2026-01-01T10:00:00.123456Z");
  }
}
