package dev.galena.segment;

import dev.galena.column.Simd;
import java.lang.foreign.MemorySegment;

/// Reads packed bits. It loads up to [Format#PADDING_BYTES] past its input, and its outputs need
/// [Scratch#SLACK].
final class Unpacker {
  /// The widest value that fits an int at any bit of its first byte.
  static final int MAX_INT_WIDTH = Integer.SIZE - 7;

  /// The same for a long. Wider values are stored in 64 bits, which begin on a byte.
  static final int MAX_UNALIGNED_WIDTH = Long.SIZE - 7;

  /// The widest value that lies within two ints wherever it starts.
  static final int MAX_NARROW_WIDTH = Integer.SIZE + 1;

  private static final Simd SIMD = new Simd(() -> VectorUnpacker.exercise());

  private Unpacker() {}

  /// The lowest `width` bits, for a width from 0 to 64.
  static long lowBits(int width) {
    return ((1L << width) - 1) | -(width >>> 6);
  }

  /// The value of `width` bits at `bit` of the file.
  static long get(MemorySegment file, long bit, int width) {
    return (file.get(Format.LONG, bit >>> 3) >>> (bit & 7)) & lowBits(width);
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
    if (width <= MAX_INT_WIDTH && SIMD.isReady(to - from)) {
      VectorUnpacker.unpack(file, firstBit, width, base, factor, out, from, to);
      return;
    }
    for (int index = from; index < to; index++) {
      out[index] = base + factor * (int) get(file, firstBit + (long) (index - from) * width, width);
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
    if (SIMD.isReady(to - from)) {
      if (factor == 1 && width <= MAX_NARROW_WIDTH) {
        VectorUnpacker.unpackNarrow(file, firstBit, width, base, out, from, to);
      } else {
        VectorUnpacker.unpack(file, firstBit, width, base, factor, out, from, to);
      }
      return;
    }
    for (int index = from; index < to; index++) {
      out[index] = base + factor * get(file, firstBit + (long) (index - from) * width, width);
    }
  }

  /// Copies `count` words that begin `shift` bits into the word at byte `start`.
  static void shiftedWords(MemorySegment file, long start, int shift, long[] out, int count) {
    MemorySegment.copy(file, Format.LONG, start, out, 0, count + 1);
    for (int word = 0; word < count; word++) {
      out[word] = out[word] >>> shift | out[word + 1] << 1 << ~shift;
    }
  }
}
