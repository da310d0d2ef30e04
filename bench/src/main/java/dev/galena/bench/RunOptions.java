package dev.galena.bench;

import dev.galena.bench.Workload.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/// The options that the benchmark and the drill share: which data, which queries, which Galena.
final class RunOptions {
  private static final Path CHECKOUT = Path.of(System.getProperty("galena.home", "."));

  @Option(names = "--rows", description = "About how many rows to generate, if not the usual.")
  Optional<Long> rows = Optional.empty();

  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Queries with a match in their name.")
  Pattern only = Pattern.compile(".*");

  @Option(names = "--dir", description = "Where files, databases and figures are kept and reused.")
  Path dir = CHECKOUT.resolve("target/bench-data");

  @Option(names = "--galena", description = "The command that runs Galena.")
  Path launcher = CHECKOUT.resolve("bin/galena");

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  /// @param name a folder in `bench/workloads`, or a path
  static Workload workload(String name) {
    return new Workload(CHECKOUT.resolve("bench/workloads").resolve(name));
  }

  List<Query> chosen(List<Query> queries) {
    return queries.stream().filter(query -> only.matcher(query.name()).find()).toList();
  }

  Dataset dataset(Workload workload) throws Exception {
    Path folder = dir.toAbsolutePath().resolve(workload.folder().getFileName());
    return Dataset.prepare(workload, rows.isPresent() ? rows.get() : workload.usualRows(), folder);
  }
}
