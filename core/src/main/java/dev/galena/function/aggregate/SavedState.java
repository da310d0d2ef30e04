package dev.galena.function.aggregate;

import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;

/// Moves state between an accumulator's arrays and the vectors that it saves.
final class SavedState {
  /// What the JVM adds to the bytes of an array.
  static final long ARRAY_HEADER = 16;

  private SavedState() {}

  /// One field of `length` groups from `first` on, where each group has `width` fields in `state`.
  static Vector field(long[] state, int width, int field, int first, int length, Scratch scratch) {
    long[] values = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      values[index] = state[(first + index) * width + field];
    }
    return new Longs(values, length);
  }

  static Vector field(
      double[] state, int width, int field, int first, int length, Scratch scratch) {
    double[] values = scratch.doubles(length);
    for (int index = 0; index < length; index++) {
      values[index] = state[(first + index) * width + field];
    }
    return new Doubles(values, length);
  }

  static long[] longs(List<Vector> saved, int field, Scratch scratch) {
    return ((Longs) saved.get(field).flatten(scratch)).values();
  }

  static double[] doubles(List<Vector> saved, int field, Scratch scratch) {
    return ((Doubles) saved.get(field).flatten(scratch)).values();
  }
}
