package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.CheckReport;
import java.nio.file.Files;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(name = "check", description = "Verify every stored byte.")
final class CheckCommand implements Runnable {
  @ParentCommand Main main;

  @Override
  public void run() {
    // Opening would create the folder, and a mistyped name would pass.
    if (!Files.isDirectory(main.data)) {
      throw new GalenaException(
          SqlState.UNDEFINED_FILE,
          "There is no data folder " + main.data + ". Name it with --data.");
    }
    CheckReport report;
    try (Galena galena = main.open()) {
      report = galena.check();
    }
    if (!report.isSound()) {
      var message = new StringBuilder("The data folder " + main.data + " is damaged.");
      report.problems().forEach(problem -> message.append('\n').append(problem.message()));
      throw new GalenaException(SqlState.DATA_CORRUPTED, message.toString());
    }
    System.out.printf(
        Locale.ROOT,
        "No damage found. Tables: %,d, segments: %,d, rows: %,d, bytes: %,d.%n",
        report.tables(),
        report.segments(),
        report.rows(),
        report.bytes());
  }
}
