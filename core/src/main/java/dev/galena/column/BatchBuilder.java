package dev.galena.column;

import java.util.List;

/// Collects rows on the heap.
public final class BatchBuilder {
  private final List<VectorBuilder> columns;
  private int rows;

  public BatchBuilder(List<SqlType> types) {
    columns = types.stream().map(type -> new VectorBuilder(type.physical())).toList();
  }

  public int rows() {
    return rows;
  }

  /// About how much of the heap it holds.
  public long retainedBytes() {
    long bytes = 0;
    for (VectorBuilder column : columns) {
      bytes += column.retainedBytes();
    }
    return bytes;
  }

  public void append(Batch batch, Scratch scratch) {
    for (int index = 0; index < columns.size(); index++) {
      columns.get(index).append(batch.column(index), scratch);
    }
    rows += batch.rows();
  }

  /// The rows so far, flattened. [#clear] ends their life.
  public Batch build() {
    return Batch.of(columns.stream().map(VectorBuilder::build).toList(), rows);
  }

  public void clear() {
    columns.forEach(VectorBuilder::clear);
    rows = 0;
  }
}
