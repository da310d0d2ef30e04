package dev.galena.catalog;

import static dev.galena.catalog.Events.append;
import static dev.galena.catalog.Events.assertTidy;
import static dev.galena.catalog.Events.open;
import static dev.galena.catalog.Events.read;
import static dev.galena.catalog.Events.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.GalenaException;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import dev.galena.catalog.FailingStore.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Fails each step of a change in turn.
final class FailureTest {
  @TempDir Path directory;

  @Test
  void aCommitHappensWhollyOrNotAtAll() throws IOException {
    Path original = directory.resolve("original");
    try (Catalog catalog = open(original)) {
      append(catalog, 0, 10);
    }
    for (Fault fault : Fault.values()) {
      int step = 0;
      while (failsAt(step, fault, copy(original, directory.resolve(fault + "-" + step)))) {
        step++;
      }
      assertThat(step).isGreaterThan(20);
    }
  }

  /// Returns whether the change has as many steps.
  private static boolean failsAt(int step, Fault fault, Path folder) throws IOException {
    FailingStore disk = new FailingStore(folder);
    boolean committed;
    try (Catalog catalog = Catalog.open(folder, Settings.defaults(), disk.store())) {
      disk.failAt(step, fault);
      committed = replaceRows(catalog);
      if (fault != Fault.FOR_GOOD && disk.hasFailed()) {
        assertBeforeOrAfter(catalog, committed);
      }
    }
    disk.losePower();
    try (Catalog catalog = open(folder)) {
      assertBeforeOrAfter(catalog, committed);
      assertTidy(catalog, folder);
    }
    return disk.hasFailed();
  }

  private static boolean replaceRows(Catalog catalog) {
    try (Transaction change = catalog.begin()) {
      change.removeSegment("events", change.base().table("events").segments().getFirst());
      Events.add(change, 5, 30);
      change.putToken("events", "file", "held");
      change.commit();
      return true;
    } catch (GalenaException failure) {
      assertThat(failure.state()).as("%s", failure).isEqualTo(SqlState.DISK_FULL);
      assertThat(failure).hasMessageStartingWith("The disk is full");
      return false;
    }
  }

  private static void assertBeforeOrAfter(Catalog catalog, boolean committed) {
    try (Transaction change = catalog.begin()) {
      boolean isAfter = committed || change.base().version() == 2;
      assertThat(read(change.base())).isEqualTo(isAfter ? rows(5, 30) : rows(0, 10));
      assertThat(change.tokens("events")).isEqualTo(isAfter ? Map.of("file", "held") : Map.of());
    }
  }

  @Test
  void aFolderWhoseMakingFailedCanBeMadeAgain() {
    boolean failed = true;
    for (int step = 0; failed; step += step < 12 ? 1 : 3) {
      Path folder = directory.resolve("step-" + step);
      FailingStore disk = new FailingStore(folder);
      disk.failAt(step, Fault.FOR_GOOD);
      try {
        Catalog.open(folder, Settings.defaults(), disk.store()).close();
      } catch (GalenaException failure) {
        assertThat(failure.state()).as("%s", failure).isEqualTo(SqlState.DISK_FULL);
      }
      failed = disk.hasFailed();
      try (Catalog catalog = open(folder)) {
        assertThat(catalog.check()).isEqualTo(new CheckReport(0, 0, 0, 0, 0, List.of()));
      }
    }
  }

  private static Path copy(Path from, Path to) throws IOException {
    try (Stream<Path> paths = Files.walk(from)) {
      for (Path path : paths.toList()) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
    }
    return to;
  }
}
