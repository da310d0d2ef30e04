package dev.galena.function.number;

import dev.galena.function.LongMap;
import java.math.RoundingMode;

/// Divides many longs by one positive number, without a division instruction.
///
/// A product in floating point lands on the quotient or one above it, and the sign of the remainder
/// tells which. Every step has a vector instruction, which a division of longs lacks.
public record Divisor(long value) {
  /// Below this quotient, the error of the product is under one half.
  private static final long MOST_QUOTIENT = 1L << 49;

  private static final long MOST_DIVISOR = 1L << 61;

  /// The map to the quotient under FLOOR, CEILING, DOWN or HALF_UP. For CEILING and HALF_UP, a
  /// dividend plus the divisor must fit a long.
  public LongMap quotient(RoundingMode rounding) {
    long bias =
        switch (rounding) {
          case CEILING -> value - 1;
          case HALF_UP -> value / 2;
          default -> 0;
        };
    long negativeBias =
        switch (rounding) {
          case DOWN -> value - 1;
          case HALF_UP -> (value - 1) / 2 - bias;
          default -> 0;
        };
    if (value == 1) {
      return LongMap.IDENTITY;
    }
    LongMap floor =
        (values, rows, scratch) -> {
          long[] results = scratch.longs(rows);
          if (isEstimable(values, rows)) {
            estimateQuotients(values, value, results, rows);
          } else {
            for (int row = 0; row < rows; row++) {
              results[row] = Math.floorDiv(values[row], value);
            }
          }
          return results;
        };
    return bias == 0 && negativeBias == 0 ? floor : biased(bias, negativeBias).andThen(floor);
  }

  /// The map to what is left above the next lower multiple, which is never negative.
  public LongMap modulus() {
    return less(floor(0));
  }

  /// The map to SQL's remainder, which has the sign of the dividend.
  public LongMap remainder() {
    return less(biased(0, value - 1).andThen(floor(0)));
  }

  /// The map to the greatest `origin + n * value` that is not above each value.
  public LongMap floor(long origin) {
    long phase = Math.floorMod(origin, value);
    return (values, rows, scratch) -> {
      long[] results = scratch.longs(rows);
      if (isEstimable(values, rows)) {
        estimateFloors(values, value, phase, results, rows);
      } else {
        for (int row = 0; row < rows; row++) {
          results[row] = values[row] - Math.floorMod(values[row] - phase, value);
        }
      }
      return results;
    };
  }

  private boolean isEstimable(long[] values, int rows) {
    if (value > Long.MAX_VALUE / MOST_QUOTIENT) {
      return value < MOST_DIVISOR;
    }
    long magnitude = 0;
    for (int row = 0; row < rows; row++) {
      magnitude |= values[row] ^ (values[row] >> 63);
    }
    return magnitude / value < MOST_QUOTIENT;
  }

  private static void estimateQuotients(long[] values, long divisor, long[] results, int rows) {
    double inverse = 1.0 / divisor;
    for (int row = 0; row < rows; row++) {
      long dividend = values[row];
      long estimate = (long) Math.rint(dividend * inverse);
      results[row] = estimate + ((dividend - estimate * divisor) >> 63);
    }
  }

  private static void estimateFloors(
      long[] values, long divisor, long phase, long[] results, int rows) {
    double inverse = 1.0 / divisor;
    for (int row = 0; row < rows; row++) {
      long dividend = values[row] - phase;
      long estimate = (long) Math.rint(dividend * inverse);
      long multiple = estimate * divisor;
      results[row] = multiple - ((dividend - multiple) >> 63 & divisor) + phase;
    }
  }

  private static LongMap biased(long bias, long negativeBias) {
    return (values, rows, scratch) -> {
      long[] results = scratch.longs(rows);
      for (int row = 0; row < rows; row++) {
        results[row] = values[row] + bias + (values[row] >> 63 & negativeBias);
      }
      return results;
    };
  }

  /// The map to each value less its image under `part`, which must return an array of its own.
  private static LongMap less(LongMap part) {
    return (values, rows, scratch) -> {
      long[] results = part.apply(values, rows, scratch);
      for (int row = 0; row < rows; row++) {
        results[row] = values[row] - results[row];
      }
      return results;
    };
  }
}
