package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The codes are PostgreSQL's, or 0A000 for what it runs and we do not.
class SqlErrorsTest {
  private static Galena galena;

  @BeforeAll
  static void open(@TempDir Path folder) {
    galena = Galena.open(folder);
    run("CREATE TABLE events (ts TIMESTAMP, device_id VARCHAR, n INTEGER)");
    run("CREATE TABLE apps (n INTEGER, name VARCHAR)");
  }

  @AfterAll
  static void close() {
    galena.close();
  }

  private static List<List<Object>> run(String sql) {
    try (Result result = galena.session().execute(sql)) {
      return result.rows();
    }
  }

  private static String failure(String sql) {
    GalenaException failure = assertThrows(GalenaException.class, () -> run(sql));
    return failure.state().code() + " " + failure.getMessage();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT devce_id FROM events                    | 42703 | 8  | Table events has no column devce_id. Did you mean device_id?
          SELECT 1 FROM evnts                            | 42P01 | 15 | Did you mean events?
          SELECT event.n FROM events                     | 42P01 | 8  | Did you mean events?
          SELECT e.* FROM events                         | 42P01 | 8  | no table e
          SELECT cout(n) FROM events                     | 42883 | 8  | Did you mean count?
          SELECT 1::integr                               | 42704 | 11 | Did you mean integer?
          SELECT n FROM events, apps                     | 42702 | 8  | named n
          SELECT t.n FROM (SELECT * FROM events, apps) t | 42702 | 8  | named n
          SELECT 1 FROM apps, apps                       | 42712 | 21 | apps twice
          SELECT 1 FROM events JOIN apps USING (name)    | 42703 | 39 | left side has no column name
          SELECT n, count(*) FROM apps                   | 42803 | 8  | apps.n must be in GROUP BY
          SELECT (SELECT name) FROM apps GROUP BY n      | 42803 | 16 | name must be in GROUP BY
          SELECT 1 FROM apps WHERE count(*) > 1          | 42803 | 26 | WHERE
          SELECT n FROM apps ORDER BY 2                  | 42P10 | 29 | no column at this position
          SELECT DISTINCT n FROM apps ORDER BY name      | 42P10 | 38 | With DISTINCT
          SELECT sum(name) FROM apps                     | 42883 | 8  | does not take (VARCHAR)
          SELECT + name FROM apps                        | 42883 | 8  | Operator + does not take
          SELECT 1 FROM apps WHERE name = 1              | 42883 | 26 | VARCHAR and INTEGER
          SELECT 1 FROM apps WHERE n                     | 42804 | 26 | must be BOOLEAN
          SELECT n FROM apps UNION SELECT name FROM apps | 42804 | 8  | column 1 of UNION
          SELECT 1 FROM apps WHERE n = 'abc'             | 22P02 | 30 | abc
          SELECT ts::int FROM events                     | 42846 | 8  | TIMESTAMP to INTEGER
          SELECT (SELECT 1, 2)                           | 42601 | 8  | returns 2 columns
          SELECT order FROM apps                         | 42601 | 8  | needs double quotes
          SELECT 'open                                   | 42601 | 8  | never closed
          SELECT 1 /* open                               | 42601 | 10 | never closed
          SELECT 1_000                                   | 42601 | 8  | 1_000
          SELECT 1; SELECT 2                             | 42601 | 11 | second statement
          INSERT INTO apps VALUES (1, 'a', 2)            | 42601 | 26 | 3 values for 2 columns
          INSERT INTO apps (nam) VALUES ('a')            | 42703 | 19 | Did you mean name?
          INSERT INTO apps VALUES (true)                 | 42804 | 26 | Column n is INTEGER
          CREATE TABLE t (a INT) WITH (entty = 'a')      | 22023 | 30 | time, entity, sort_key
          CREATE TABLE t (a INT NOT NULL)                | 0A000 | 23 | constraint
          CREATE TABLE t (a INT, PRIMARY KEY (a))        | 0A000 | 24 | constraint
          CREATE TABLE t (a CHAR(3))                     | 0A000 | 19 | CHAR
          CREATE TABLE t (a TIMESTAMP(3))                | 0A000 | 19 | TIMESTAMP(3)
          SELECT rank() OVER (), generate_series(1, 2)   | 0A000 | 24 | window functions
          SELECT 1 FROM apps a ASOF FULL JOIN apps b     | 0A000 | 27 | ASOF
          SELECT 1 FROM apps TABLESAMPLE SYSTEM (1)      | 0A000 | 20 | TABLESAMPLE
          SELECT random()                                | 0A000 | 8  | random
          SELECT current_user                            | 0A000 | 8  | current_user
          SELECT count(a.*) FROM apps a                  | 0A000 | 16 | whole row
          SELECT ts::time FROM events                    | 0A000 | 12 | to_char(t, 'HH24:MI')
          SELECT 1 LIMIT (SELECT 1)                      | 0A000 | 16 | no constant
          SELECT 1 LIMIT extract(day FROM now())         | 0A000 | 16 | depends on the time
          EXPLAIN (FORMAT JSON) SELECT 1                 | 0A000 | 9  | option of EXPLAIN
          CREATE TEMP TABLE v AS SELECT 1                | 0A000 | 1  | CREATE TEMP
          SELECT to_jsonb(a) FROM apps a                 | 0A000 | 17 | whole row
          SELECT 1 FROM apps WHERE name = "mail"         | 42703 | 33 | Text takes 'single' quotes.
          SELECT 1 FROM apps UNION BY NAME SELECT 1      | 0A000 | 26 | BY NAME
          SELECT 1 FROM apps USING SAMPLE 10             | 0A000 | 20 | USING SAMPLE
          PIVOT apps ON name                             | 0A000 | 1  | PIVOT
          SELECT jsonb_path_query('1', '$')              | 0A000 | 8  | jsonb_path_query
          SELECT * FROM range(3)                         | 42883 | 15 | generate_series(from, to - 1)
          SELECT json_extract('[]', '$[*]')              | 0A000 | 8  | literal path
          SELECT ts - 1 FROM events                      | 42883 | 8  | It takes (TIMESTAMP, INTERVAL)
          UPDATE apps SET n = 1 FROM events              | 0A000 | 23 | UPDATE with FROM
          UPDATE apps SET nam = 1                        | 42703 | 17 | Did you mean name?
          UPDATE apps SET n = true                       | 42804 | 17 | Column n is INTEGER
          DELETE FROM apps WHERE nam = ''                | 42703 | 24 | Did you mean name?
          DELETE FROM aps                                | 42P01 | 13 | Did you mean apps?
          ALTER TABLE apps ALTER n SET NOT NULL          | 0A000 | 26 | This change of a column
          ALTER VIEW v RENAME TO w                       | 0A000 | 1  | ALTER VIEW
          """)
  void saysWhatAndWhere(String sql, String state, int column, String words) {
    assertThat(failure(sql)).startsWith(state + " Line 1, column " + column + ": ").contains(words);
  }

  @Test
  void suggestsOnlyColumnsThatAreAlike() {
    assertThat(failure("SELECT x FROM apps y")).endsWith("has no column x.");
    assertThat(failure("SELECT ab FROM apps a")).endsWith("has no column ab.");
  }

  @Test
  void refusesPatternsThatItCannotMatchRightly() {
    assertThat(List.of("\\ya", "a\\M", "a(?!b)", "(?<=a)b", "(a)\\1"))
        .allSatisfy(
            pattern -> assertThat(failure("SELECT 'a' ~ '" + pattern + "'")).startsWith("0A000"));
  }

  @Test
  void countsLines() {
    assertThat(failure("SELECT n, -- 北京\r\n  nme\nFROM apps"))
        .startsWith("42703 Line 2, column 3: ");
  }

  @Test
  void refusesSubqueriesThatItCannotRunRightly() {
    assertThat(failure("SELECT (SELECT 1 FROM apps a FULL JOIN apps b ON a.n = e.n) FROM events e"))
        .startsWith("0A000 A FULL JOIN");
    assertThat(
            List.of(
                "SELECT (SELECT max(e.n) FROM apps) FROM events e",
                "SELECT (SELECT max(e.n) FROM apps) FROM events e GROUP BY ts",
                "SELECT 1 FROM events e HAVING EXISTS (SELECT 1 FROM apps WHERE n < sum(e.n))"))
        .allSatisfy(sql -> assertThat(failure(sql)).startsWith("0A000").contains("outer columns"));
  }

  @Test
  void runsUpToTheLimitOfNesting() {
    assertThat(run("SELECT " + "abs(".repeat(190) + "-1" + ")".repeat(190)))
        .isEqualTo(List.of(List.of(1L)));
    assertThat(run("SELECT 0" + " + 1".repeat(190))).isEqualTo(List.of(List.of(190L)));
    assertThat(run("SELECT false" + " OR false".repeat(1000))).isEqualTo(List.of(List.of(false)));
    assertThat(run("SELECT 1" + " UNION ALL SELECT 1".repeat(299))).hasSize(300);
  }

  @Test
  void plansDeeplyNestedSubqueries() {
    String nested =
        IntStream.range(0, 25)
            .mapToObj(n ->
                "n = (SELECT max(n) FROM apps a%s WHERE name = a%s.name AND ".formatted(n + 1, n))
            .collect(Collectors.joining());
    assertThat(run("SELECT n FROM apps a0 WHERE " + nested + "true" + ")".repeat(25))).isEmpty();
  }

  @Test
  void refusesWhatIsTooLargeOrDeep() {
    assertThat(failure("SELECT 1" + " ".repeat(16 << 20))).startsWith("54000");
    assertThat(failure("SELECT 1 FROM apps GROUP BY CUBE (n" + ", n".repeat(12) + ")"))
        .startsWith("54001")
        .contains("4096 grouping sets");
  }

  @Test
  void refusesAShortTextWithAHugePlan() {
    assertThat(failure("SELECT " + "coalesce(".repeat(60) + "n" + ", 1)".repeat(60) + " FROM apps"))
        .startsWith("54001")
        .contains("terms");
    String aliases =
        IntStream.range(0, 60)
            .mapToObj(n -> ", a%s + a%s AS a%s".formatted(n, n, n + 1))
            .collect(Collectors.joining());
    assertThat(failure("SELECT n AS a0" + aliases + " FROM apps")).startsWith("54001");
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(n -> ", t%s AS (TABLE t%s UNION ALL TABLE t%s)".formatted(n + 1, n, n))
            .collect(Collectors.joining());
    assertThat(failure("WITH t0 AS (SELECT 1)" + doubling + " TABLE t40"))
        .startsWith("54001")
        .contains("steps");
  }
}
