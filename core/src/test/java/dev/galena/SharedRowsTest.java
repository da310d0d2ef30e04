package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.Settings;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Where SQL leaves open which rows a query gives, all uses of it must still see the same ones. The
/// budget is so small that the shared rows spill.
class SharedRowsTest {
  @TempDir static Path folder;
  private static Galena galena;

  @BeforeAll
  static void load() {
    galena = Galena.open(folder, Settings.defaults().withMemory(2 << 20));
    run(
        """
        CREATE TABLE t WITH (time = 'day', entity = 'who') AS
        SELECT n, n % 5003 AS who, DATE '2026-01-01' + n % 6 AS day, n % 7 AS tie, n % 101 AS shop, sqrt(n) AS x
        FROM generate_series(1, 100000) n\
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
  @ValueSource(
      strings = {
        "SELECT n AS a, shop AS b FROM t ORDER BY tie LIMIT 500",
        "SELECT n AS a, count(*) AS b FROM t GROUP BY n LIMIT 500",
        "SELECT n AS a, row_number() OVER (ORDER BY tie) AS b FROM t",
        "SELECT n AS a, lag(n) OVER (PARTITION BY who ORDER BY tie / 4) AS b FROM t",
        "SELECT n AS a, lag(n) OVER (PARTITION BY who ORDER BY tie / 4) AS b, lag(n) OVER"
            + " (PARTITION BY who ORDER BY tie / 4, x DESC) AS c FROM t",
        "SELECT DISTINCT ON (shop) shop AS a, n AS b FROM t ORDER BY shop, tie",
        "SELECT shop AS a, sum(x) AS b FROM t GROUP BY 1",
        "SELECT shop AS a, stddev(n) AS b FROM t GROUP BY 1",
        "SELECT shop AS a, approx_percentile(n, 0.5) AS b FROM t GROUP BY 1",
        "SELECT 1 AS a, (SELECT n FROM t ORDER BY tie LIMIT 1) AS b",
        "SELECT s AS a, n AS b FROM generate_series(0, 100) s ASOF JOIN t ON s = shop AND s >= tie",
      })
  void allUsesAgree(String query) {
    assertThat(
            run(
                """
                WITH s AS (%s)
                SELECT (SELECT count(*) FROM (SELECT a, b FROM (TABLE s EXCEPT ALL TABLE s) d) e),
                  (SELECT count(*) FROM (TABLE s UNION TABLE s) u JOIN s USING (a) WHERE u.b <> s.b)\
                """
                    .formatted(query)))
        .isEqualTo("[[0, 0]]");
  }

  /// The outer rows are read once for the values that the subquery needs, and once for the result.
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT (SELECT count(*) FROM t WHERE t.n = s.n) AS found FROM (%s) s",
        "SELECT found FROM (%s) s, LATERAL (SELECT count(*) AS found FROM t WHERE t.n = s.n) l",
      })
  void aSubqueryMeetsEachOuterRow(String query) {
    String outer = query.formatted("SELECT n FROM t GROUP BY n ORDER BY count(*) LIMIT 500");
    assertThat(run("SELECT sum(found) FROM (" + outer + ") q")).isEqualTo("[[500]]");
    assertThat(run("EXPLAIN " + outer)).contains("Shared rows");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT count(s.n) FROM t a FULL JOIN (%s) s ON a.n = s.n",
        "SELECT sum(pairs) FROM (SELECT n, count(*), count(DISTINCT (n, -n)) AS pairs FROM (%s) s"
            + " GROUP BY n) g WHERE count > 0",
      })
  void aStepThatReadsItsInputTwiceSeesOneResult(String query) {
    String whole = query.formatted("SELECT n FROM t GROUP BY n ORDER BY count(*) LIMIT 500");
    assertThat(run(whole)).isEqualTo("[[500]]");
    assertThat(run("EXPLAIN " + whole)).contains("Shared rows");
  }

  @Test
  void sharesOnlyWhatIsUsedTwiceAndMayVary() {
    String twice = "EXPLAIN WITH s AS (%s) TABLE s UNION TABLE s";
    assertThat(run(twice.formatted("SELECT sum(x) FROM t")))
        .contains("Shared rows")
        .containsOnlyOnce("Scan t");
    assertThat(run(twice.formatted("SELECT who, min(day), sum(n), avg(n) FROM t GROUP BY 1")))
        .doesNotContain("Shared");
    assertThat(run(twice.formatted("SELECT lag(day) OVER (PARTITION BY who ORDER BY day) FROM t")))
        .doesNotContain("Shared");
    assertThat(run("EXPLAIN WITH s AS (SELECT sum(x) FROM t) TABLE s")).doesNotContain("Shared");
  }
}
