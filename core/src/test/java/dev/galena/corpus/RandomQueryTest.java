package dev.galena.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/// Random queries on random tables, against DuckDB. `docs/testing.md` explains the properties.
class RandomQueryTest {
  private static final long SEED = Long.getLong("galena.seed", 1);
  private static final int ROUNDS = Integer.getInteger("galena.rounds", 2);
  private static final int QUERIES = Integer.getInteger("galena.queries", 100);
  private static final boolean ROTATE = Boolean.getBoolean("galena.rotate");
  private static final String KEEP = System.getProperty("galena.keep");
  private static final int MOST_REPORTED = 12;

  /// Those that are quick on thousands of rows.
  private static final List<Mode> QUICK_MODES =
      List.of(Mode.NORMAL, Mode.NO_ENTITY, Mode.SORT_KEY, Mode.TINY_MEMORY);

  private static final Set<String> agreed = new HashSet<>();
  private static final Map<String, Integer> counts = new TreeMap<>();

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> smallTables() {
    return rounds("small", 1, QUERIES, List.of(Mode.values()), seed -> general(seed, 60));
  }

  /// Large enough for several blocks in a segment, and for indexes to pay.
  @TestFactory
  Stream<DynamicTest> largerTables() {
    return fewerRounds(
        "larger", 24, seed -> general(seed, Integer.getInteger("galena.rows", 3000)));
  }

  @TestFactory
  Stream<DynamicTest> manyJoinedTables() {
    return fewerRounds("joins", 12, RandomJoins::new);
  }

  @TestFactory
  Stream<DynamicTest> indexedArraysAndJson() {
    return fewerRounds("nested", 8, seed -> new RandomNested(seed, 1500));
  }

  @Test
  void generatesEveryFeature() {
    Generator generator = general(1, 60);
    assertThat(
            Stream.generate(generator::next)
                .limit(3000)
                .map(Spelling::forGalena)
                .flatMap(Feature::in)
                .distinct())
        .containsExactlyInAnyOrder(Feature.values());
  }

  @AfterAll
  static void printCounts() {
    System.out.printf(
        Locale.ROOT, "%,d distinct queries agree with DuckDB: %s%n", agreed.size(), counts);
  }

  private static Generator general(long seed, int rows) {
    return new RandomQueries(seed, new RandomTables(seed, rows));
  }

  private Stream<DynamicTest> fewerRounds(
      String kind, int step, LongFunction<Generator> generators) {
    return rounds(kind, step, QUERIES / 2, QUICK_MODES, generators);
  }

  /// One for every `step` seeds, counted from 1, so a run in pieces has the rounds of the whole.
  private Stream<DynamicTest> rounds(
      String kind, int step, int queries, List<Mode> modes, LongFunction<Generator> generators) {
    return LongStream.range(SEED, SEED + ROUNDS)
        .filter(seed -> (seed - 1) % step == 0)
        .mapToObj(seed -> {
          String name = kind + "-" + seed;
          List<Mode> chosen =
              ROTATE ? List.of(modes.get(Math.floorMod(seed / step, modes.size()))) : modes;
          return DynamicTest.dynamicTest(
              name, () -> check(name, generators.apply(seed), queries, chosen));
        });
  }

  private void check(String name, Generator generator, int queries, List<Mode> modes)
      throws SQLException, IOException {
    Trial trial = new Trial(generator, queries, modes, folder.resolve(name));
    count(trial);
    if (KEEP != null) {
      keep(name + ".setup.sql", trial.setup);
      keep(name + ".agreed.sql", trial.agreed.keySet());
      keep(name + ".disputed.sql", trial.disputed);
      keep(name + ".faults.sql", trial.faults.keySet());
    }
    assertTrue(
        trial.faults.isEmpty(),
        () -> trial.faults.size() + " faults in " + name + ":\n" + report(trial.faults));
    assertTrue(
        trial.refused.size() <= queries / 5, () -> "DuckDB refused:\n" + report(trial.refused));
  }

  private static void count(Trial trial) {
    counts.merge("faults", trial.faults.size(), Integer::sum);
    counts.merge("left out as DuckDB refuses them", trial.refused.size(), Integer::sum);
    counts.merge("left out as DuckDB has two answers", trial.disputed.size(), Integer::sum);
    trial.agreed.forEach((marked, answer) -> {
      String sql = Spelling.forGalena(marked);
      if (agreed.add(sql)) {
        Stream.concat(Feature.in(sql), Stream.of(Trial.Form.of(marked)))
            .forEach(shown -> counts.merge(shown.toString(), 1, Integer::sum));
        counts.merge("with rows", answer.rows().isEmpty() ? 0 : 1, Integer::sum);
      }
    });
  }

  private static void keep(String file, Collection<String> statements) throws IOException {
    Files.write(
        Path.of(KEEP, file),
        statements.stream().map(sql -> Spelling.forGalena(sql) + ";").toList());
  }

  private static String report(Map<String, String> problems) {
    return problems.entrySet().stream()
        .limit(MOST_REPORTED)
        .map(problem -> Spelling.forGalena(problem.getKey()) + "\n  " + problem.getValue())
        .collect(Collectors.joining("\n"));
  }
}
