package dev.galena.bench;

import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/// A database under test.
interface Engine {
  /// What loading a dataset took.
  record Load(double seconds, long bytes) {}

  /// One execution of a query: its time, and its result as an array of arrays.
  record Run(double millis, JsonNode rows) {}

  /// A started engine.
  interface Client extends AutoCloseable {
    Run run(String sql) throws QueryFailure;

    @Override
    void close();
  }

  /// The engine refused or failed one statement.
  final class QueryFailure extends Exception {
    private static final long serialVersionUID = 1;

    QueryFailure(String message) {
      super(message);
    }

    QueryFailure(Exception cause) {
      super(cause);
    }
  }

  /// Loads every table of the dataset into the empty folder `database`.
  Load load(Dataset dataset, Path database) throws Exception;

  /// Starts the engine anew on a folder that [#load] has filled.
  Client start(Dataset dataset, Path database) throws Exception;
}
