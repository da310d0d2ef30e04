package dev.galena.column;

/// Floating-point numbers.
public record Doubles(double[] values, int rows) implements Flat {
  /// A long that compares as SQL compares `value`: the zeros are equal, and NaN equals itself and
  /// is above every number.
  public static long orderKey(double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits ^ (bits >> 63 >>> 1);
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
