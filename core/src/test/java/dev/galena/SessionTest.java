package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  @TempDir Path folder;
  private Galena galena;
  private Session session;

  @BeforeEach
  void open() {
    galena = Galena.open(folder.resolve("data"));
    session = galena.session();
  }

  @AfterEach
  void close() {
    galena.close();
  }

  /// The rows of the script's last statement.
  private String run(String script) {
    String rows = "";
    for (String sql : SqlScript.split(script)) {
      try (Result result = session.execute(sql)) {
        rows = result.rows().toString();
      }
    }
    return rows;
  }

  private static SqlState failure(Executable work) {
    return assertThrows(GalenaException.class, work).state();
  }

  @Test
  void loadsAFileAndKeepsItAfterReopening() throws IOException {
    Path file = Files.writeString(folder.resolve("edits.csv"), "user,added\nann,1\nbo,2\nann,3\n");
    assertThat(galena.load(LoadRequest.of("edits", file), LoadProgress.SILENT).rows()).isEqualTo(3);
    close();
    open();
    assertThat(run("SELECT count(DISTINCT user), sum(added) FROM edits")).isEqualTo("[[2, 6]]");
    assertThat(galena.check().isSound()).isTrue();
  }

  @Test
  void namesColumnsAsPostgreSqlDoes() {
    run("CREATE TABLE t (Day DATE, n INT)");
    try (Result result =
        session.execute(
            """
            SELECT Day, n + 1, count(*), count(n), n::text, 1::bigint, CASE WHEN true THEN 1 END,
                   upper('a'), (SELECT 1 AS one), EXISTS (SELECT 1), n AS "a b", n AS order
            FROM t GROUP BY 1, n
            """)) {
      assertThat(result.columns().stream().map(Field::name).collect(Collectors.joining("|")))
          .isEqualTo("Day|?column?|count|count|n|int8|case|upper|one|exists|a b|order");
    }
  }

  @Test
  void takesEverydayWordsAsColumnNames() {
    String words =
        "user time date value values count day year month language timestamp position comment"
            + " result system method rank interval row filter table key type zone rollup extract";
    for (String word : words.split(" ")) {
      String sql = "SELECT (#), # + 1 FROM (SELECT 1 #) t WHERE # = 1 GROUP BY # ORDER BY #";
      assertThat(run(sql.replace("#", word))).as(word).isEqualTo("[[1, 2]]");
    }
  }

  @Test
  void createsDescribesAndDropsTables() {
    run(
        """
        CREATE TABLE Visits (at timestamp with time zone, who varchar(2), paid numeric(5, 2))
          WITH (time = 'at', entity = 'who', timezone = 'Asia/Shanghai');
        CREATE TABLE IF NOT EXISTS visits (other int);
        INSERT INTO visits (who) VALUES ('longer than two');
        CREATE TABLE people WITH (entity = who) AS SELECT who, count(*) FROM visits GROUP BY 1
        """);
    assertThat(run("SHOW TABLES")).isEqualTo("[[people, 1], [Visits, 1]]");
    assertThat(run("DESCRIBE visits"))
        .isEqualTo(
            "[[at, TIMESTAMPTZ, time], [who, VARCHAR, entity], [paid, DECIMAL(5, 2), null]]");
    assertThat(run("TABLE people")).isEqualTo("[[longer than two, 1]]");
    assertThat(failure(() -> run("DROP TABLE people, missing")))
        .isEqualTo(SqlState.UNDEFINED_TABLE);
    assertThat(run("DROP TABLE IF EXISTS visits, missing; SHOW TABLES")).isEqualTo("[[people, 1]]");
  }

  @Test
  void writesNothingForAStatementThatChangesNothing() throws IOException {
    run("CREATE TABLE t (who INT) WITH (entity = who); INSERT INTO t VALUES (1)");
    Path catalog = folder.resolve("data/catalog.db");
    byte[] before = Files.readAllBytes(catalog);
    run(
        """
        DROP TABLE IF EXISTS missing; DROP VIEW IF EXISTS missing;
        CREATE TABLE IF NOT EXISTS t (other INT); INSERT INTO t SELECT * FROM t WHERE who > 1
        """);
    assertThat(catalog).hasBinaryContent(before);
    assertThat(run("INSERT INTO t VALUES (2); SELECT sum(who) FROM t")).isEqualTo("[[3]]");
  }

  @Test
  void convertsEachInsertedValueToItsColumn() {
    run(
        """
        CREATE TABLE t (n INT, paid DECIMAL(4, 1), note TEXT);
        INSERT INTO t VALUES ('1', 1.25, 7), (1 + 1, '2.5', 'x'), (2.6, DEFAULT, NULL);
        INSERT INTO t (note, n) VALUES ((SELECT max(note) FROM t), 4);
        INSERT INTO t SELECT '5', max(n) FROM t
        """);
    assertThat(run("SELECT * FROM t ORDER BY n"))
        .isEqualTo("[[1, 1.3, 7], [2, 2.5, x], [3, null, null], [4, null, x], [5, 4.0, null]]");
  }

  @Test
  void insertsAllRowsOrNone() {
    run("CREATE TABLE t (n INT)");
    String rows =
        IntStream.range(0, 20_000).mapToObj(n -> "(" + n + ")").collect(Collectors.joining(","));
    assertThat(failure(() -> run("INSERT INTO t VALUES " + rows + ", (1 / 0)")))
        .isEqualTo(SqlState.DIVISION_BY_ZERO);
    try (Result result = session.execute("INSERT INTO t VALUES " + rows)) {
      assertThat(result.rowsWritten()).isEqualTo(20_000);
      assertThat(result.columns()).isEmpty();
      assertThat(result.next()).isNull();
    }
    assertThat(run("SELECT count(*), max(n) FROM t")).isEqualTo("[[20000, 19999]]");
  }

  @Test
  void aKeptPlanFollowsTheRowsAndTheSchema() {
    assertThat(run("CREATE TABLE t AS SELECT 1 AS n; TABLE t")).isEqualTo("[[1]]");
    assertThat(run("INSERT INTO t VALUES (1); TABLE t")).isEqualTo("[[1], [1]]");
    assertThat(failure(() -> run("DROP TABLE t; TABLE t"))).isEqualTo(SqlState.UNDEFINED_TABLE);
    assertThat(run("CREATE TABLE t AS SELECT 'a' AS s, 2 AS n; TABLE t")).isEqualTo("[[a, 2]]");
  }

  @Test
  void eachSessionHasItsOwnZone() {
    String midnight = "SELECT TIMESTAMPTZ '2026-01-01 00:00'";
    assertThat(run(midnight)).isEqualTo("[[2026-01-01T00:00:00Z]]");
    assertThat(run("SET TIME ZONE 'Asia/Shanghai';" + midnight))
        .isEqualTo("[[2025-12-31T16:00:00Z]]");
    assertThat(session.timeZone()).isEqualTo(ZoneId.of("Asia/Shanghai"));
    try (Result result = galena.session().execute(midnight)) {
      assertThat(result.rows()).isEqualTo(List.of(List.of(Instant.parse("2026-01-01T00:00:00Z"))));
    }
    assertThat(run("SET TIME ZONE DEFAULT; SHOW TIME ZONE")).isEqualTo("[[UTC]]");
  }

  @Test
  void aResultReadsTheTablesAsTheyWere() {
    run("CREATE TABLE t AS VALUES (1), (2)");
    try (Result result = session.execute("SELECT sum(column1) FROM t")) {
      galena.session().execute("DROP TABLE t").close();
      assertThat(result.rows()).isEqualTo(List.of(List.of(3L)));
      assertThat(result.rowsScanned()).isEqualTo(2);
    }
  }

  @Test
  void aCancelledResultNeverLooksComplete() {
    run("CREATE TABLE t AS VALUES (1), (2)");
    try (Result result = session.execute("TABLE t")) {
      session.cancel();
      assertThat(failure(result::next)).isEqualTo(SqlState.QUERY_CANCELED);
      assertThat(failure(result::next)).isEqualTo(SqlState.QUERY_CANCELED);
    }
    assertThat(run("TABLE t")).isEqualTo("[[1], [2]]");
  }

  @Test
  void aClosedDatabaseRefusesWork() {
    galena.close();
    assertThat(failure(() -> run("SELECT 1"))).isNotEqualTo(SqlState.INTERNAL_ERROR);
  }

  @Test
  void plansKeepColumnsBareAndJoinsKeyed() {
    run("CREATE TABLE t (who TEXT, paid DECIMAL(9, 2), small SMALLINT, day DATE)");
    assertThat(
            run(
                """
                EXPLAIN SELECT count(DISTINCT CASE WHEN small = 5 THEN who END) FROM t
                WHERE paid > 600 AND day IN (TIMESTAMP '2026-01-01', '2026-01-02')
                """))
        .contains("count(DISTINCT who) FILTER")
        .doesNotContain("CAST", "CASE");
    String joins =
        run("EXPLAIN SELECT count(*) FROM t a, t b, t c WHERE a.who = c.who AND b.day = c.day");
    assertThat(joins).contains("on who = who", "on day = day").doesNotContain(" AND ");
    String chain = "FROM t a JOIN t b ON a.who = b.who JOIN t c ON b.who = c.who WHERE c.who = 'x'";
    assertThat(run("EXPLAIN SELECT count(*) " + chain).split("where who = 'x'", -1)).hasSize(4);
  }

  @Test
  void multipliesNoTablesThatAKeyOfComputedColumnsLinks() {
    run("CREATE TABLE t (k INT, v INT)");
    String plan =
        run(
            """
            EXPLAIN SELECT count(*)
            FROM (SELECT l.k + 1 AS k FROM t l JOIN t r ON l.k = r.k) a, t b, t c, t d
            WHERE a.k + 1 = d.k AND b.v = d.v AND c.v + 1 = d.v
            """);
    assertThat(plan.split("Join, inner, on ", -1)).hasSize(5);
  }
}
