package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Statements of the sizes that tools write. The table has each `n` from 1 to 3,000 and NULL, and
/// the lists have the multiples of 3, so a thousand rows match.
class LargeStatementsTest {
  private static final String COUNT = "SELECT count(*) FROM t WHERE ";
  private static Galena galena;

  @BeforeAll
  static void open(@TempDir Path folder) {
    galena = Galena.open(folder);
    galena
        .session()
        .execute(
            "CREATE TABLE t WITH (entity = 's') AS SELECT nullif(n, 0) AS n, 'u' || n AS s"
                + " FROM generate_series(0, 3000) n")
        .close();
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

  private static String list(int length, String item, String separator) {
    return IntStream.rangeClosed(1, length)
        .mapToObj(at -> item.replace("#", Integer.toString(3 * at)))
        .collect(Collectors.joining(separator));
  }

  @Test
  void runsLongLists() {
    assertThat(run(COUNT + "n IN (" + list(100_000, "#", ",") + ")")).isEqualTo("[[1000]]");
    assertThat(run(COUNT + "s NOT IN (" + list(10_000, "'u#'", ",") + ")")).isEqualTo("[[2001]]");
    assertThat(run(COUNT + "(n, s) IN (" + list(5000, "(#, 'u#')", ",") + ")"))
        .isEqualTo("[[1000]]");
    assertThat(run(COUNT + "n IN (VALUES " + list(10_000, "(#)", ",") + ")")).isEqualTo("[[1000]]");
  }

  @Test
  void runsLongChains() {
    assertThat(run(COUNT + list(10_000, "n = #", " OR "))).isEqualTo("[[1000]]");
    assertThat(run(COUNT + list(10_000, "n <> #", " AND "))).isEqualTo("[[2000]]");
    assertThat(run(COUNT + list(2000, "n = # AND s = 'u#'", " OR "))).isEqualTo("[[1000]]");
    assertThat(run("SELECT sum(CASE n " + list(2000, "WHEN # THEN #", " ") + " END) FROM t"))
        .isEqualTo("[[1501500]]");
    assertThat(run(COUNT + "n IN (" + list(3000, "SELECT #", " UNION ALL ") + ")"))
        .isEqualTo("[[1000]]");
    assertThat(run(list(300, "SELECT # % 2", " UNION ") + " ORDER BY 1")).isEqualTo("[[0], [1]]");
  }

  @Test
  void runsDeepNesting() {
    assertThat(run("SELECT max(" + list(480, "n", " + ") + ") FROM t")).isEqualTo("[[1440000]]");
    assertThat(run("SELECT min(" + "abs(".repeat(480) + "n" + ")".repeat(481) + " FROM t"))
        .isEqualTo("[[1]]");
    assertThat(run(COUNT + "(".repeat(480) + "false" + list(480, " OR n = #)", "")))
        .isEqualTo("[[480]]");
    assertThat(run("SELECT * FROM (".repeat(160) + "SELECT 1" + ") u".repeat(160)))
        .isEqualTo("[[1]]");
  }

  @Test
  void refusesDeeperNesting() {
    for (String opening :
        new String[] {
          "(", "(SELECT ", "abs(", "NOT ", "- ", "1 + ", "CASE WHEN ", "1 FROM (SELECT "
        }) {
      String sql = "SELECT " + opening.repeat(50_000) + "1" + ")".repeat(50_000);
      GalenaException failure = assertThrows(GalenaException.class, () -> run(sql));
      assertThat(failure.state()).isEqualTo(SqlState.STATEMENT_TOO_COMPLEX);
      assertThat(failure).hasMessageContaining("1000 levels");
    }
  }
}
