package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// The values of one column for some rows. It never changes, but one whose arrays came from a
/// [Scratch] lasts only until they are released. Arrays may be longer than the vector.
///
/// A [Flat] vector holds one value for each row and never a NULL, so kernels need not think of
/// NULL. The other shapes wrap further vectors, to any depth, and code that has no use for a shape
/// calls [#flatten].
public sealed interface Vector permits Flat, Constant, Runs, Sparse, Coded, Flags {
  int rows();

  /// The same values as a [Flat], or as a [Sparse] around one if some are NULL.
  Vector flatten(Scratch scratch);

  /// The rows at the first `length` positions, which may repeat and come in any order.
  Vector take(int[] positions, int length, Scratch scratch);

  /// The rows in `keep`.
  default Vector select(Mask keep, Scratch scratch) {
    return take(keep.positions(scratch), keep.count(), scratch);
  }

  /// The rows that are not NULL, or null if that is known to be all of them.
  @Nullable Mask present(Scratch scratch);

  default Vector slice(int from, int length, Scratch scratch) {
    return take(scratch.sequence(from, length), length, scratch);
  }

  /// The same values in arrays of their own, flattened.
  default Vector copy() {
    return slice(0, rows(), Scratch.HEAP).flatten(Scratch.HEAP);
  }
}
