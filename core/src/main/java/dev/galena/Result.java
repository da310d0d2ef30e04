package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.Snapshot;
import dev.galena.column.Batch;
import dev.galena.column.Field;
import dev.galena.column.Values;
import dev.galena.engine.Execution;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The rows of a statement, computed as they are read, from the tables as they were when it began.
/// One thread at a time may use it. It keeps files and memory until it is closed.
public final class Result implements AutoCloseable {
  private final List<Field> columns;
  private final Execution execution;
  private final Snapshot snapshot;
  private final long rowsWritten;
  private @Nullable GalenaException failure;
  private boolean closed;

  Result(List<Field> columns, Execution execution, Snapshot snapshot, long rowsWritten) {
    this.columns = columns;
    this.execution = execution;
    this.snapshot = snapshot;
    this.rowsWritten = rowsWritten;
  }

  /// Empty for a statement that returns no rows, such as INSERT.
  public List<Field> columns() {
    return columns;
  }

  /// The next rows, or null at the end. A batch is flattened, and outlives the result. After a
  /// failure every call fails, so a part never passes for the whole.
  public @Nullable Batch next() {
    if (closed) {
      throw new GalenaException(SqlState.QUERY_CANCELED, "The result is closed.");
    }
    if (failure == null) {
      try {
        return execution.next();
      } catch (RuntimeException | AssertionError | VirtualMachineError thrown) {
        failure = GalenaException.from(thrown);
        // Other statements need not wait for the caller to close this.
        execution.close();
      }
    }
    throw failure;
  }

  /// All remaining rows, as objects of the classes that [Values] names.
  public List<List<@Nullable Object>> rows() {
    return Galena.guarded(() -> {
      List<List<@Nullable Object>> rows = new ArrayList<>();
      for (Batch batch = next(); batch != null; batch = next()) {
        for (int row = 0; row < batch.rows(); row++) {
          rows.add(row(batch, row));
        }
      }
      return rows;
    });
  }

  private List<@Nullable Object> row(Batch batch, int row) {
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (int column = 0; column < columns.size(); column++) {
      values.add(Values.get(columns.get(column).type(), batch.column(column), row));
    }
    return values;
  }

  /// The stored rows that have been read so far.
  public long rowsScanned() {
    return execution.rowsScanned();
  }

  /// The rows that the statement has added, deleted or updated.
  public long rowsWritten() {
    return rowsWritten;
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    try (snapshot) {
      execution.close();
    } catch (RuntimeException thrown) {
      throw GalenaException.from(thrown);
    }
  }
}
