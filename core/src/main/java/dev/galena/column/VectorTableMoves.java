package dev.galena.column;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/// [Compaction]'s kernels for vectors of 256 bits. These have no compress instruction, so each byte
/// of a mask looks up a shuffle.
final class VectorTableMoves {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_256;

  static final boolean FITS = IntVector.SPECIES_PREFERRED.vectorBitSize() == 256;

  /// For each byte, the positions of its bits.
  private static final int[] POSITIONS = new int[256 * 8];

  /// For each byte, how many of its bits after the first lie at or before each position.
  private static final int[] STEPS = new int[256 * 8];

  /// For each half of a byte, the positions of the two ints of each long that it keeps.
  private static final int[] HALVES = new int[16 * 8];

  static {
    for (int bits = 0; bits < 256; bits++) {
      for (int lane = 0, found = 0; lane < 8; lane++) {
        STEPS[bits * 8 + lane] = Integer.bitCount(bits & -2 & ((2 << lane) - 1));
        if ((bits >>> lane & 1) != 0) {
          POSITIONS[bits * 8 + found++] = lane;
        }
      }
    }
    for (int at = 0; at < HALVES.length; at++) {
      HALVES[at] = 2 * POSITIONS[(at & -8) + (at & 7) / 2] + (at & 1);
    }
  }

  private VectorTableMoves() {}

  static void positions(long[] words, int wordCount, int[] positions) {
    int found = 0;
    for (int row = 0; row < wordCount * 64; row += 8) {
      int bits = (int) (words[row >>> 6] >>> row) & 0xFF;
      IntVector.fromArray(INTS, POSITIONS, bits * 8).add(row).intoArray(positions, found);
      found += Integer.bitCount(bits);
    }
  }

  static void repeat(int[] values, long[] starts, int rows, int[] repeated) {
    int run = -1;
    for (int row = 0; row < rows; row += 8) {
      int bits = (int) (starts[row >>> 6] >>> row) & 0xFF;
      IntVector.fromArray(INTS, STEPS, bits * 8)
          .selectFrom(IntVector.fromArray(INTS, values, run + (bits & 1)))
          .intoArray(repeated, row);
      run += Integer.bitCount(bits);
    }
  }

  static void select(int[] values, long[] words, int rows, int[] kept) {
    int found = 0;
    for (int row = 0; row < rows; row += 8) {
      int bits = (int) (words[row >>> 6] >>> row) & 0xFF;
      IntVector.fromArray(INTS, POSITIONS, bits * 8)
          .selectFrom(IntVector.fromArray(INTS, values, row))
          .intoArray(kept, found);
      found += Integer.bitCount(bits);
    }
  }

  static void select(long[] values, long[] words, int rows, long[] kept) {
    int found = 0;
    for (int row = 0; row < rows; row += 4) {
      int bits = (int) (words[row >>> 6] >>> row) & 0xF;
      IntVector.fromArray(INTS, HALVES, bits * 8)
          .selectFrom(LongVector.fromArray(LONGS, values, row).reinterpretAsInts())
          .reinterpretAsLongs()
          .intoArray(kept, found);
      found += Integer.bitCount(bits);
    }
  }
}
