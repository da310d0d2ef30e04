package dev.galena.column;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Some rows of several columns. A column may be computed only when it is first asked for.
public interface Batch {
  static Batch of(List<Vector> columns, int rows) {
    return new VectorBatch(columns, rows);
  }

  int rows();

  int width();

  Vector column(int index);

  /// The rows in `keep`. Each column is narrowed only if it is asked for.
  default Batch select(Mask keep, Scratch scratch) {
    return keep.isFull()
        ? this
        : new LazyBatch(keep.count(), width(), index -> column(index).select(keep, scratch));
  }

  /// What is known of a column without reading it, or null if nothing is.
  default @Nullable Bounds bounds(int index) {
    return null;
  }

  /// The same rows in arrays of their own, flattened.
  default Batch copy() {
    List<Vector> columns = new ArrayList<>();
    for (int index = 0; index < width(); index++) {
      columns.add(column(index).copy());
    }
    return of(columns, rows());
  }
}
