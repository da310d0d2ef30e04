package dev.galena.column;

/// Picks elements of plain arrays by position or by mask.
public final class Gather {
  private Gather() {}

  public static int[] take(int[] values, int[] positions, int length, Scratch scratch) {
    int[] taken = scratch.ints(length);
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
    if (!Compaction.pays(keep, values.length)) {
      return take(values, keep.positions(scratch), keep.count(), scratch);
    }
    int[] kept = scratch.ints(keep.count());
    Compaction.select(values, keep.words(), keep.rows(), kept);
    return kept;
  }

  public static long[] select(long[] values, Mask keep, Scratch scratch) {
    if (!Compaction.pays(keep, values.length)) {
      return take(values, keep.positions(scratch), keep.count(), scratch);
    }
    long[] kept = scratch.longs(keep.count());
    Compaction.select(values, keep.words(), keep.rows(), kept);
    return kept;
  }

  /// Gives every row its run's element of `values`.
  public static int[] repeat(int[] values, Mask starts, Scratch scratch) {
    int[] repeated = scratch.ints(starts.rows());
    long[] words = starts.words();
    int run = -1;
    for (int row = 0; row < starts.rows(); row++) {
      run += (int) (words[row >>> 6] >>> row) & 1;
      repeated[row] = values[run];
    }
    return repeated;
  }
}
