package dev.galena.function.number;

import dev.galena.column.SqlType;
import dev.galena.column.Wides;
import java.math.BigInteger;
import java.math.RoundingMode;

/// A sign and a magnitude of 128 bits, changed in place so that a loop allocates nothing.
final class Int128 {
  private static final int STEP = SqlType.MAX_LONG_PRECISION;
  private static final long[] TENS_HIGH = new long[SqlType.MAX_PRECISION + 1];
  private static final long[] TENS_LOW = new long[SqlType.MAX_PRECISION + 1];

  static {
    for (int digits = 0; digits < TENS_LOW.length; digits++) {
      BigInteger power = BigInteger.TEN.pow(digits);
      TENS_HIGH[digits] = power.shiftRight(64).longValue();
      TENS_LOW[digits] = power.longValue();
    }
  }

  private boolean negative;
  private long high;
  private long low;

  /// Ten to a power of at most 18.
  static long ten(int power) {
    return TENS_LOW[power];
  }

  /// Takes the halves of a number in two's complement.
  void set(long signedHigh, long signedLow) {
    negative = signedHigh < 0;
    high = negative ? negatedHigh(signedHigh, signedLow) : signedHigh;
    low = negative ? -signedLow : signedLow;
  }

  void set(Wides wides, int row) {
    set(wides.highs()[row], wides.lows()[row]);
  }

  /// Returns false if the magnitude needs more than 127 bits.
  boolean set(BigInteger value) {
    set(value.shiftRight(64).longValue(), value.longValue());
    return value.abs().bitLength() < 128;
  }

  long signedHigh() {
    return negative ? negatedHigh(high, low) : high;
  }

  long signedLow() {
    return negative ? -low : low;
  }

  private static long negatedHigh(long high, long low) {
    return low == 0 ? -high : ~high;
  }

  void negateIf(boolean condition) {
    negative ^= condition;
  }

  int signum() {
    return (high | low) == 0 ? 0 : negative ? -1 : 1;
  }

  boolean hasAtMost(int digits) {
    return high == TENS_HIGH[digits]
        ? Long.compareUnsigned(low, TENS_LOW[digits]) < 0
        : Long.compareUnsigned(high, TENS_HIGH[digits]) < 0;
  }

  /// Adds an unsigned number to the magnitude.
  void grow(long addend) {
    low += addend;
    high += Long.compareUnsigned(low, addend) < 0 ? 1 : 0;
  }

  /// Multiplies by an unsigned number, and returns false if that needs more than 127 bits.
  boolean multiply(long factor) {
    long carry = Math.unsignedMultiplyHigh(low, factor);
    long upper = high * factor;
    boolean fits = Math.unsignedMultiplyHigh(high, factor) == 0;
    high = upper + carry;
    low *= factor;
    return fits && (upper | carry | high) >= 0;
  }

  /// Appends zeros, and returns false if that needs more than 127 bits.
  boolean scaleUp(int digits) {
    boolean fits = true;
    for (int left = digits; left > 0; left -= STEP) {
      fits &= multiply(ten(Math.min(left, STEP)));
    }
    return fits;
  }

  /// Drops digits, under FLOOR, CEILING, DOWN or HALF_UP.
  void scaleDown(int digits, RoundingMode rounding) {
    boolean inexact = false;
    boolean half = false;
    for (int left = digits; left > 0; left -= STEP) {
      long divisor = ten(Math.min(left, STEP));
      long remainder = divide(divisor);
      inexact |= remainder != 0;
      half = remainder >= divisor / 2;
    }
    boolean away =
        switch (rounding) {
          case HALF_UP -> half;
          case FLOOR -> inexact && negative;
          case CEILING -> inexact && !negative;
          default -> false;
        };
    grow(away ? 1 : 0);
  }

  /// Divides the magnitude by a positive number, and returns the remainder.
  long divide(long divisor) {
    long dividend = low;
    if (high == 0) {
      low = Long.divideUnsigned(low, divisor);
    } else {
      long carried = high % divisor;
      high /= divisor;
      low = divideTwoWords(carried, low, divisor);
    }
    return dividend - low * divisor;
  }

  /// Long division in digits of 32 bits (Knuth's algorithm D). `upper` is below `divisor`.
  private static long divideTwoWords(long upper, long lower, long divisor) {
    int shift = Long.numberOfLeadingZeros(divisor);
    long normalised = divisor << shift;
    long top = upper << shift | lower >>> -shift;
    long rest = lower << shift;
    long first = quotientDigit(top, rest >>> 32, normalised);
    long remainder = (top << 32 | rest >>> 32) - first * normalised;
    return first << 32 | quotientDigit(remainder, rest & 0xFFFFFFFFL, normalised);
  }

  private static long quotientDigit(long top, long nextDigit, long divisor) {
    long leading = divisor >>> 32;
    long trailing = divisor & 0xFFFFFFFFL;
    long digit = Long.divideUnsigned(top, leading);
    long remainder = top - digit * leading;
    while (remainder >>> 32 == 0
        && Long.compareUnsigned(digit * trailing, remainder << 32 | nextDigit) > 0) {
      digit--;
      remainder += leading;
    }
    return digit;
  }
}
