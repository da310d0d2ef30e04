package dev.galena.column;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/// Kernels that move elements as a mask's bits say. Outputs need [Scratch#SLACK].
final class Compaction {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  /// Narrower vectors lack a compress instruction, and its emulation loses to a scalar loop.
  private static final boolean HAS_COMPRESS = INTS.vectorBitSize() == 512;

  private static final int[] UP_TO_LANE =
      IntStream.range(0, 16).map(lane -> (2 << lane) - 1).toArray();

  private Compaction() {}

  static void positions(long[] words, int rows, int count, int[] positions) {
    if (HAS_COMPRESS && count > rows / 16) {
      densePositions(words, Mask.wordCount(rows), positions);
    } else {
      sparsePositions(words, Mask.wordCount(rows), positions);
    }
  }

  private static void densePositions(long[] words, int wordCount, int[] positions) {
    IntVector rows = IntVector.zero(INTS).addIndex(1);
    int found = 0;
    for (int quarter = 0; quarter < wordCount * 4; quarter++) {
      long bits = words[quarter >>> 2] >>> (quarter << 4) & 0xFFFF;
      rows.add(quarter << 4).compress(VectorMask.fromLong(INTS, bits)).intoArray(positions, found);
      found += Long.bitCount(bits);
    }
  }

  private static void sparsePositions(long[] words, int wordCount, int[] positions) {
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
    for (int row = 0; row < rows; row += INTS.length()) {
      IntVector.fromArray(INTS, values, row)
          .blend(value, VectorMask.fromLong(INTS, words[row >>> 6] >>> row))
          .intoArray(values, row);
    }
  }

  static void repeat(int[] values, long[] starts, int rows, int[] repeated) {
    int row = 0;
    int run = -1;
    if (HAS_COMPRESS) {
      IntVector upToLane = IntVector.fromArray(INTS, UP_TO_LANE, 0);
      for (; row < rows && run + 17 <= values.length; row += 16) {
        int bits = (int) (starts[row >>> 6] >>> row) & 0xFFFF;
        // Each lane takes the value that lies as many further on as runs have started by then.
        IntVector steps = upToLane.and(bits & -2).lanewise(VectorOperators.BIT_COUNT);
        steps
            .selectFrom(IntVector.fromArray(INTS, values, run + (bits & 1)))
            .intoArray(repeated, row);
        run += Integer.bitCount(bits);
      }
    }
    for (; row < rows; row++) {
      run += (int) (starts[row >>> 6] >>> row) & 1;
      repeated[row] = values[run];
    }
  }

  /// Whether compressing whole vectors beats gathering the kept elements one by one.
  static boolean pays(Mask keep, int arrayLength) {
    return HAS_COMPRESS && keep.count() > keep.rows() / 8 && arrayLength >= keep.rows() + 16;
  }

  static void select(int[] values, long[] words, int rows, int[] kept) {
    int found = 0;
    for (int row = 0; row < rows; row += 16) {
      long bits = words[row >>> 6] >>> row & 0xFFFF;
      IntVector.fromArray(INTS, values, row)
          .compress(VectorMask.fromLong(INTS, bits))
          .intoArray(kept, found);
      found += Long.bitCount(bits);
    }
  }

  static void select(long[] values, long[] words, int rows, long[] kept) {
    int found = 0;
    for (int row = 0; row < rows; row += 8) {
      long bits = words[row >>> 6] >>> row & 0xFF;
      LongVector.fromArray(LONGS, values, row)
          .compress(VectorMask.fromLong(LONGS, bits))
          .intoArray(kept, found);
      found += Long.bitCount(bits);
    }
  }
}
