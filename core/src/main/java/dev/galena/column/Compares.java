package dev.galena.column;

/// Compares arrays, and gives a bit for each element.
public final class Compares {
  private static final Simd SIMD = new Simd(() -> VectorCompares.exercise());

  private Compares() {}

  /// The values in `[low, high]`, which must not be empty.
  public static Mask between(int[] values, int rows, int low, int high, Scratch scratch) {
    long[] words = scratch.longs(Mask.wordCount(rows));
    int done = vectorWords(rows, values.length);
    if (done > 0) {
      VectorCompares.between(values, low, high - low, words, done);
    }
    for (int word = done; word < Mask.wordCount(rows); word++) {
      long bits = 0;
      for (int row = word * 64, end = Math.min(rows, row + 64); row < end; row++) {
        bits |= (((long) values[row] - low) | ((long) high - values[row])) >>> 63 << row;
      }
      words[word] = ~bits;
    }
    return new Mask(words, rows);
  }

  /// The values in `[low, high]`, which must not be empty.
  public static Mask between(long[] values, int rows, long low, long high, Scratch scratch) {
    long[] words = scratch.longs(Mask.wordCount(rows));
    int done = vectorWords(rows, values.length);
    if (done > 0) {
      VectorCompares.between(values, low, high - low, words, done);
    }
    for (int word = done; word < Mask.wordCount(rows); word++) {
      long bits = 0;
      for (int row = word * 64, end = Math.min(rows, row + 64); row < end; row++) {
        bits |= (Long.compareUnsigned(values[row] - low, high - low) <= 0 ? 1L : 0L) << row;
      }
      words[word] = bits;
    }
    return new Mask(words, rows);
  }

  /// The words that the Vector API should fill. It reads whole words of elements.
  private static int vectorWords(int rows, int arrayLength) {
    return rows > 8 && SIMD.isReady(rows) ? Math.min(Mask.wordCount(rows), arrayLength / 64) : 0;
  }
}
