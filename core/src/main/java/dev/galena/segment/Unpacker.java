package dev.galena.segment;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/// Kernels that read packed bits. They load up to [Format#PADDING_BYTES] past their input, and
/// their outputs need [Scratch#SLACK].
///
/// A byte shuffle brings into each lane the bytes that hold its value, and a shift and a mask cut
/// the value out. Eight values fill whole bytes, so one shuffle serves every eighth value.
final class Unpacker {
  /// The widest value that fits an int lane at any bit of its first byte.
  static final int MAX_INT_WIDTH = Integer.SIZE - 7;

  /// The same for a long. Wider values are stored in 64 bits, which begin on a byte.
  static final int MAX_UNALIGNED_WIDTH = Long.SIZE - 7;

  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));
  private static final VectorSpecies<Byte> BYTES = VectorSpecies.of(byte.class, SHAPE);
  private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, SHAPE);
  private static final VectorSpecies<Long> LONGS = VectorSpecies.of(long.class, SHAPE);
  private static final int INT_STEP = Math.max(8, INTS.length());
  private static final byte[] INT_PATTERNS = patterns(Integer.BYTES, MAX_INT_WIDTH);
  private static final byte[] LONG_PATTERNS = patterns(Long.BYTES, Long.SIZE);

  private Unpacker() {}

  /// For each width and first bit: a vector of byte indexes, and then a vector of lane shifts.
  private static byte[] patterns(int laneBytes, int maxWidth) {
    byte[] patterns = new byte[pattern(maxWidth + 1, 0)];
    for (int width = 0; width <= maxWidth; width++) {
      for (int phase = 0; phase < 8; phase++) {
        for (int lane = 0; lane < BYTES.length() / laneBytes; lane++) {
          int bit = phase + lane * width;
          int at = pattern(width, phase) + lane * laneBytes;
          for (int index = 0; index < laneBytes; index++) {
            patterns[at + index] = (byte) (bit / 8 + index);
          }
          patterns[at + BYTES.length()] = (byte) (bit % 8);
        }
      }
    }
    return patterns;
  }

  private static int pattern(int width, long bit) {
    return (width * 8 + ((int) bit & 7)) * 2 * BYTES.length();
  }

  /// The lowest `width` bits, for a width from 0 to 64.
  static long lowBits(int width) {
    return ((1L << width) - 1) | -(width >>> 6);
  }

  /// Sets `out[from..to]` to `base + factor * value` for the values from `firstBit` of the file on.
  static void unpack(
      MemorySegment file,
      long firstBit,
      int width,
      int base,
      int factor,
      int[] out,
      int from,
      int to) {
    int mask = (int) lowBits(width);
    for (int lane = 0; lane < INT_STEP; lane += INTS.length()) {
      long bit = firstBit + (long) lane * width;
      int pattern = pattern(width, bit);
      ByteVector shuffle = ByteVector.fromArray(BYTES, INT_PATTERNS, pattern);
      IntVector shifts =
          ByteVector.fromArray(BYTES, INT_PATTERNS, pattern + BYTES.length()).reinterpretAsInts();
      long at = bit >>> 3;
      for (int index = from + lane; index < to; index += INT_STEP) {
        shuffle
            .selectFrom(ByteVector.fromMemorySegment(BYTES, file, at, ByteOrder.LITTLE_ENDIAN))
            .reinterpretAsInts()
            .lanewise(VectorOperators.LSHR, shifts)
            .and(mask)
            .mul(factor)
            .add(base)
            .intoArray(out, index);
        at += (long) width * (INT_STEP / 8);
      }
    }
  }

  /// The same for longs.
  static void unpack(
      MemorySegment file,
      long firstBit,
      int width,
      long base,
      long factor,
      long[] out,
      int from,
      int to) {
    long mask = lowBits(width);
    for (int lane = 0; lane < 8; lane += LONGS.length()) {
      long bit = firstBit + (long) lane * width;
      int pattern = pattern(width, bit);
      ByteVector shuffle = ByteVector.fromArray(BYTES, LONG_PATTERNS, pattern);
      LongVector shifts =
          ByteVector.fromArray(BYTES, LONG_PATTERNS, pattern + BYTES.length()).reinterpretAsLongs();
      long at = bit >>> 3;
      for (int index = from + lane; index < to; index += 8) {
        shuffle
            .selectFrom(ByteVector.fromMemorySegment(BYTES, file, at, ByteOrder.LITTLE_ENDIAN))
            .reinterpretAsLongs()
            .lanewise(VectorOperators.LSHR, shifts)
            .and(mask)
            .mul(factor)
            .add(base)
            .intoArray(out, index);
        at += width;
      }
    }
  }

  /// Copies `count` words that begin `shift` bits into the word at byte `start`.
  static void shiftedWords(MemorySegment file, long start, int shift, long[] out, int count) {
    for (int word = 0; word < count; word += LONGS.length()) {
      long at = start + (long) word * Long.BYTES;
      LongVector low = LongVector.fromMemorySegment(LONGS, file, at, ByteOrder.LITTLE_ENDIAN);
      LongVector high = LongVector.fromMemorySegment(LONGS, file, at + 8, ByteOrder.LITTLE_ENDIAN);
      low.lanewise(VectorOperators.LSHR, shift)
          .or(high.add(high).lanewise(VectorOperators.LSHL, 63 - shift))
          .intoArray(out, word);
    }
  }
}
