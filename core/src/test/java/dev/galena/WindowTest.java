package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Windows over partitions that far outgrow the sort's memory. Row `n` of the table is the `n`th of
/// 200,000, so each answer has a formula. One entity has half of the rows.
class WindowTest {
  @TempDir static Path folder;
  private static Galena galena;

  @BeforeAll
  static void load() {
    galena = Galena.open(folder, Settings.defaults().withMemory(1 << 20));
    run(
        """
        CREATE TABLE t WITH (entity = 'who') AS
        SELECT n, CASE WHEN n <= 100000 THEN 0 ELSE (n - 1) / 10 END AS who, 'x' || n AS word
        FROM (SELECT i * 7919 % 200000 + 1 AS n FROM generate_series(1, 200000) i) s\
        """);
  }

  @AfterAll
  static void close() {
    galena.close();
  }

  private static String run(String sql) {
    try (Result result = galena.session().execute(sql)) {
      return result.rows().toString();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          row_number() OVER (PARTITION BY who ORDER BY n); CASE WHEN who = 0 THEN n ELSE (n - 1) % 10 + 1 END
          dense_rank() OVER (ORDER BY n / 70000); n / 70000 + 1
          count(*) OVER (PARTITION BY who); CASE WHEN who = 0 THEN 100000 ELSE 10 END
          sum(n) OVER (ORDER BY n); n::BIGINT * (n + 1) / 2
          min(n) OVER (ORDER BY n ROWS 90000 PRECEDING); greatest(n - 90000, 1)
          max(n) OVER (ORDER BY n * 2 RANGE BETWEEN 9 PRECEDING AND 150001 FOLLOWING); least(n + 75000, 200000)
          count(*) OVER (ORDER BY (n - 1) / 50000 GROUPS 1 PRECEDING EXCLUDE TIES); CASE WHEN n > 50000 THEN 50001 ELSE 1 END
          count(DISTINCT n / 2) OVER (ORDER BY n ROWS 60000 PRECEDING); n / 2 - greatest(n - 60000, 1) / 2 + 1
          lead(word, 123456) OVER (ORDER BY n); CASE WHEN n + 123456 <= 200000 THEN 'x' || n + 123456 END
          lag(n, n * 31 % 1000 * 150) OVER (ORDER BY n); nullif(greatest(n - n * 31 % 1000 * 150, 0), 0)
          last_value(CASE WHEN n % 80000 = 0 THEN n END IGNORE NULLS) OVER (ORDER BY n); nullif(n / 80000 * 80000, 0)
          median(n) OVER (ORDER BY n ROWS 40 PRECEDING); (n + greatest(n - 40, 1)) / 2.0
          median(n) OVER (); 100000.5
          """)
  void agreesWithTheFormula(String call, String formula) {
    assertThat(
            run(
                "SELECT count(*) FROM (SELECT *, %s AS got FROM t) s WHERE got IS NOT DISTINCT FROM %s"
                    .formatted(call, formula)))
        .isEqualTo("[[200000]]");
  }

  @Test
  void joinsEachRowToTheNearestOfMany() {
    assertThat(
            run(
                """
                SELECT count(*) FROM t a ASOF JOIN (SELECT n FROM t WHERE n % 3 = 0) b ON a.n >= b.n
                WHERE b.n = a.n / 3 * 3\
                """))
        .isEqualTo("[[199998]]");
  }

  @Test
  void explainsSharedSortsSlicesAndFilters() {
    assertThat(
            run(
                """
                EXPLAIN SELECT * FROM (
                  SELECT who, lag(word) OVER w, sum(n) OVER (w ROWS 2 PRECEDING), count(*) OVER (PARTITION BY who)
                  FROM t WINDOW w AS (PARTITION BY who ORDER BY n DESC)) s
                WHERE who = 0\
                """))
        .contains(
            "Window lag(word), sum(n) OVER (ROWS BETWEEN 2 PRECEDING AND CURRENT ROW), count(*)"
                + " OVER",
            ", by (who), in order of n DESC",
            "sorts by slice",
            "seeks 1 entity");
    assertThat(
            run(
                "EXPLAIN SELECT count(*) FROM (SELECT DISTINCT ON (who) n FROM t ORDER BY who, n)"
                    + " s"))
        .contains("among a partition's first 1")
        .doesNotContain("Sort by");
  }

  @Test
  void stopsWhenCancelled() {
    Session session = galena.session();
    try (Result result =
        session.execute(
            "SELECT max(m) FROM (SELECT median(n) OVER (PARTITION BY who ORDER BY n) AS m FROM"
                + " t) s")) {
      CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(session::cancel);
      assertThat(assertThrows(GalenaException.class, result::next).state())
          .isEqualTo(SqlState.QUERY_CANCELED);
    }
  }
}
