package dev.galena.column;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/// [Compaction]'s kernels on the Vector API. All but `fillWhere` need [#HAS_COMPRESS].
final class VectorMoves {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  /// Narrower vectors lack a compress instruction, and its emulation loses to [VectorTableMoves].
  static final boolean HAS_COMPRESS = INTS.vectorBitSize() == 512;

  private static final int[] LANES = IntStream.range(0, 16).toArray();
  private static final int[] UP_TO_LANE =
      IntStream.range(0, 16).map(lane -> (2 << lane) - 1).toArray();

  private VectorMoves() {}

  static Runnable exercise() {
    long[] words = {0x12345679};
    int[] ints = new int[128];
    long[] longs = new long[128];
    return () -> {
      fillWhere(ints, words, 48, 0);
      if (HAS_COMPRESS) {
        positions(words, 1, ints);
        repeat(ints, words, 48, ints);
        select(ints, words, 48, ints);
        lookUp(ints, ints, 48, ints);
        select(longs, words, 24, longs);
      } else if (VectorTableMoves.FITS) {
        VectorTableMoves.positions(words, 1, ints);
        VectorTableMoves.repeat(ints, words, 24, ints);
        VectorTableMoves.select(ints, words, 24, ints);
        VectorTableMoves.select(longs, words, 24, longs);
      }
    };
  }

  static void positions(long[] words, int wordCount, int[] positions) {
    IntVector lanes = IntVector.fromArray(INTS, LANES, 0);
    int found = 0;
    for (int quarter = 0; quarter < wordCount * 4; quarter++) {
      long bits = words[quarter >>> 2] >>> (quarter << 4) & 0xFFFF;
      lanes.add(quarter << 4).compress(VectorMask.fromLong(INTS, bits)).intoArray(positions, found);
      found += Long.bitCount(bits);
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
    IntVector upToLane = IntVector.fromArray(INTS, UP_TO_LANE, 0);
    int run = -1;
    for (int row = 0; row < rows; row += 16) {
      int bits = (int) (starts[row >>> 6] >>> row) & 0xFFFF;
      // Each lane takes the value that lies as many further on as runs have started by then.
      IntVector steps = upToLane.and(bits & -2).lanewise(VectorOperators.BIT_COUNT);
      steps
          .selectFrom(IntVector.fromArray(INTS, values, run + (bits & 1)))
          .intoArray(repeated, row);
      run += Integer.bitCount(bits);
    }
  }

  /// `table` has 32 elements, which two vectors hold.
  static void lookUp(int[] table, int[] indexes, int length, int[] found) {
    IntVector low = IntVector.fromArray(INTS, table, 0);
    IntVector high = IntVector.fromArray(INTS, table, 16);
    for (int at = 0; at < length; at += 16) {
      IntVector.fromArray(INTS, indexes, at).selectFrom(low, high).intoArray(found, at);
    }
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
