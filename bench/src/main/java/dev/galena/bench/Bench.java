package dev.galena.bench;

import dev.galena.bench.Engine.Client;
import dev.galena.bench.Engine.QueryFailure;
import dev.galena.bench.Engine.Run;
import dev.galena.bench.Workload.Query;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// The command behind `bench/run`.
@Command(
    name = "bench/run",
    description = "Times a workload on Galena, DuckDB and ClickHouse, and checks every answer.",
    showDefaultValues = true,
    sortOptions = false)
public final class Bench implements Callable<Integer> {
  private static final int WARM_UP_RUNS = 4;
  private static final int TIMED_RUNS = 3;

  @Mixin RunOptions options = new RunOptions();

  @Option(names = "--workload", description = "A folder in bench/workloads, or a path.")
  String workloadName = "events";

  @Option(
      names = "--engines",
      split = ",",
      description = "The engines to time. The others show their last figures.")
  Set<Contender> engines = EnumSet.allOf(Contender.class);

  @Option(
      names = "--reload",
      split = ",",
      arity = "0..*",
      description = "The engines to load even if they are loaded. Without a value: none.")
  Set<Contender> reload = EnumSet.of(Contender.GALENA);

  private Bench() {}

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    Workload workload = RunOptions.workload(workloadName);
    List<Query> queries = options.chosen(workload.queries("queries.sql"));
    Dataset dataset = options.dataset(workload);

    Map<Contender, Measurements> measurements = new EnumMap<>(Contender.class);
    for (Contender contender : Contender.values()) {
      if (engines.contains(contender) && workload.runsOn(contender)) {
        measurements.put(contender, measure(contender, dataset, queries));
      } else {
        Measurements.read(dataset.figures(contender.label()))
            .ifPresent(earlier -> measurements.put(contender, earlier));
      }
    }

    var report = new Report(queries, measurements);
    report.print(System.out);
    for (Contender contender : measurements.keySet()) {
      if (!engines.contains(contender)) {
        System.out.println("The figures of " + contender.label() + " are from an earlier run.");
      }
      for (String fault : report.faults(contender)) {
        System.out.println("FAULT of " + contender.label() + " in " + fault);
      }
    }
    return engines.contains(Contender.GALENA) && !report.faults(Contender.GALENA).isEmpty() ? 1 : 0;
  }

  private Measurements measure(Contender contender, Dataset dataset, List<Query> queries)
      throws Exception {
    Engine engine =
        switch (contender) {
          case DUCKDB -> new DuckDbEngine();
          case CLICKHOUSE -> new ClickHouseEngine(options.dir.toAbsolutePath().resolve("chdb"));
          case GALENA -> new GalenaEngine(options.launcher, null);
        };
    Measurements measurements = dataset.load(contender.label(), engine, reload.contains(contender));
    try (Client client = engine.start(dataset, dataset.database(contender.label()))) {
      for (Query query : queries) {
        measurements.bestRuns().remove(query.sql());
        try {
          Run best = bestRun(client, query);
          measurements.bestRuns().put(query.sql(), best);
          System.err.printf(
              Locale.ROOT, "%s %s %.1f ms%n", contender.label(), query.name(), best.millis());
        } catch (QueryFailure failure) {
          System.err.printf(
              "%s %s failed: %s%n", contender.label(), query.name(), failure.getMessage());
        }
      }
    }
    measurements.write(dataset.figures(contender.label()));
    return measurements;
  }

  private static Run bestRun(Client client, Query query) throws QueryFailure {
    for (int i = 0; i < WARM_UP_RUNS; i++) {
      client.run(query.sql());
    }
    Run best = client.run(query.sql());
    for (int i = 1; i < TIMED_RUNS; i++) {
      Run run = client.run(query.sql());
      best = run.millis() < best.millis() ? run : best;
    }
    return best;
  }
}
