package dev.galena.segment;

import static dev.galena.segment.PackedInts.BLOCK_SIZE;

import dev.galena.column.Mask;

/// Writes the integers that [PackedInts] reads.
final class Packer {
  private Packer() {}

  static void write(long[] values, int count, Output description, Output data) {
    int blocks = Math.ceilDiv(count, BLOCK_SIZE);
    long[] mins = new long[blocks];
    long[] maxes = new long[blocks];
    Divisor divisor = Divisor.NONE;
    for (int block = 0; block < blocks; block++) {
      int from = block * BLOCK_SIZE;
      int to = from + Math.min(BLOCK_SIZE, count - from);
      mins[block] = min(values, from, to);
      maxes[block] = max(values, from, to);
      divisor = divisor.common(values, from, to, mins[block]);
    }
    int directory = data.skip((long) blocks * PackedInts.ENTRY_BYTES);
    for (int block = 0; block < blocks; block++) {
      int from = block * BLOCK_SIZE;
      int width = width(divisor.divide(maxes[block] - mins[block]));
      int entry = directory + block * PackedInts.ENTRY_BYTES;
      data.setLong(entry + PackedInts.MIN, mins[block]);
      data.setLong(entry + PackedInts.LAYOUT, (long) data.size() << 8 | width);
      data.setLong(entry + PackedInts.MAX, maxes[block]);
      pack(values, from, Math.min(BLOCK_SIZE, count - from), mins[block], divisor, width, data);
    }
    description.putInt(count);
    description.putInt(directory);
    description.putLong(divisor.value);
    description.putLong(min(mins, 0, blocks));
    description.putLong(max(maxes, 0, blocks));
  }

  private static long min(long[] values, int from, int to) {
    long min = Long.MAX_VALUE;
    for (int index = from; index < to; index++) {
      min = Math.min(min, values[index]);
    }
    return min;
  }

  private static long max(long[] values, int from, int to) {
    long max = Long.MIN_VALUE;
    for (int index = from; index < to; index++) {
      max = Math.max(max, values[index]);
    }
    return max;
  }

  private static int width(long greatest) {
    int width = Long.SIZE - Long.numberOfLeadingZeros(greatest);
    return width > Unpacker.MAX_UNALIGNED_WIDTH ? Long.SIZE : width;
  }

  private static void pack(
      long[] values, int from, int length, long base, Divisor divisor, int width, Output data) {
    long[] words = new long[Mask.wordCount(length * width) + 1];
    long pending = 0;
    int bit = 0;
    for (int index = from; index < from + length; index++) {
      long offset = divisor.divide(values[index] - base);
      pending |= offset << bit;
      words[bit >>> 6] = pending;
      pending = ((bit + width) ^ bit) >= 64 ? offset >>> 1 >>> ~bit : pending;
      bit += width;
    }
    words[bit >>> 6] = pending;
    data.putLongs(words, Mask.wordCount(bit));
  }

  /// An unsigned divisor that tests and divides its multiples by one multiplication.
  ///
  /// @param inverse of the divisor's odd part, modulo 2^64
  /// @param limit the greatest quotient
  private record Divisor(long value, int twos, long inverse, long limit) {
    /// The divisor of no offsets yet, whose only multiple is zero.
    static final Divisor NONE = new Divisor(0, 0, 1, 0);

    static Divisor of(long value) {
      int twos = Long.numberOfTrailingZeros(value);
      long odd = value >>> twos;
      long inverse = odd;
      // Newton's method, which doubles the number of right bits in each round.
      while (odd * inverse != 1) {
        inverse *= 2 - odd * inverse;
      }
      return new Divisor(value, twos, inverse, Long.divideUnsigned(-1, value));
    }

    /// The quotient of a multiple. For any other number the result is above `limit`.
    long divide(long number) {
      return Long.rotateRight(number * inverse, twos);
    }

    /// The greatest divisor of this one that divides every value's offset from `base`.
    Divisor common(long[] values, int from, int to, long base) {
      Divisor common = this;
      for (int index = from; index < to && common.value != 1; index++) {
        long offset = values[index] - base;
        if (Long.compareUnsigned(common.divide(offset), common.limit) > 0) {
          common = of(gcd(offset, common.value));
        }
      }
      return common;
    }

    private static long gcd(long first, long second) {
      return second == 0 ? first : gcd(second, Long.remainderUnsigned(first, second));
    }
  }
}
