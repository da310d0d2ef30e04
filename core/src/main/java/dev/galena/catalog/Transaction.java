package dev.galena.catalog;

import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.segment.ColumnData;
import dev.galena.segment.Segment;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One change to a data folder, all or nothing. It is the folder's only writer until it is closed.
/// Any thread may call it. Names match in any case, and an unknown one is an error.
public final class Transaction implements AutoCloseable {
  private Transaction() {}

  /// The tables as they were when this began. It is closed with the transaction.
  public Snapshot base() {
    throw new UnsupportedOperationException();
  }

  /// The table with the changes made so far, if there is one.
  public @Nullable TableSchema schema(String table) {
    throw new UnsupportedOperationException();
  }

  /// Refuses a taken name, a repeated column, and a time or entity that is missing or unfit.
  public TableSchema createTable(
      String name,
      List<Field> columns,
      @Nullable String time,
      @Nullable String entity,
      ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  public void dropTable(String table) {
    throw new UnsupportedOperationException();
  }

  /// Adds a last column, which is NULL in the present rows.
  public TableSchema addColumn(String table, Field column) {
    throw new UnsupportedOperationException();
  }

  /// Gives a column another type. While the table has segments, they must be readable as that type
  /// (`SegmentReader.widens`), and the entity may only go from one integer type to another. Without
  /// segments any type will do: the entity then gets a new dictionary, and a column that can no
  /// longer be the time or the entity becomes an ordinary one.
  public TableSchema widenColumn(String table, String column, SqlType type) {
    throw new UnsupportedOperationException();
  }

  /// Gives out the ids of the table's entity. Ask once and keep it.
  public IdAssigner ids(String table) {
    throw new UnsupportedOperationException();
  }

  /// Writes and syncs a segment whose rows are sorted by entity id and then time, as far as the
  /// table has them. Many threads may add at once. The result is readable until this is closed.
  public Segment addSegment(String table, int rows, List<ColumnData> columns) {
    throw new UnsupportedOperationException();
  }

  /// Removes a segment that came from [#base] or [#addSegment]. It stays readable until this is
  /// closed.
  public void removeSegment(String table, Segment segment) {
    throw new UnsupportedOperationException();
  }

  /// The table's tokens, with those put so far. They go when the table is dropped.
  public Map<String, String> tokens(String table) {
    throw new UnsupportedOperationException();
  }

  public void putToken(String table, String key, String value) {
    throw new UnsupportedOperationException();
  }

  /// Makes the change durable and visible.
  public void commit() {
    throw new UnsupportedOperationException();
  }

  /// Lets the next writer in. Without a commit, it removes the files that were written.
  @Override
  public void close() {}
}
