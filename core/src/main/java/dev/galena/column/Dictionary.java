package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// The values behind the codes of [Coded] vectors. It outlives every batch and any thread may read
/// it, so work done for an entry can be remembered by the dictionary's identity. Entries may
/// repeat, may be NULL and may be used by no row.
public interface Dictionary {
  int size();

  /// The entries that have the first `length` codes, flattened.
  Vector take(int[] codes, int length, Scratch scratch);

  /// Which of the first `length` codes are not NULL, or null if that is known to be all of them.
  @Nullable Mask present(int[] codes, int length, Scratch scratch);

  /// Every entry, flattened, in arrays that last.
  default Vector entries() {
    int size = size();
    return take(Scratch.HEAP.sequence(0, size), size, Scratch.HEAP);
  }

  /// Whether entry 0 is NULL and the others rise strictly.
  default boolean isSorted() {
    return false;
  }
}
