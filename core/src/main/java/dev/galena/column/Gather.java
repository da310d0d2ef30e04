package dev.galena.column;

import java.util.Arrays;

/// Picks elements of plain arrays by position or by mask.
public final class Gather {
  private Gather() {}

  public static int[] take(int[] values, int[] positions, int length, Scratch scratch) {
    int[] taken = scratch.ints(length);
    if (Compaction.looksUpInRegisters(values.length, positions, length)) {
      VectorMoves.lookUp(range(values, 0, values.length, scratch), positions, length, taken);
      return taken;
    }
    for (int index = 0; index < length; index++) {
      taken[index] = values[positions[index]];
    }
    return taken;
  }

  public static long[] take(long[] values, int[] positions, int length, Scratch scratch) {
    long[] taken = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      taken[index] = values[positions[index]];
    }
    return taken;
  }

  public static int[] select(int[] values, Mask keep, Scratch scratch) {
    if (!Compaction.compressPays(keep, values.length)) {
      return take(values, keep.positions(scratch), keep.count(), scratch);
    }
    int[] kept = scratch.ints(keep.count());
    Compaction.select(values, keep, kept);
    return kept;
  }

  public static long[] select(long[] values, Mask keep, Scratch scratch) {
    if (!Compaction.compressPays(keep, values.length)) {
      return take(values, keep.positions(scratch), keep.count(), scratch);
    }
    long[] kept = scratch.longs(keep.count());
    Compaction.select(values, keep, kept);
    return kept;
  }

  /// Subtracts `amount` from each element, and tells whether none of them was below `least`.
  public static boolean lower(int[] values, int length, int amount, int least) {
    int below = 0;
    for (int index = 0; index < length; index++) {
      below |= values[index] - least;
      values[index] -= amount;
    }
    return below >= 0;
  }

  public static int[] range(int[] values, int from, int length, Scratch scratch) {
    int[] range = scratch.ints(length);
    System.arraycopy(values, from, range, 0, length);
    return range;
  }

  public static int[] fill(int value, int length, Scratch scratch) {
    int[] filled = scratch.ints(length);
    Arrays.fill(filled, 0, length, value);
    return filled;
  }

  /// Overwrites the elements in `rows`. The array needs [Scratch#SLACK].
  public static void fillWhere(int[] values, Mask rows, int value) {
    Compaction.fillWhere(values, rows.words(), rows.rows(), value);
  }

  /// Undoes `select`: puts `values` in the rows of `filled`, and `otherwise` in the rest.
  public static int[] scatter(int[] values, Mask filled, int otherwise, Scratch scratch) {
    int[] scattered = fill(otherwise, filled.rows(), scratch);
    int[] positions = filled.positions(scratch);
    for (int index = 0, count = filled.count(); index < count; index++) {
      scattered[positions[index]] = values[index];
    }
    return scattered;
  }

  /// Gives every row its run's element of `values`.
  public static int[] repeat(int[] values, Mask starts, Scratch scratch) {
    int[] repeated = scratch.ints(starts.rows());
    Compaction.repeat(values, starts, repeated);
    return repeated;
  }
}
