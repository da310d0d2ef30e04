package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.base.Settings;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SortKeyTest {
  /// A search then ends at stretches of 8 rows.
  private static final int BATCH_ROWS = 64;

  /// 6,000 rows in no order.
  private static final String ROWS =
      """
      SELECT n, nullif('shop' || n % 7, 'shop3') AS shop, nullif(n % 500, 13) AS item,
        'k' || n AS code, (n % 50 - 25) * 0.5e0 * (1 - n % 4 / 2 * 2) AS weight,
        md5(n::text)::uuid AS uid, (n % 90 - 45)::decimal(30, 4) AS wide, n % 3 = 0 AS flag,
        TIMESTAMP '2026-01-01' + n % 999 * INTERVAL '7 minutes' AS ts
      FROM (SELECT k * 4111 % 6000 AS n FROM generate_series(1, 6000) AS s (k)) AS shuffled
      """;

  @TempDir static Path folder;
  private static Galena galena;

  @BeforeAll
  static void fill() {
    open();
    run("CREATE TABLE plain AS " + ROWS);
  }

  @BeforeEach
  void clear() {
    run("DROP TABLE IF EXISTS sorted, t");
  }

  private static void open() {
    galena =
        Galena.open(folder.resolve("data"), Settings.defaults().withSizes(BATCH_ROWS, 64, 2500));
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          sort_key = n                         | n = 77                                   | 1
          sort_key = n                         | n BETWEEN 2400 AND 2600                  | 2
          sort_key = n                         | n / 10 = 33                              | 2
          sort_key = n                         | n < 5 OR n > 5990                        | 2
          sort_key = n                         | n IN (SELECT 150 * generate_series(1, 39)) | 39
          sort_key = code                      | code = 'k4242'                           | 1
          sort_key = code                      | code LIKE 'k42%'                         | 2
          sort_key = code                      | starts_with(code, 'k599')                | 2
          sort_key = code                      | code IN ('k5', 'k4000', 'k17', 'x')      | 3
          sort_key = uid                       | uid = md5('9')::uuid                     | 1
          sort_key = wide                      | wide = -44                               | 2
          sort_key = weight                    | weight = 0                               | 2
          sort_key = 'shop, item'              | shop = 'shop5' AND item = 20             | 4
          sort_key = (shop, item)              | shop = 'shop1' AND item > 490            | 4
          sort_key = (shop, item)              | shop IS NULL AND item = 7                | 4
          sort_key = (shop, item)              | shop = 'shop0' AND item IS NULL          | 4
          sort_key = (shop, item)              | item = 20                                | 56
          sort_key = (flag, n)                 | NOT flag AND n = 4                       | 1
          sort_key = shop, time = ts           | shop = 'shop2' AND ts < '2026-01-01 3:00' | 6
          sort_key = (item, ts), time = ts     | item = 44                                | 6
          time = ts                            | ts = '2026-01-02 00:02'                  | 2
          """)
  void readsLittleMoreThanItsAnswer(String options, String condition, int stretches) {
    run("CREATE TABLE sorted WITH (" + options + ") AS SELECT * FROM plain");
    String query = "SELECT * FROM %s WHERE " + condition.replace("%", "%%") + " ORDER BY n";
    List<List<Object>> expected = run(query.formatted("plain"));
    try (Result result = galena.session().execute(query.formatted("sorted"))) {
      assertThat(result.rows()).isNotEmpty().isEqualTo(expected);
      assertThat(result.rowsScanned()).isLessThanOrEqualTo(expected.size() + 8L * stretches);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort_key = (shop, item, weight)",
        "sort_key = (weight, shop)",
        "sort_key = (flag, wide, code), time = ts",
        "sort_key = (item, ts, shop), time = ts"
      })
  void changesNoAnswer(String options) {
    run("CREATE TABLE sorted WITH (" + options + ") AS SELECT * FROM plain WHERE n % 5 > 0");
    run("INSERT INTO sorted SELECT * FROM plain WHERE n % 5 = 0");
    Random random = new Random(options.hashCode());
    for (int round = 0; round < 60; round++) {
      String query =
          IntStream.rangeClosed(0, random.nextInt(3))
              .mapToObj(_ -> condition(random))
              .collect(Collectors.joining(" AND ", "SELECT count(*), sum(n) FROM @ WHERE ", ""));
      assertThat(run(query.replace("@", "sorted")))
          .as(query)
          .isEqualTo(run(query.replace("@", "(SELECT * FROM plain LIMIT 6000) AS unpruned")));
    }
  }

  private static String condition(Random random) {
    String column = List.of("shop", "item", "weight", "wide", "code").get(random.nextInt(5));
    List<String> values =
        random
            .ints(random.nextBoolean() ? 2 : 40, -3, 9)
            .mapToObj(each ->
                switch (column) {
                  case "shop" -> "'shop" + each + "'";
                  case "code" -> "'k" + each + "'";
                  default -> String.valueOf(each * each * each);
                })
            .toList();
    String first = values.getFirst();
    String test =
        switch (random.nextInt(7)) {
          case 0 -> "@ = " + first;
          case 1 -> "@ < " + first;
          case 2 -> "@ BETWEEN " + first + " AND " + values.getLast();
          case 3 -> "@ IN (" + String.join(", ", values) + ")";
          case 4 -> "@ IS NULL";
          case 5 -> "@ IS NULL OR @ > " + first;
          default -> first.startsWith("'") ? "@ LIKE " + first + " || '%'" : "-@ IN (0, 1, -8)";
        };
    return (random.nextInt(4) == 0 ? "NOT (" : "(") + test.replace("@", column) + ")";
  }

  @Test
  void isKeptAndShown() {
    run("CREATE TABLE t (ts DATE, a INT, b TEXT, c INT) WITH (sort_key = 'B, ts, a', time = 'ts')");
    close();
    open();
    assertThat(run("DESCRIBE t").stream().map(row -> row.get(2)))
        .containsExactly("time, sort key 2", "sort key 3", "sort key 1", null);
    assertThat(run("EXPLAIN SELECT c FROM t WHERE b = 'x'").toString())
        .contains("sorted by b, ts, a; seeks by b");
  }

  @Test
  void followsATableThatIsMadeAnew() {
    for (String key : List.of("n", "code")) {
      run("DROP TABLE IF EXISTS t");
      run("CREATE TABLE t WITH (sort_key = " + key + ") AS SELECT * FROM plain LIMIT 0");
      run("INSERT INTO t SELECT * FROM plain");
      assertThat(run("SELECT count(*) FROM t WHERE code >= 'k9' AND n < 1000"))
          .hasToString("[[111]]");
    }
  }

  @Test
  void comesFromALoadAndSurvivesWidening() throws IOException {
    Path first = Files.writeString(folder.resolve("1.csv"), "user,price\nann,3\nbo,1\nann,2\n");
    Path second = Files.writeString(folder.resolve("2.csv"), "user,price\ncy,2.5\ncy,0.5\n");
    LoadRequest request = LoadRequest.of("t", first).withSortKey(List.of("price"));
    assertThat(galena.load(request, LoadProgress.SILENT).lines())
        .contains("Entity: none, because the table has a sort key.", "Sort key: price.");
    galena.load(LoadRequest.of("t", second), LoadProgress.SILENT);
    assertThat(run("SELECT price FROM t WHERE price < 2.6"))
        .hasToString("[[1.0], [2.0], [0.5], [2.5]]");
    LoadRequest other = request.withSortKey(List.of("user")).withAgain(true);
    assertThat(assertThrows(GalenaException.class, () -> galena.load(other, LoadProgress.SILENT)))
        .hasMessageContaining("exists with --sort-key price");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          sort_key = 'name, idd'         | 42703 | Did you mean id?
          sort_key = (id, name, ID)      | 42701 | names column id twice
          sort_key = 'id,'               | 22023 | one name is empty
          sort_key = ''                  | 22023 | one name is empty
          sort_key = tags                | 42804 | cannot be the sort key
          sort_key = span                | 42804 | cannot be the sort key
          sort_key = id, entity = name   | 22023 | cannot have a sort key too
          entity = (id, name)            | 22023 | takes one value
          """)
  void refusesABadDeclaration(String options, String code, String words) {
    String sql =
        "CREATE TABLE t (id INT, name TEXT, tags TEXT[], span INTERVAL) WITH (" + options + ")";
    GalenaException failure = assertThrows(GalenaException.class, () -> run(sql));
    assertThat(failure).hasMessageContaining(words);
    assertThat(failure.state().code()).isEqualTo(code);
  }
}
