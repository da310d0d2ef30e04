package dev.galena.column;

/// Moves elements as a mask's bits say. Outputs need [Scratch#SLACK].
final class Compaction {
  private static final Simd SIMD = new Simd(() -> VectorMoves.exercise());

  /// The most elements that a kernel reads past its input.
  private static final int OVERREAD = 16;

  private Compaction() {}

  private static boolean canCompress(int rows) {
    return SIMD.isReady(rows) && (VectorMoves.HAS_COMPRESS || VectorTableMoves.FITS);
  }

  static void positions(long[] words, int rows, int count, int[] positions) {
    if (count <= rows / 16 || !canCompress(rows)) {
      positionsByBit(words, Mask.wordCount(rows), positions);
    } else if (VectorMoves.HAS_COMPRESS) {
      VectorMoves.positions(words, Mask.wordCount(rows), positions);
    } else {
      VectorTableMoves.positions(words, Mask.wordCount(rows), positions);
    }
  }

  private static void positionsByBit(long[] words, int wordCount, int[] positions) {
    int found = 0;
    for (int word = 0; word < wordCount; word++) {
      long bits = words[word];
      int end = found + Long.bitCount(bits);
      // Four at a time, even past the last bit: a loop of exact length mispredicts on every word.
      do {
        for (int step = 0; step < 4; step++) {
          positions[found + step] = (word << 6) + Long.numberOfTrailingZeros(bits);
          bits &= bits - 1;
        }
        found += 4;
      } while (found < end);
      found = end;
    }
  }

  static void fillWhere(int[] values, long[] words, int rows, int value) {
    if (SIMD.isReady(rows)) {
      VectorMoves.fillWhere(values, words, rows, value);
      return;
    }
    for (int row = 0; row < rows; row++) {
      values[row] ^= (values[row] ^ value) & -((int) (words[row >>> 6] >>> row) & 1);
    }
  }

  static void repeat(int[] values, Mask starts, int[] repeated) {
    long[] words = starts.words();
    int rows = starts.rows();
    if (values.length >= starts.count() + OVERREAD && canCompress(rows)) {
      if (VectorMoves.HAS_COMPRESS) {
        VectorMoves.repeat(values, words, rows, repeated);
      } else {
        VectorTableMoves.repeat(values, words, rows, repeated);
      }
      return;
    }
    int run = -1;
    for (int row = 0; row < rows; row++) {
      run += (int) (words[row >>> 6] >>> row) & 1;
      repeated[row] = values[run];
    }
  }

  /// Whether [VectorMoves#lookUp] can be used.
  static boolean looksUpInRegisters(int tableLength, int[] indexes, int length) {
    return tableLength <= 32
        && length > 64
        && indexes.length >= length + OVERREAD
        && canCompress(length)
        && VectorMoves.HAS_COMPRESS;
  }

  static void select(int[] values, Mask keep, int[] kept) {
    if (VectorMoves.HAS_COMPRESS) {
      VectorMoves.select(values, keep.words(), keep.rows(), kept);
    } else {
      VectorTableMoves.select(values, keep.words(), keep.rows(), kept);
    }
  }

  static void select(long[] values, Mask keep, long[] kept) {
    if (VectorMoves.HAS_COMPRESS) {
      VectorMoves.select(values, keep.words(), keep.rows(), kept);
    } else {
      VectorTableMoves.select(values, keep.words(), keep.rows(), kept);
    }
  }

  /// Whether `select` can be used, and beats gathering the kept elements one by one.
  static boolean compressPays(Mask keep, int arrayLength) {
    return keep.count() > keep.rows() / 8
        && arrayLength >= keep.rows() + OVERREAD
        && canCompress(keep.rows());
  }
}
