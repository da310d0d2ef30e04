package dev.galena.column;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/// Kernels that compare arrays and give a bit for each element.
public final class Compares {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  private Compares() {}

  /// The values in `[low, high]`, which must not be empty.
  public static Mask between(int[] values, int rows, int low, int high, Scratch scratch) {
    long[] words = scratch.longs(Mask.wordCount(rows));
    int row = 0;
    for (int end = Math.min(rows, values.length - 63); row < end; row += 64) {
      words[row >>> 6] = between(values, row, low, high - low);
    }
    if (row < rows) {
      long bits = 0;
      for (; row < rows; row++) {
        bits |= (values[row] >= low && values[row] <= high ? 1L : 0L) << row;
      }
      words[(rows - 1) >>> 6] = bits;
    }
    return new Mask(words, rows);
  }

  private static long between(int[] values, int from, int low, int span) {
    long bits = 0;
    for (int lane = 0; lane < 64; lane += INTS.length()) {
      IntVector offsets = IntVector.fromArray(INTS, values, from + lane).sub(low);
      bits |= offsets.compare(VectorOperators.ULE, span).toLong() << lane;
    }
    return bits;
  }

  /// The values in `[low, high]`, which must not be empty.
  public static Mask between(long[] values, int rows, long low, long high, Scratch scratch) {
    long[] words = scratch.longs(Mask.wordCount(rows));
    int row = 0;
    for (int end = Math.min(rows, values.length - 63); row < end; row += 64) {
      words[row >>> 6] = between(values, row, low, high - low);
    }
    if (row < rows) {
      long bits = 0;
      for (; row < rows; row++) {
        bits |= (values[row] >= low && values[row] <= high ? 1L : 0L) << row;
      }
      words[(rows - 1) >>> 6] = bits;
    }
    return new Mask(words, rows);
  }

  private static long between(long[] values, int from, long low, long span) {
    long bits = 0;
    for (int lane = 0; lane < 64; lane += LONGS.length()) {
      LongVector offsets = LongVector.fromArray(LONGS, values, from + lane).sub(low);
      bits |= offsets.compare(VectorOperators.ULE, span).toLong() << lane;
    }
    return bits;
  }
}
