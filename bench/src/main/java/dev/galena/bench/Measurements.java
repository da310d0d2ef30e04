package dev.galena.bench;

import dev.galena.bench.Engine.Load;
import dev.galena.bench.Engine.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/// What one engine last showed on a dataset, kept in a file for later runs.
///
/// @param bestRuns by the text of the query
record Measurements(Load load, Map<String, Run> bestRuns) {
  Measurements(Load load) {
    this(load, new HashMap<>());
  }

  static Optional<Measurements> read(Path file) {
    return Files.exists(file)
        ? Optional.of(JsonMapper.shared().readValue(file, Measurements.class))
        : Optional.empty();
  }

  void write(Path file) {
    JsonMapper.shared().writeValue(file, this);
  }

  Optional<Run> bestRun(Workload.Query query) {
    return Optional.ofNullable(bestRuns.get(query.sql()));
  }
}
