package dev.galena.server.text;

import dev.galena.Result;
import dev.galena.Session;
import dev.galena.column.Batch;
import dev.galena.column.Field;
import dev.galena.column.Values;
import dev.galena.function.ValueText;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A statement's result, row by row, with the time that it has taken.
public final class Rows implements AutoCloseable {
  private final long startNanos = System.nanoTime();
  private final Result result;
  private final List<Field> columns;
  private final ZoneId zone;
  private @Nullable Batch batch;
  private int row = -1;

  /// Runs the statement up to its first rows, so most failures come before anything is written.
  public Rows(Session session, String sql, List<@Nullable Object> parameters) {
    result = session.execute(sql, parameters);
    columns = result.columns();
    zone = session.timeZone();
    try {
      batch = result.next();
    } catch (RuntimeException | Error failure) {
      result.close();
      throw failure;
    }
  }

  public List<Field> columns() {
    return columns;
  }

  ZoneId zone() {
    return zone;
  }

  /// Moves to the next row, if there is one.
  public boolean next() {
    row++;
    while (batch != null && row >= batch.rows()) {
      row = 0;
      batch = result.next();
    }
    return batch != null;
  }

  /// A value of the present row, of the class that [Values] gives its type.
  public @Nullable Object value(int column) {
    return Values.get(
        columns.get(column).type(), Objects.requireNonNull(batch).column(column), row);
  }

  /// A value as a cast to VARCHAR spells it.
  public @Nullable String text(int column) {
    Object value = value(column);
    return value == null ? null : ValueText.format(columns.get(column).type(), value, zone);
  }

  /// As [#text], but with times in ISO 8601.
  public @Nullable String isoText(int column) {
    Object value = value(column);
    return value == null ? null : ValueText.formatIso(columns.get(column).type(), value, zone);
  }

  public double elapsedMillis() {
    return Math.round((System.nanoTime() - startNanos) / 1e3) / 1e3;
  }

  public long rowsScanned() {
    return result.rowsScanned();
  }

  @Override
  public void close() {
    result.close();
  }
}
