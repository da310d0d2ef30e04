package dev.galena.function.number;

import dev.galena.column.Longs;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import java.math.RoundingMode;

/// Checked arithmetic on values held in longs: integers, narrow decimals and dates.
public final class LongArithmetic {
  private LongArithmetic() {}

  public static Implementation add(CallSite site) {
    Limits limits = Limits.of(site.result());
    for (int side = 0; side < 2; side++) {
      Long addend = site.constantLong(side);
      if (addend != null) {
        return Implementation.ordered(limits.affine(1, addend).on(1 - side));
      }
    }
    return pairwise(limits, LongArithmetic::addAll);
  }

  public static Implementation subtract(CallSite site) {
    Limits limits = Limits.of(site.result());
    Long subtrahend = site.constantLong(1);
    if (subtrahend != null && subtrahend != Long.MIN_VALUE) {
      return Implementation.ordered(limits.affine(1, -subtrahend).on(0));
    }
    Long minuend = site.constantLong(0);
    if (minuend != null) {
      return Implementation.ordered(limits.affine(-1, minuend).on(1));
    }
    return pairwise(limits, LongArithmetic::subtractAll);
  }

  static Implementation multiply(CallSite site) {
    Limits limits = Limits.of(site.result());
    for (int side = 0; side < 2; side++) {
      Long factor = site.constantLong(side);
      if (factor != null) {
        return Implementation.ordered(limits.affine(factor, 0).on(1 - side));
      }
    }
    return pairwise(limits, LongArithmetic::multiplyAll);
  }

  static Implementation divide(CallSite site) {
    Long divisor = site.constantLong(1);
    if (divisor != null && divisor > 0) {
      return Implementation.ordered(new Divisor(divisor).quotient(RoundingMode.DOWN).on(0));
    }
    return pairwise(Limits.of(site.result()), LongArithmetic::divideAll);
  }

  static Implementation remainder(CallSite site) {
    Long divisor = site.constantLong(1);
    if (divisor != null && divisor > 0) {
      return Implementation.of(new Divisor(divisor).remainder().on(0));
    }
    return pairwise(Limits.of(site.result()), LongArithmetic::remainderAll);
  }

  static Implementation negate(CallSite site) {
    return Implementation.ordered(Limits.of(site.result()).affine(-1, 0).on(0));
  }

  static Implementation abs(CallSite site) {
    Limits limits = Limits.of(site.result());
    Limits magnitudes = new Limits(site.result(), 0, limits.high());
    LongMap abs =
        (values, rows, scratch) -> {
          long[] results = scratch.longs(rows);
          for (int row = 0; row < rows; row++) {
            results[row] = Math.abs(values[row]);
          }
          magnitudes.check(results, rows);
          return results;
        };
    return Implementation.of(abs.on(0));
  }

  /// Fills `results`, and returns whether each of them fits a long.
  private interface Loop {
    boolean run(long[] left, long[] right, long[] results, int rows);
  }

  private static Implementation pairwise(Limits limits, Loop loop) {
    return Implementation.of(arguments -> {
      int rows = arguments.rows();
      long[] results = arguments.scratch().longs(rows);
      if (!loop.run(arguments.longs(0), arguments.longs(1), results, rows)) {
        throw Limits.exceeded(limits.type());
      }
      limits.check(results, rows);
      return new Longs(results, rows);
    });
  }

  private static boolean addAll(long[] left, long[] right, long[] results, int rows) {
    long overflow = 0;
    for (int row = 0; row < rows; row++) {
      long a = left[row];
      long b = right[row];
      results[row] = a + b;
      overflow |= (a ^ (a + b)) & (b ^ (a + b));
    }
    return overflow >= 0;
  }

  private static boolean subtractAll(long[] left, long[] right, long[] results, int rows) {
    long overflow = 0;
    for (int row = 0; row < rows; row++) {
      long a = left[row];
      long b = right[row];
      results[row] = a - b;
      overflow |= (a ^ b) & (a ^ (a - b));
    }
    return overflow >= 0;
  }

  private static boolean multiplyAll(long[] left, long[] right, long[] results, int rows) {
    long large = 0;
    for (int row = 0; row < rows; row++) {
      long a = left[row];
      long b = right[row];
      results[row] = a * b;
      large |= (a - Integer.MIN_VALUE) | (b - Integer.MIN_VALUE);
    }
    long overflow = 0;
    if (large >>> 32 != 0) {
      for (int row = 0; row < rows; row++) {
        overflow |= Math.multiplyHigh(left[row], right[row]) ^ (results[row] >> 63);
      }
    }
    return overflow == 0;
  }

  private static boolean divideAll(long[] left, long[] right, long[] results, int rows) {
    for (int row = 0; row < rows; row++) {
      if (right[row] == 0) {
        throw Limits.divisionByZero();
      } else if (right[row] == -1 && left[row] == Long.MIN_VALUE) {
        return false;
      }
      results[row] = left[row] / right[row];
    }
    return true;
  }

  private static boolean remainderAll(long[] left, long[] right, long[] results, int rows) {
    for (int row = 0; row < rows; row++) {
      if (right[row] == 0) {
        throw Limits.divisionByZero();
      }
      results[row] = left[row] % right[row];
    }
    return true;
  }
}
