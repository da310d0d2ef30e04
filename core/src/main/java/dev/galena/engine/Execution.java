package dev.galena.engine;

import dev.galena.column.Batch;
import dev.galena.engine.operator.OrderedReader;
import dev.galena.engine.operator.Query;
import dev.galena.engine.operator.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One run of a plan. Nothing is computed before the first rows are asked for.
public final class Execution implements AutoCloseable {
  private final Query query;
  private final Step root;
  private @Nullable OrderedReader reader;

  Execution(Query query, Step root) {
    this.query = query;
    this.root = root;
  }

  /// The next rows, flattened and lasting, or null at the end.
  public @Nullable Batch next() {
    if (reader == null) {
      reader = new OrderedReader(query, root, Long.MAX_VALUE);
    }
    return reader.next();
  }

  public long rowsScanned() {
    return query.rowsScanned();
  }

  /// A line for each step, with its notes and inputs below it. In a timed run each has the rows
  /// that it returned so far and the time of all threads in it. A column is decoded, and an
  /// expression computed, in the time of the step that first needs it.
  public List<String> explain() {
    List<String> lines = new ArrayList<>();
    root.explain("", lines);
    return lines;
  }

  @Override
  public void close() {
    query.close();
  }
}
