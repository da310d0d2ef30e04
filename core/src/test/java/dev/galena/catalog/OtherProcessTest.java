package dev.galena.catalog;

import static dev.galena.catalog.Events.append;
import static dev.galena.catalog.Events.assertRefused;
import static dev.galena.catalog.Events.assertTidy;
import static dev.galena.catalog.Events.files;
import static dev.galena.catalog.Events.list;
import static dev.galena.catalog.Events.open;
import static dev.galena.catalog.Events.read;
import static dev.galena.catalog.Events.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.Cancellation;
import dev.galena.base.SqlState;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/// Shares a folder with a second JVM, which obeys one command a line.
@Timeout(120)
final class OtherProcessTest {
  private static final int TURNS = 20;

  @TempDir Path directory;
  private Process other;

  static final class Other {
    private Other() {}

    static void main(String[] arguments) throws IOException {
      Catalog catalog = open(Path.of(arguments[0]));
      BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String command = commands.readLine(); command != null; command = commands.readLine()) {
        switch (command) {
          case "append" -> appendInTurns(catalog);
          case "drop" -> Events.drop(catalog);
          default -> {
            Events.add(catalog.begin(), 1000, 1010);
            Files.writeString(catalog.spillDirectory().resolve("run"), "rows");
          }
        }
        System.out.println("done");
      }
    }
  }

  /// Each commit continues the rows where the last commit of any process left them.
  private static void appendInTurns(Catalog catalog) {
    for (int turn = 0; turn < TURNS; turn++) {
      try (Transaction change = catalog.begin()) {
        int rows = (int) change.base().table("events").rows();
        Events.add(change, rows, rows + 2);
        change.commit();
      }
    }
  }

  private void start() throws IOException {
    other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "-Xmx128m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Other.class.getName(),
                directory.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  @AfterEach
  void kill() {
    other.destroyForcibly().onExit().join();
  }

  private void send(String command) throws IOException {
    other.outputWriter().append(command).append('\n').flush();
  }

  private void awaitDone() throws IOException {
    assertThat(other.inputReader().readLine()).isEqualTo("done");
  }

  @Test
  void writersTakeTurnsAndReadersKeepTheirFiles() throws IOException {
    start();
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 2);
      send("append");
      appendInTurns(catalog);
      awaitDone();
      try (Snapshot unread = catalog.snapshot()) {
        // Closing a second opening must not give up this process's locks.
        open(directory).close();
        send("drop");
        awaitDone();
        assertThat(read(catalog)).isEmpty();
        assertThat(read(unread)).isEqualTo(rows(0, 2 + 4 * TURNS));
      }
      assertThat(files(directory)).isEmpty();
    }
  }

  @Test
  void aKilledWriterLeavesNoTrace() throws IOException {
    start();
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 10);
      send("begin");
      awaitDone();
      List<Path> duringLoad = files(directory);
      open(directory).close();
      assertThat(files(directory)).isEqualTo(duringLoad).hasSize(3);
      assertThat(list(directory.resolve("spill"))).hasSize(1);
      assertThat(read(catalog)).isEqualTo(rows(0, 10));
      Cancellation cancelled = new Cancellation();
      cancelled.cancel();
      assertRefused(SqlState.QUERY_CANCELED, "cancelled", () -> catalog.begin(cancelled));

      kill();
      append(catalog, 10, 20);
      assertThat(read(catalog)).isEqualTo(rows(0, 20));
      assertThat(list(directory.resolve("spill"))).isEmpty();
      assertTidy(catalog, directory);
    }
  }
}
