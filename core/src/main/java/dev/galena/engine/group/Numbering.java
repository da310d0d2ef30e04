package dev.galena.engine.group;

import dev.galena.column.Scratch;
import dev.galena.column.Vector;

/// Gives the values of one column small numbers, equal exactly when the values are. It belongs to
/// one thread.
public sealed interface Numbering permits ValueNumbering, SliceNumbering {
  /// What a numbering that only looks up gives a value that it does not know.
  int ABSENT = -1;

  /// One more than the highest number.
  int size();

  /// About how much of the heap it holds, apart from any [Lexicon].
  long bytes();

  /// A number for each row. The caller must not change the array.
  int[] number(Vector values, Scratch scratch);

  /// The values that have the first `length` numbers.
  Vector decode(int[] numbers, int length, Scratch scratch);

  /// Begins a slice, after which no earlier number is used again.
  void restart(Slice slice);

  /// A view for another thread that changes no number, once this one has stopped adding.
  Numbering lookup();
}
