package dev.galena.cli;

import static dev.galena.cli.GalenaProcess.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.Galena;
import dev.galena.Result;
import dev.galena.cli.GalenaProcess.Outcome;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DurabilityTest {
  private static final long FIRST_ROWS = 20_000;

  @TempDir Path folder;

  @BeforeEach
  void loadFirstRows() throws IOException {
    try (Galena galena = Galena.open(folder.resolve("data"))) {
      galena.load(LoadRequest.of("events", sample(FIRST_ROWS)), LoadProgress.SILENT);
    }
  }

  @Test
  void aKilledLoadLeavesTheTableAsBeforeOrAfter() throws Exception {
    long more = 200_000;
    Set<File> before = Set.copyOf(segmentFiles());
    try (GalenaProcess load =
        GalenaProcess.start(folder, "load", "events", sample(more).toString())) {
      load.await(() -> !before.containsAll(segmentFiles()));
    }

    assertThat(countSoundRows()).isIn(FIRST_ROWS, FIRST_ROWS + more);
    // Whether or not the first try committed, the table then holds the file once.
    run(folder, "load", "events", sample(more).toString()).successfulOutput();
    assertThat(countSoundRows()).isEqualTo(FIRST_ROWS + more);
  }

  @Test
  void twoLoadsAtOnceEachAddAllTheirRowsOrSayWhyNot() throws Exception {
    long expected = FIRST_ROWS;
    List<Long> sizes = List.of(60_000L, 70_000L);
    List<Path> files = List.of(sample(sizes.get(0)), sample(sizes.get(1)));
    try (GalenaProcess first =
            GalenaProcess.start(folder, "load", "events", files.get(0).toString());
        GalenaProcess second =
            GalenaProcess.start(folder, "load", "events", files.get(1).toString())) {
      List<Outcome> outcomes = List.of(first.finish(), second.finish());
      for (int load = 0; load < outcomes.size(); load++) {
        if (outcomes.get(load).status() == 0) {
          expected += sizes.get(load);
        } else {
          assertThat(outcomes.get(load).err()).containsPattern("ERROR (55006|40001)");
        }
      }
    }

    assertThat(countSoundRows()).isEqualTo(expected).isGreaterThan(FIRST_ROWS);
  }

  @Test
  void aDamagedByteIsAnErrorThatNamesTheFile() throws Exception {
    File largest =
        segmentFiles().stream().max(Comparator.comparingLong(File::length)).orElseThrow();
    byte[] bytes = Files.readAllBytes(largest.toPath());
    bytes[bytes.length / 2] ^= 1;
    Files.write(largest.toPath(), bytes);

    for (Outcome outcome :
        List.of(run(folder, "check"), run(folder, "sql", "SELECT * FROM events"))) {
      assertThat(outcome.err()).startsWith("ERROR XX001").contains(largest.getName());
      assertThat(outcome.status()).isEqualTo(1);
    }
  }

  private Path sample(long rows) throws IOException {
    Path file = folder.resolve(rows + ".csv");
    if (!Files.exists(file)) {
      SampleEvents.writeCsv(file, Math.toIntExact(rows));
    }
    return file;
  }

  private long countSoundRows() {
    try (Galena galena = Galena.open(folder.resolve("data"));
        Result count = galena.session().execute("SELECT count(device_id) FROM events")) {
      assertThat(galena.check().problems()).isEmpty();
      return (Long) count.rows().getFirst().getFirst();
    }
  }

  private List<File> segmentFiles() {
    return filesIn(folder.resolve("data").toFile())
        .filter(file -> file.getName().endsWith(".seg"))
        .toList();
  }

  /// Unlike `Files.walk`, this does not mind files that vanish meanwhile.
  private static Stream<File> filesIn(File file) {
    File[] children = file.listFiles();
    return children == null
        ? Stream.of(file)
        : Arrays.stream(children).flatMap(DurabilityTest::filesIn);
  }
}
