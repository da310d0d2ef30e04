package dev.galena.corpus;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.galena.Galena;
import dev.galena.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/// Random queries on random tables, in every [Mode], against DuckDB. For a longer or another run,
/// set `galena.seed`, `galena.rounds` and `galena.queries` (for each round). `galena.keep` names a
/// folder for each round's CREATE and INSERT statements.
class RandomQueryTest {
  private static final long SEED = Long.getLong("galena.seed", 1);
  private static final int ROUNDS = Integer.getInteger("galena.rounds", 2);
  private static final int QUERIES = Integer.getInteger("galena.queries", 120);
  private static final int MOST_REPORTED = 12;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> smallTables() {
    return rounds(ROUNDS, seed -> check(seed, 60, QUERIES, EnumSet.allOf(Mode.class)));
  }

  /// Large enough for several blocks in a segment, and for indexes to pay.
  @TestFactory
  Stream<DynamicTest> largerTables() {
    Set<Mode> modes = EnumSet.of(Mode.NORMAL, Mode.NO_ENTITY);
    return rounds(
        ROUNDS / 2,
        seed -> check(seed, Integer.getInteger("galena.rows", 3000), QUERIES / 2, modes));
  }

  @TestFactory
  Stream<DynamicTest> manyJoinedTables() {
    Set<Mode> modes = EnumSet.of(Mode.NORMAL, Mode.TINY_MEMORY);
    return rounds(
        ROUNDS / 2,
        seed -> {
          RandomJoins joins = new RandomJoins(seed);
          check(seed, 1500, joins.statements(), joins::next, QUERIES, modes);
        });
  }

  private interface Round {
    void run(long seed) throws Exception;
  }

  private static Stream<DynamicTest> rounds(int count, Round round) {
    return LongStream.range(SEED, SEED + count)
        .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> round.run(seed)));
  }

  private void check(long seed, int rows, int count, Set<Mode> modes)
      throws SQLException, IOException {
    RandomTables tables = new RandomTables(seed, rows);
    check(seed, rows, tables.statements(), new RandomQueries(seed, tables)::next, count, modes);
  }

  private void check(
      long seed, int rows, List<String> setup, Supplier<String> queries, int count, Set<Mode> modes)
      throws SQLException, IOException {
    if (System.getProperty("galena.keep") != null) {
      Files.writeString(
          Path.of(System.getProperty("galena.keep"), seed + "-" + rows + ".sql"),
          String.join(";\n", setup) + ";\n");
    }
    Map<String, Answer> answers = askDuckDb(setup, Stream.generate(queries).limit(count).toList());
    assertTrue(answers.size() >= count * 0.8, "DuckDB answered only " + answers.size());
    Map<String, String> faults =
        new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(sql -> sql));
    for (Mode mode : modes) {
      try (Galena galena = mode.open(folder.resolve(seed + "-" + rows))) {
        setup.forEach(sql -> galena.session().execute(mode.adapt(sql)).close());
        answers.forEach((sql, expected) -> {
          String difference = expected.differenceFrom(galena.session(), sql);
          if (difference == null && mode == Mode.NORMAL && sql.hashCode() % 8 == 0) {
            difference = asView(galena.session(), sql, expected);
          }
          if (difference != null) {
            faults.merge(sql, difference + "\n  in " + mode, (first, _) -> first + " " + mode);
          }
        });
      }
    }
    assertTrue(
        faults.isEmpty(),
        () ->
            faults.entrySet().stream()
                .limit(MOST_REPORTED)
                .map(fault -> fault.getKey() + "\n  " + fault.getValue())
                .collect(
                    Collectors.joining(
                        "\n",
                        "%d faults with seed %d and %d rows:\n"
                            .formatted(faults.size(), seed, rows),
                        "")));
  }

  private static String asView(Session session, String sql, Answer expected) {
    String difference = Answer.of(List.of()).differenceFrom(session, "CREATE VIEW asked AS " + sql);
    if (difference == null) {
      difference = expected.differenceFrom(session, "SELECT * FROM asked");
      session.execute("DROP VIEW asked").close();
    }
    return difference == null ? null : "as a view, " + difference;
  }

  /// Leaves out the queries that DuckDB refuses.
  static Map<String, Answer> askDuckDb(List<String> setup, List<String> queries)
      throws SQLException {
    Map<String, Answer> answers = new LinkedHashMap<>();
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
      execute(
          duckDb,
          "SET autoinstall_known_extensions = false; SET threads = 1; SET memory_limit = '1GB'");
      execute(
          duckDb, "SET integer_division = true; SET TimeZone = 'UTC'; SET Calendar = 'gregorian'");
      for (String sql : setup) {
        execute(duckDb, Mode.withoutOptions(sql));
      }
      for (String sql : queries) {
        ask(duckDb, sql).ifPresent(answer -> answers.put(sql, answer));
      }
    }
    return answers;
  }

  private static Optional<Answer> ask(Connection duckDb, String sql) {
    try (Statement statement = duckDb.createStatement();
        ResultSet result =
            statement.executeQuery("SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (" + sql + ")")) {
      int width = result.getMetaData().getColumnCount();
      List<List<String>> rows = new ArrayList<>();
      while (result.next()) {
        List<String> row = new ArrayList<>();
        while (row.size() < width) {
          row.add(result.getString(row.size() + 1));
        }
        rows.add(row);
      }
      return Optional.of(Answer.of(rows));
    } catch (SQLException _) {
      return Optional.empty();
    }
  }

  private static void execute(Connection duckDb, String sql) throws SQLException {
    try (Statement statement = duckDb.createStatement()) {
      statement.execute(sql);
    }
  }
}
