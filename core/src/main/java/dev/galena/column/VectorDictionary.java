package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// A dictionary on the heap.
public final class VectorDictionary implements Dictionary {
  private final Vector entries;

  /// `entries` must be flattened, and must not be lent by a [Scratch].
  public VectorDictionary(Vector entries) {
    this.entries = entries;
  }

  @Override
  public int size() {
    return entries.rows();
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    return entries.take(codes, length, scratch);
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    return entries instanceof Sparse sparse ? sparse.filled().take(codes, length, scratch) : null;
  }

  @Override
  public Vector entries() {
    return entries;
  }
}
