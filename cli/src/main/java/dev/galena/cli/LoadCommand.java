package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.base.Names;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadReport;
import dev.galena.ingest.LoadRequest;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "load",
    description = "Create a table from files, or append them to it, all or nothing.")
final class LoadCommand implements Runnable {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "TABLE", description = "The table's name.")
  String table = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "CSV, TSV or JSON Lines, plain or gzipped, or Parquet.")
  List<Path> files = List.of();

  @Option(
      names = "--time",
      paramLabel = "COLUMN",
      description = "A new table's time column, or none (default: chosen from the data).")
  @Nullable String time;

  @Option(
      names = "--entity",
      paramLabel = "COLUMN",
      description =
          "A new table's device, user or customer, or none (default: chosen from the data).")
  @Nullable String entity;

  @Option(
      names = "--sort-key",
      paramLabel = "COLUMN[,COLUMN...]",
      description = "Sort a new table by these columns, for filters on them. It has no entity.")
  @Nullable String sortKey;

  @Option(names = "--again", description = "Load even the files that the table already holds.")
  boolean again;

  @Override
  public void run() {
    try (Galena galena = main.open()) {
      List<String> key = sortKey == null ? List.of() : Names.split(sortKey);
      load(galena, new LoadRequest(table, files, time, entity, key, again));
    }
  }

  static void load(Galena galena, LoadRequest request) {
    LoadReport report;
    try (var bar = new ProgressBar()) {
      report = galena.load(request, ProgressBar.ON_TERMINAL ? bar : LoadProgress.SILENT);
    }
    Output.printLines(report.lines());
  }
}
