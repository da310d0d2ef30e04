package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// The columns of one batch and then those of another, over the same rows.
record PairedBatch(Batch left, Batch right) implements Batch {
  @Override
  public int rows() {
    return left.rows();
  }

  @Override
  public int width() {
    return left.width() + right.width();
  }

  @Override
  public Vector column(int index) {
    return index < left.width() ? left.column(index) : right.column(index - left.width());
  }

  @Override
  public Batch select(Mask keep, Scratch scratch) {
    return new PairedBatch(left.select(keep, scratch), right.select(keep, scratch));
  }

  @Override
  public @Nullable Bounds bounds(int index) {
    return index < left.width() ? left.bounds(index) : right.bounds(index - left.width());
  }
}
