package dev.galena.bench;

import static java.util.stream.Collectors.joining;

import dev.galena.bench.Engine.Run;
import dev.galena.bench.Workload.Query;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/// Lays out the measurements, with Galena's speed as a multiple of the faster peer's.
record Report(List<Query> queries, Map<Contender, Measurements> measurements) {
  private static final double SLOW_FACTOR = 1.5;
  private static final double SLOW_SLACK_MILLIS = 3;

  void print(PrintStream out) {
    out.println(line("", engine -> engine.label(), "speed-up"));
    out.println(loadLine("load, s", Engine.Load::seconds));
    out.println(loadLine("size, MB", load -> load.bytes() / 1e6));
    for (String family : queries.stream().map(Query::family).distinct().toList()) {
      out.println();
      printFamily(out, family, queries.stream().filter(q -> q.family().equals(family)).toList());
    }
    if (measurements.containsKey(Contender.GALENA)) {
      String slow = queries.stream().filter(this::isSlow).map(Query::name).collect(joining(", "));
      out.printf(
          Locale.ROOT,
          "%nAbove %.1f x the faster peer + %.0f ms: %s%n",
          SLOW_FACTOR,
          SLOW_SLACK_MILLIS,
          slow.isEmpty() ? "none" : slow);
    }
  }

  /// The queries that an engine failed, or answered otherwise than DuckDB.
  List<String> faults(Contender engine) {
    var faults = new ArrayList<String>();
    for (Query query : queries) {
      fault(engine, query).ifPresent(fault -> faults.add(query.name() + ": " + fault));
    }
    return faults;
  }

  private Optional<String> fault(Contender engine, Query query) {
    Optional<Run> actual = run(engine, query);
    Optional<Run> expected = run(Contender.DUCKDB, query);
    if (actual.isEmpty()) {
      return Optional.of("no answer");
    }
    if (expected.isEmpty()) {
      return Optional.of("unchecked, as DuckDB has not answered it");
    }
    return engine == Contender.DUCKDB
        ? Optional.empty()
        : Answers.difference(expected.get().rows(), actual.get().rows());
  }

  private void printFamily(PrintStream out, String family, List<Query> members) {
    for (Query query : members) {
      out.println(
          line(
              query.name() + ", ms",
              engine -> run(engine, query).map(run -> number(run.millis())).orElse("-"),
              speedUp(query).map(Report::ratio).orElse("-")));
    }
    List<Double> speedUps = members.stream().flatMap(query -> speedUp(query).stream()).toList();
    speedUps.stream()
        .mapToDouble(Math::log)
        .average()
        .ifPresent(mean -> {
          String title =
              "%s: geometric mean, %d of %d".formatted(family, speedUps.size(), members.size());
          out.println(line(title, engine -> "", ratio(Math.exp(mean))));
        });
  }

  private boolean isSlow(Query query) {
    return millis(Contender.GALENA, query)
        .flatMap(galena ->
            peerMillis(query).map(peer -> galena > SLOW_FACTOR * peer + SLOW_SLACK_MILLIS))
        .orElse(false);
  }

  private Optional<Double> speedUp(Query query) {
    return millis(Contender.GALENA, query)
        .flatMap(galena -> peerMillis(query).map(peer -> peer / galena));
  }

  private Optional<Double> peerMillis(Query query) {
    return List.of(Contender.DUCKDB, Contender.CLICKHOUSE).stream()
        .flatMap(peer -> millis(peer, query).stream())
        .min(Double::compare);
  }

  /// Only a right answer has a time that counts.
  private Optional<Double> millis(Contender engine, Query query) {
    return run(engine, query).filter(_ -> fault(engine, query).isEmpty()).map(Run::millis);
  }

  private Optional<Run> run(Contender engine, Query query) {
    return Optional.ofNullable(measurements.get(engine)).flatMap(all -> all.bestRun(query));
  }

  private String loadLine(String title, Function<Engine.Load, Double> figure) {
    return line(
        title,
        engine ->
            Optional.ofNullable(measurements.get(engine))
                .map(all -> number(figure.apply(all.load())))
                .orElse("-"),
        "");
  }

  private static String line(String title, Function<Contender, String> cell, String last) {
    var line = new StringBuilder("%-42s".formatted(title));
    for (Contender engine : Contender.values()) {
      line.append("%12s".formatted(cell.apply(engine)));
    }
    return line.append("%10s".formatted(last)).toString().stripTrailing();
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  private static String ratio(double value) {
    return String.format(Locale.ROOT, "%.2fx", value);
  }
}
