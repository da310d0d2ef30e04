package dev.galena.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.Galena;
import dev.galena.Result;
import dev.galena.base.Settings;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Skewed rows under budgets that run out midway, against DuckDB. [Mode#TINY_MEMORY] spills from
/// the first batch on.
class SpillTest {
  /// A third of the rows have one device, another third no `url`, and a fifth the same `k`.
  private static final String TABLE =
      """
      CREATE TABLE t WITH (time = 'ts', entity = 'device') AS
      SELECT TIMESTAMP '2026-01-01' + i * 37 % 5000 * INTERVAL '1' MINUTE AS ts,
        CASE WHEN i % 3 = 0 THEN 'bot' WHEN i % 101 <> 0 THEN 'd' || i * 7 % 3001 END AS device,
        CASE WHEN i % 3 <> 1 THEN 'https://example.com/' || i * 13 % 9001 END AS url,
        CASE WHEN i % 5 = 0 THEN 0 WHEN i % 97 <> 0 THEN i * 11 % 14983 END AS k,
        CAST(i % 7001 AS DECIMAL(30, 2)) AS wide, CAST(i % 9973 AS DOUBLE PRECISION) AS f, i
      FROM generate_series(1, 20000) AS s(i)\
      """;

  private static final List<String> QUERIES =
      List.of(
          "SELECT url, count(*), sum(wide), min(device), avg(f) FROM t GROUP BY 1",
          "SELECT k, f, max(url) FROM t GROUP BY 1, 2",
          "SELECT count(DISTINCT url), count(DISTINCT wide), sum(DISTINCT f), count(*) FROM t",
          "SELECT i % 3, count(DISTINCT url) FILTER (WHERE k > 0), count(DISTINCT k) FROM t GROUP"
              + " BY 1",
          "SELECT k, count(DISTINCT device), count(DISTINCT url), count(*) FROM t GROUP BY 1",
          "SELECT k, url, count(DISTINCT device) FROM t GROUP BY ROLLUP (k, url)",
          "SELECT device, count(DISTINCT url), count(DISTINCT i), sum(k) FROM t GROUP BY 1",
          "SELECT n, count(DISTINCT device) FROM (SELECT device, i / 2, count(*) AS n FROM t GROUP"
              + " BY 1, 2) g GROUP BY 1",
          "SELECT k, md5(string_agg(url, ',' ORDER BY i)) FROM t GROUP BY 1",
          "SELECT count(*), sum(a.i - b.i), min(b.device) FROM t a JOIN t b ON a.url = b.url",
          "SELECT count(*), count(b.i), max(b.url) FROM t a LEFT JOIN t b ON a.f = b.f AND a.wide <"
              + " b.wide",
          "SELECT count(*), sum(i) FROM t WHERE url NOT IN (SELECT url || '0' FROM t WHERE url <>"
              + " '')",
          // The join is not by slice, but the grouping above it is.
          "SELECT a.device, count(*), max(b.url) FROM t a LEFT JOIN t b ON a.url = b.url GROUP BY"
              + " 1",
          // The right entity is compared with a left one, and also with a plain text.
          "SELECT count(*), sum(i) FROM t a WHERE EXISTS (SELECT 1 FROM t b WHERE b.device ="
              + " a.device || '' AND b.device = a.device AND b.i = a.i + 3)",
          "SELECT count(*), sum(i) FROM t WHERE (device || '', device, i + 3) IN (SELECT device,"
              + " device, i FROM t)",
          // One key, and then no key, has more right rows than fit.
          "SELECT a.i, count(b.i), max(b.url) FROM t a LEFT JOIN t b ON a.k = b.k AND b.i BETWEEN"
              + " a.i * 39 AND a.i * 39 + 50 WHERE a.i < 600 GROUP BY 1",
          "SELECT i, EXISTS (SELECT 1 FROM t b WHERE b.i * 2 + length(b.url) BETWEEN a.i * 99 AND"
              + " a.i * 99) FROM t a WHERE i < 500",
          "SELECT a.i, count(b.url) FROM t a LEFT JOIN t b ON a.device = b.device AND b.i > a.i *"
              + " 30 WHERE a.i < 900 GROUP BY 1",
          "SELECT count(b.i), sum(b.i), max(b.url) FROM t a ASOF LEFT JOIN t b ON a.k = b.k AND a.i"
              + " > b.i");

  @Test
  void agreesWithDuckDb(@TempDir Path folder) throws SQLException {
    Settings settings = Settings.defaults().withMemory(300_000).withSizes(500, 1000, 1 << 20);
    try (DuckDb duckDb = new DuckDb(List.of(TABLE));
        Galena galena = Galena.open(folder, settings)) {
      galena.session().execute(TABLE).close();
      QUERIES.forEach(sql -> {
        assertThat(duckDb.ask(sql).differenceFrom(galena.session(), sql)).as(sql).isNull();
        try (Result plan = galena.session().execute("EXPLAIN ANALYZE " + sql)) {
          assertThat(plan.rows().getLast().toString()).as(sql).contains("spilled");
        }
      });
      assertThat(galena.memoryInUse()).isZero();
    }
  }
}
