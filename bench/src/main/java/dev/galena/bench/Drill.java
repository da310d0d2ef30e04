package dev.galena.bench;

import dev.galena.bench.Engine.Client;
import dev.galena.bench.Engine.QueryFailure;
import dev.galena.bench.Engine.Run;
import dev.galena.bench.Workload.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// The command behind `bench/drill`.
@Command(
    name = "bench/drill",
    description = "Runs heavy queries in little memory, checks their answers, and cancels them.",
    showDefaultValues = true,
    sortOptions = false)
public final class Drill implements Callable<Integer> {
  private static final double MOST_CANCEL_MILLIS = 100;

  @Mixin RunOptions options = new RunOptions();

  @Option(names = "--memory", description = "Galena's budget.")
  String memory = "256MB";

  @Option(names = "--ways", split = ",", description = "The ways to cancel.")
  Set<Interruption> ways = EnumSet.allOf(Interruption.class);

  @Option(names = "--moments", description = "How often each way cancels each query.")
  int moments = 2;

  private final List<String> faults = new ArrayList<>();

  private Drill() {}

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Drill()).setCaseInsensitiveEnumValuesAllowed(true).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    Workload workload = RunOptions.workload("events");
    List<Query> queries = options.chosen(workload.queries("heavy.sql"));
    Dataset dataset = options.dataset(workload);
    Measurements expected = answersOfDuckDb(dataset, queries);

    var galena = new GalenaEngine(options.launcher, memory);
    Path database = dataset.database("galena-drill");
    dataset.load("galena-drill", galena, false);
    try (GalenaEngine.Server server = galena.start(dataset, database)) {
      var target = new Interruption.Target(galena, database, server.endpoint());
      for (Query query : queries) {
        try {
          drill(query, expected.bestRun(query).orElseThrow(), server, target);
        } catch (QueryFailure failure) {
          faults.add(query.name() + ": " + failure.getMessage());
        }
      }
    }
    try (Stream<Path> files = Files.walk(database.resolve("spill"))) {
      files.filter(Files::isRegularFile).forEach(file -> faults.add(file + " was left behind"));
    }
    faults.forEach(fault -> System.out.println("FAULT in " + fault));
    return faults.isEmpty() ? 0 : 1;
  }

  private static Measurements answersOfDuckDb(Dataset dataset, List<Query> queries)
      throws Exception {
    String label = Contender.DUCKDB.label();
    Engine duckDb = new DuckDbEngine();
    Measurements known = dataset.load(label, duckDb, false);
    try (Client client = duckDb.start(dataset, dataset.database(label))) {
      for (Query query : queries) {
        if (known.bestRun(query).isEmpty()) {
          known.bestRuns().put(query.sql(), client.run(query.sql()));
          known.write(dataset.figures(label));
        }
      }
    }
    return known;
  }

  private void drill(Query query, Run expected, Client server, Interruption.Target target)
      throws IOException, InterruptedException, QueryFailure {
    Run run = server.run(query.sql());
    Optional<String> difference = Answers.difference(expected.rows(), run.rows());
    difference.ifPresent(text -> faults.add(query.name() + ": " + text));
    System.out.printf(
        Locale.ROOT,
        "%-24s %s in %.1f s (DuckDB, with 6 GB: %.1f s)%n",
        query.name(),
        difference.isEmpty() ? "right" : "WRONG",
        run.millis() / 1000,
        expected.millis() / 1000);

    // The ways take turns at moments that are spread evenly over the run, so all its phases are
    // met.
    List<Interruption> turns = List.copyOf(ways);
    int count = moments * turns.size();
    for (int turn = 0; turn < count; turn++) {
      Interruption way = turns.get(turn % turns.size());
      long after = Math.round(run.millis() * (turn + 0.5) / count);
      OptionalDouble delay = way.measure(target, query.sql(), after);
      String outcome =
          String.format(Locale.ROOT, "%s at %,d ms: ", way.name().toLowerCase(Locale.ROOT), after)
              + (delay.isEmpty()
                  ? "it had ended"
                  : "stopped " + Math.round(delay.getAsDouble()) + " ms later");
      System.out.println("  " + outcome);
      if (delay.orElse(0) > MOST_CANCEL_MILLIS) {
        faults.add(query.name() + ", " + outcome);
      }
    }
  }
}
