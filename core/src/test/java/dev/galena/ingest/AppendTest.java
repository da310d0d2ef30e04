package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppendTest extends LoadFixture {
  @Test
  void matchesNamesInAnyCaseAndAddsColumns() {
    load(file("1.csv", "Id,name\n1,ann\n"));
    LoadReport report = load(file("2.jsonl", "{\"age\": 30, \"ID\": 2}"));
    assertThat(report.lines()).contains("Added columns: age BIGINT.");
    assertThat(columns()).containsExactly("Id BIGINT", "name VARCHAR", "age BIGINT");
    assertThat(query("SELECT * FROM t ORDER BY id")).containsExactly("1|ann|NULL", "2|NULL|30");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SMALLINT      | 1          | 5.0                 | SMALLINT       | 1;5
          SMALLINT      | 1          | 40000               | INTEGER        | 1;40000
          INTEGER       | 1          | 2147483648          | BIGINT         | 1;2147483648
          BIGINT        | 1          | 2.25                | DECIMAL(21, 2) | 1.00;2.25
          DECIMAL(4, 2) | 1.25       | 2.500               | DECIMAL(4, 2)  | 1.25;2.50
          DECIMAL(4, 2) | 1.25       | 100.125             | DECIMAL(6, 3)  | 1.250;100.125
          REAL          | 1.5        | 16777217            | DOUBLE         | 1.5;1.6777217E7
          VARCHAR       | a          | 1.50                | VARCHAR        | a;1.50
          BOOLEAN       | true       | 0                   | BOOLEAN        | true;false
          DATE          | 2026-01-01 | 2026-01-02 10:00:00 | TIMESTAMP      | 2026-01-01T00:00;2026-01-02T10:00
          TIMESTAMP     | 1767225600 | 2026-01-02 10:00+02 | TIMESTAMP      | 2026-01-01T00:00;2026-01-02T08:00
          """)
  void widensOnlyAsNeeded(String type, String first, String second, String wider, String rows) {
    query("CREATE TABLE t (x " + type + ")");
    load(file("1.csv", "x\n" + first));
    load(file("2.csv", "x\n" + second));
    assertThat(columns()).containsExactly("x " + wider);
    assertThat(query("SELECT x FROM t")).containsExactlyInAnyOrder(rows.split(";", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DECIMAL(12, 2) | 1.125      | n/a                  | is not a number
          BIGINT         | 1          | 00501                | would lose its leading zero
          BIGINT         | 1          | 1e60                 | does not fit
          DOUBLE         | 1          | 12345678901234567891 | does not fit
          DATE           | 2026-01-01 | 2026-01-01 10:00Z    | is not a date
          TIMESTAMP      | 2026-01-01 | 2026-02-30           | is not a time
          BOOLEAN        | true       | maybe                | is not true or false
          """)
  void refusesWhatWouldChange(String type, String good, String bad, String fault) {
    query("CREATE TABLE t (x " + type + ")");
    assertThat(failure(file("t.csv", "x,new\n" + good + ",1\n,2\n" + bad + ",3\n")))
        .startsWith("t.csv, line 4: \"" + bad + "\" " + fault)
        .contains("column x is ");
    assertThat(columns()).containsExactly("x " + type);
    assertThat(query("SELECT count(*) FROM t")).containsExactly("0");
  }

  @Test
  void severalFilesLoadAllOrNothing() {
    Path good = file("1.csv", "a\n1\n");
    assertThat(failure(request(good, file("2.csv", "a\n2,3\n")))).startsWith("2.csv, line 2");
    assertThat(query("SHOW TABLES")).isEmpty();
    assertThat(load(good).rows()).isEqualTo(1);
  }

  @Test
  void skipsAFileThatTheTableHolds() {
    Path first = file("1.csv", "a\n1\n");
    Path copy = file("copy.csv", "a\n1\n");
    assertThat(load(request(first, copy)).skipped()).containsExactly(copy);
    LoadReport report = load(request(copy, file("2.csv", "a\n20\n")));
    assertThat(report.skipped()).containsExactly(copy);
    assertThat(report.lines().getFirst()).contains("t already holds it", "--again");
    assertThat(load(first).rows()).isZero();
    load(request(first).withAgain(true));
    assertThat(query("SELECT sum(a) FROM t")).containsExactly("22");
    query("DROP TABLE t");
    assertThat(load(first).rows()).isEqualTo(1);
  }

  @Test
  void cannotChangeTheKeysOfATable() {
    load(request(file("1.csv", "a,b\n1,2\n")).withEntity("a"));
    load(request(file("2.csv", "a,b\n3,4\n")).withEntity("A").withTime(LoadRequest.NONE));
    assertThat(failure(request(file("3.csv", "a,b\n5,6\n")).withEntity("b")))
        .contains("exists with --entity a");
  }
}
