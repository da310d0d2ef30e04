package dev.galena.column;

import java.util.List;

/// A batch whose columns all exist.
record VectorBatch(List<Vector> columns, int rows) implements Batch {
  @Override
  public int width() {
    return columns.size();
  }

  @Override
  public Vector column(int index) {
    return columns.get(index);
  }
}
