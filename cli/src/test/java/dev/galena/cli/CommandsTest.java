package dev.galena.cli;

import static dev.galena.cli.GalenaProcess.run;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.galena.cli.GalenaProcess.Outcome;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  @TempDir Path folder;

  @Test
  void loadsAFileOnceAndPrintsATable() throws Exception {
    Path file = folder.resolve("towns.csv");
    Files.writeString(file, "town,people\n北京,21000000\n\"two\nlines\",\n\033[2J,5\n");

    assertThat(run(folder, "load", "towns", file.toString()).successfulOutput()).contains("3 rows");
    assertThat(run(folder, "load", "towns", file.toString()).successfulOutput())
        .contains("--again");
    Outcome table = run(folder, "sql", "-- A comment first\nSELECT * FROM towns ORDER BY town");

    assertThat(table.err()).isEmpty();
    assertThat(table.successfulOutput())
        .isEqualTo(
            """
            town    |   people
            --------+---------
            \\x1b[2J |        5
            two     |     NULL
            lines   |        \s
            北京    | 21000000
            """);
  }

  @Test
  void aScriptStopsAtItsFirstFailure() throws Exception {
    try (GalenaProcess galena = GalenaProcess.start(folder, "sql", "--format", "csv")) {
      galena.type(
          """
          \uFEFFCREATE TABLE t (a VARCHAR);
          INSERT INTO t VALUES ('x;y'); -- not; a statement
          SELECT a FROM t;
          SELECT b FROM t;
          SELECT 'unreached';
          """);
      Outcome outcome = galena.finish();

      assertThat(outcome.out()).isEqualTo("a\nx;y\n");
      assertThat(outcome.err())
          .startsWith("ERROR 42703: ")
          .contains("starts on line 4 of the script");
      assertThat(outcome.status()).isEqualTo(1);
    }
  }

  @Test
  void wrongUsageCreatesNothing() throws Exception {
    assertThat(run(folder, "sql", "--formt").status()).isEqualTo(2);
    assertThat(run(folder, "check").err()).contains("There is no data folder");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void aQueryInTheWrongFolderSaysThatItIsEmpty() throws Exception {
    assertThat(run(folder, "sql", "TABLE edits").err()).contains("has no tables yet");
  }

  @Test
  void theDemoServesItsEventsTwiceInARow() throws Exception {
    for (int round = 0; round < 2; round++) {
      try (GalenaProcess demo =
              GalenaProcess.start(folder, "demo", "--rows", "5000", "--http-port", "0");
          HttpClient client = HttpClient.newHttpClient()) {
        demo.await(() -> Files.readString(demo.err()).contains("stops it"));
        String address =
            Files.readString(demo.err()).replaceFirst("(?s).*listening on (\\S+).*", "$1");
        HttpRequest request =
            HttpRequest.newBuilder(URI.create(address + "/sql?format=csv"))
                .POST(BodyPublishers.ofString("SELECT count(*) AS n FROM demo_events"))
                .build();

        assertThat(client.send(request, BodyHandlers.ofString()).body()).isEqualTo("n\n5000\n");
      }
    }
  }

  @Test
  void theRehearsalSucceeds() throws Exception {
    var command = GalenaProcess.command(folder);
    command.set(command.indexOf(Main.class.getName()), Rehearsal.class.getName());
    command.add(1, "--add-modules=jdk.incubator.vector");
    try (GalenaProcess rehearsal = GalenaProcess.start(folder, new ProcessBuilder(command))) {
      assertThat(rehearsal.finish().successfulOutput()).contains("No damage found");
    }
  }

  /// The program `script` gives the shell a terminal.
  @Test
  @EnabledOnOs(OS.LINUX)
  void theShellCompletesNamesSpansLinesAndKeepsHistory() throws Exception {
    assumeTrue(Files.exists(Path.of("/usr/bin/script")) || System.getenv("CI") != null);
    String sql = GalenaProcess.command(folder, "sql").stream().collect(joining("' '", "'", "'"));
    var terminal =
        new ProcessBuilder("script", "-qefc", "stty cols 120 rows 40; exec " + sql, "/dev/null");
    terminal.environment().put("TERM", "vt100");
    try (GalenaProcess shell = GalenaProcess.start(folder, terminal)) {
      enter(shell, "", "galena>");
      enter(shell, "CREATE TABLE planets AS SELECT 6 AS diameter;\r", "rows scanned)");
      enter(shell, "\\dt\r", "SHOW TABLES;");
      enter(shell, "SELECT 1 / 0;\r", "ERROR 22012");
      enter(shell, "SELECT 7 * diam\t AS answer, ';\r' FROM plan\t;\r", "42 | ;");
      shell.type("\\q\r");
      shell.process().waitFor();

      assertThat(shell.finish().status()).isZero();
      assertThat(folder.resolve(".galena_history")).content().contains("7 * diameter");
    }
  }

  /// Types, then waits for the reply and for the prompt after it.
  private static void enter(GalenaProcess shell, String keys, String reply) throws Exception {
    shell.type(keys);
    shell.await(() -> {
      String screen = Files.readString(shell.out());
      return screen.contains(reply) && screen.lastIndexOf("galena>") >= screen.indexOf(reply);
    });
  }
}
