package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.column.Field;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  private static Galena galena;
  private final Session session = galena.session();

  @BeforeAll
  static void open(@TempDir Path folder) {
    galena = Galena.open(folder);
    Session setup = galena.session();
    setup.execute("CREATE TABLE t (ts TIMESTAMP, s VARCHAR, n INTEGER, d DECIMAL(6, 2))").close();
    setup
        .execute(
            "INSERT INTO t VALUES (?, ?, ?, ?), (?, ?, ?, ?)",
            Arrays.asList("2026-01-01", "it's", 1, "1.01", LocalDate.of(2026, 1, 2), null, 2L, 2.5))
        .close();
  }

  @AfterAll
  static void close() {
    galena.close();
  }

  private List<List<Object>> run(String sql, Object... values) {
    try (Result result = session.execute(sql, Arrays.asList(values))) {
      return result.rows();
    }
  }

  private static String run(Prepared statement, Object... values) {
    try (Result result = statement.execute(Arrays.asList(values))) {
      assertThat(result.columns()).isEqualTo(statement.columns());
      return result.rows().toString();
    }
  }

  private static String failure(Executable work) {
    return assertThrows(GalenaException.class, work).state().code();
  }

  /// The types are those in PostgreSQL's `pg_prepared_statements`, but for the size of a DECIMAL.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT 1 FROM t WHERE ts >= $1 AND s = $2 AND $3 < d   | [TIMESTAMP, VARCHAR, DECIMAL(6, 2)]
          SELECT 1 FROM t WHERE n IN (?, ?) LIMIT ?              | [INTEGER, INTEGER, BIGINT]
          SELECT 1 FROM t WHERE n BETWEEN $2 AND $2 + 1 OR $1    | [BOOLEAN, INTEGER]
          SELECT $1, $2::date, coalesce($3, ts) FROM t           | [VARCHAR, DATE, TIMESTAMP]
          SELECT date_trunc($1, ts), n + $2 FROM t               | [VARCHAR, INTEGER]
          SELECT CASE WHEN $1 THEN $2 ELSE n END FROM t          | [BOOLEAN, INTEGER]
          SELECT * FROM generate_series(1, $1)                   | [INTEGER]
          SELECT 1 WHERE $1 IN (SELECT n FROM t)                 | [INTEGER]
          SELECT n FROM t UNION SELECT $1                        | [INTEGER]
          INSERT INTO t (n, ts) VALUES ($1, $2)                  | [INTEGER, TIMESTAMP]
          SHOW TABLES                                            | []
          """)
  void infersTypes(String sql, String types) {
    assertThat(session.prepare(sql).parameters()).hasToString(types);
  }

  @Test
  void returnsEachKindOfValueAsItWasGiven() {
    session.setTimeZone(ZoneId.of("Asia/Tokyo"));
    for (Object value :
        List.of(
            true,
            Long.MIN_VALUE,
            0.1,
            Double.NaN,
            new BigDecimal("-12345678901234567890.1234567890120"),
            "'; DROP TABLE t; -- $1 ? \\",
            LocalDate.of(-44, 3, 15),
            LocalDateTime.of(2026, 1, 2, 3, 4, 5, 6000),
            Instant.parse("1969-12-31T23:59:59.5Z"),
            new Interval(1, -2, 3))) {
      assertThat(run("SELECT ?", value)).isEqualTo(List.of(List.of(value)));
    }
  }

  @Test
  void readsAValueAsALiteralInItsPlace() {
    assertThat(run("SELECT n FROM t WHERE s = ? AND ts < ?", "it's", "2026-01-02"))
        .hasToString("[[1]]");
    assertThat(run("SELECT n FROM t WHERE n > ?", 1.5)).hasToString("[[2]]");
    assertThat(run("SELECT n FROM t WHERE $1 IS NULL OR s = $1", (Object) null)).hasSize(2);
    assertThat(run("SELECT n FROM t ORDER BY ?, n DESC LIMIT ?", 1, 1)).hasToString("[[2]]");
    assertThat(
            run("SELECT date_trunc($1, ts), count(*) FROM t GROUP BY date_trunc($1, ts)", "month"))
        .hasToString("[[2026-01-01T00:00, 2]]");
    assertThat(run("SELECT '?', \"$1\" /* ? */ FROM (SELECT ? AS \"$1\") u", 7))
        .hasToString("[[?, 7]]");
  }

  @Test
  void runsAPreparedStatementWithTheTypesThatItDescribed() {
    Prepared statement = session.prepare("SELECT n + $1 AS m FROM t WHERE d > $2 ORDER BY 1");
    assertThat(statement.columns()).containsExactly(new Field("m", SqlType.INTEGER));
    assertThat(run(statement, 10L, "1.005")).isEqualTo("[[11], [12]]");
    assertThat(run(statement, "20", 1.01)).isEqualTo("[[22]]");
    assertThat(run(statement, null, 2)).isEqualTo("[[null]]");
    assertThat(failure(() -> run(statement, 1.5, 0))).isEqualTo("22P02");
    assertThat(failure(() -> run(statement, 1))).isEqualTo("08P01");

    Prepared declared = session.prepare("SELECT $1, $2", Arrays.asList(SqlType.DATE, null));
    assertThat(declared.parameters()).containsExactly(SqlType.DATE, SqlType.VARCHAR);
    assertThat(run(declared, "2026-01-02", 5)).isEqualTo("[[2026-01-02, 5]]");
  }

  @Test
  void describesWithoutRunning() {
    assertThat(session.prepare("DROP TABLE t").columns()).isEmpty();
    assertThat(session.prepare("EXPLAIN ANALYZE SELECT 1 / (n - n) FROM t").columns()).hasSize(1);
    assertThat(run("SELECT * FROM t")).hasSize(2);
  }

  @Test
  void refusesWhatDoesNotFit() {
    assertThat(failure(() -> run("SELECT $2", 1))).isEqualTo("42P02");
    assertThat(failure(() -> run("SELECT $0", 1))).isEqualTo("42P02");
    assertThat(failure(() -> session.prepare("SELECT $99999999999999999999"))).isEqualTo("42P02");
    assertThat(failure(() -> run("SELECT $1", 1, 2))).isEqualTo("08P01");
    assertThat(failure(() -> run("SELECT $1, ?", 1, 2))).isEqualTo("42601");
    assertThat(failure(() -> run("SELECT ?", new Object()))).isEqualTo("42804");
    assertThat(failure(() -> run("SELECT ?", new BigDecimal("1e999999999")))).isEqualTo("22003");
    assertThat(failure(() -> run("SELECT ?", LocalDate.MAX))).startsWith("22");
    assertThat(failure(() -> run("SELECT ?", Instant.MAX))).startsWith("22");
    assertThat(failure(() -> run("CREATE VIEW v AS SELECT ?", 1))).isEqualTo("42P02");
    assertThat(failure(() -> session.prepare("SELECT n = $1, s = $1 FROM t"))).isEqualTo("42883");
  }
}
