package dev.galena.engine;

import dev.galena.column.Batch;
import dev.galena.engine.operator.OrderedReader;
import dev.galena.engine.operator.Query;
import dev.galena.engine.operator.RowRange;
import dev.galena.engine.operator.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// One run of a plan. Nothing is computed before the first rows are asked for.
public final class Execution implements AutoCloseable {
  private final Query query;
  private final Step root;
  private final RowRange range;
  private @Nullable OrderedReader reader;

  Execution(Query query, Step root, RowRange range) {
    this.range = range;
    this.query = query;
    this.root = root;
  }

  /// The next rows, flattened and lasting, or null at the end.
  public @Nullable Batch next() {
    if (reader == null) {
      reader = new OrderedReader(query, root, range);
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
    if (query.rowsSpilled() > 0) {
      lines.add(
          String.format(Locale.ROOT, "Groupings and joins spilled %,d rows", query.rowsSpilled()));
    }
    return lines;
  }

  @Override
  public void close() {
    query.cancellation().cancel();
    if (reader != null) {
      reader.close();
    }
    query.close();
    root.release();
  }
}
