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

  default List<Vector> columns(List<Integer> indexes) {
    List<Vector> columns = new ArrayList<>(indexes.size());
    for (int index : indexes) {
      columns.add(column(index));
    }
    return columns;
  }

  /// The rows at the first `length` positions. Each column is taken only if it is asked for.
  default Batch take(int[] positions, int length, Scratch scratch) {
    return new LazyBatch(length, width(), index -> column(index).take(positions, length, scratch));
  }

  default Batch slice(int from, int length, Scratch scratch) {
    return length == rows() ? this : take(scratch.sequence(from, length), length, scratch);
  }

  /// These columns and then those of `right`, which has as many rows.
  default Batch beside(Batch right) {
    return new PairedBatch(this, right);
  }

  /// The same batch with every column computed now.
  default Batch computed() {
    List<Vector> columns = new ArrayList<>(width());
    for (int index = 0; index < width(); index++) {
      columns.add(column(index));
    }
    return of(columns, rows());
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
