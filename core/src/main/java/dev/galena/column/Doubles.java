package dev.galena.column;

/// Floating-point numbers.
public record Doubles(double[] values, int rows) implements Flat {
  public static final int SMALL_BITS = 51;

  /// A long that compares as SQL compares `value`: the zeros are equal, and NaN equals itself and
  /// is above every number.
  public static long orderKey(double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits ^ (bits >> 63 >>> 1);
  }

  /// Converts an integer of at most [#SMALL_BITS] bits. Unlike a cast, it is vectorised without
  /// AVX-512.
  public static double ofSmall(long value) {
    return Double.longBitsToDouble(value + 0x4338000000000000L) - 0x1.8p52;
  }

  /// Writes each of `small`, as [#ofSmall] reads it, over `divisor` to `quotients`.
  public static void divideSmall(long[] small, double divisor, int length, double[] quotients) {
    for (int row = 0; row < length; row++) {
      quotients[row] = ofSmall(small[row]) / divisor;
    }
  }

  @Override
  public Doubles take(int[] positions, int length, Scratch scratch) {
    double[] taken = scratch.doubles(length);
    for (int index = 0; index < length; index++) {
      taken[index] = values[positions[index]];
    }
    return new Doubles(taken, length);
  }
}
