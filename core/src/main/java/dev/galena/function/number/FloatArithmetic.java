package dev.galena.function.number;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/// Arithmetic on REAL and DOUBLE. As in PostgreSQL, finite arguments never give an infinity.
final class FloatArithmetic {
  /// Below this, a double's distance from a half is known well enough to round it directly.
  private static final double PLAINLY_ROUNDED = 1e12;

  private static final int MOST_DIGITS = 400;

  private FloatArithmetic() {}

  static Implementation add(CallSite site) {
    Loop loop =
        (a, b, results, rows) -> {
          for (int row = 0; row < rows; row++) {
            results[row] = a[row] + b[row];
          }
        };
    return pairwise(site, loop, false).monotonicIf(isFinite(site, 0) || isFinite(site, 1));
  }

  // NaN sorts last and stays there, so only a rising function of a DOUBLE is monotonic.
  static Implementation subtract(CallSite site) {
    Loop loop =
        (a, b, results, rows) -> {
          for (int row = 0; row < rows; row++) {
            results[row] = a[row] - b[row];
          }
        };
    return pairwise(site, loop, false).monotonicIf(isFinite(site, 1));
  }

  static Implementation multiply(CallSite site) {
    Loop loop =
        (a, b, results, rows) -> {
          for (int row = 0; row < rows; row++) {
            results[row] = a[row] * b[row];
          }
        };
    return pairwise(site, loop, false).monotonicIf(isPositive(site, 0) || isPositive(site, 1));
  }

  static Implementation divide(CallSite site) {
    Loop loop =
        (a, b, results, rows) -> {
          for (int row = 0; row < rows; row++) {
            results[row] = a[row] / b[row];
          }
        };
    return pairwise(site, loop, true).monotonicIf(isPositive(site, 1));
  }

  static Implementation remainder(CallSite site) {
    return pairwise(site, each((a, b) -> a % b), true);
  }

  static Implementation binary(CallSite site, DoubleBinaryOperator function) {
    return pairwise(site, each(function), false);
  }

  static Implementation unary(CallSite site, DoubleUnaryOperator function) {
    return pairwise(site, each((a, _) -> function.applyAsDouble(a)), false);
  }

  /// Rounds to a whole number. HALF_UP stands for `round`, which sends a half to the even side.
  static Implementation whole(CallSite site, RoundingMode rounding) {
    Loop loop =
        switch (rounding) {
          case FLOOR ->
              (a, _, results, rows) -> {
                for (int row = 0; row < rows; row++) {
                  results[row] = Math.floor(a[row]);
                }
              };
          case CEILING -> each((a, _) -> Math.ceil(a));
          case DOWN -> each((a, _) -> a < 0 ? Math.ceil(a) : Math.floor(a));
          default -> each((a, _) -> Math.rint(a));
        };
    return pairwise(site, loop, false).monotonicIf(true);
  }

  /// Rounds the number as it is written, so that 2.675 becomes 2.68.
  static double round(double value, long digits, RoundingMode rounding) {
    if (!Double.isFinite(value)) {
      return value;
    }
    if (rounding == RoundingMode.HALF_UP && digits >= 0 && digits <= SqlType.MAX_LONG_PRECISION) {
      double unit = (double) Int128.ten((int) digits);
      if (roundsPlainly(value * unit)) {
        return Math.rint(value * unit) / unit + 0.0;
      }
    }
    int scale = Math.clamp(digits, -MOST_DIGITS, MOST_DIGITS);
    double rounded = BigDecimal.valueOf(value).setScale(scale, rounding).doubleValue();
    if (Double.isInfinite(rounded)) {
      throw Limits.exceeded(SqlType.DOUBLE);
    }
    return rounded;
  }

  /// Whether every way of reading `value` as a decimal rounds to the same whole number.
  static boolean roundsPlainly(double value) {
    return Math.abs(value) < PLAINLY_ROUNDED && Math.abs(value - Math.rint(value)) < 0.49;
  }

  static double power(double base, double exponent) {
    if (base == 0 && exponent < 0) {
      throw badPower("Zero has no negative power.");
    } else if (base < 0 && Double.isFinite(exponent) && exponent != Math.rint(exponent)) {
      throw badPower("A negative number has no fractional power.");
    }
    return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
  }

  static double sqrt(double value) {
    if (value < 0) {
      throw badPower("A negative number has no square root.");
    }
    return Math.sqrt(value);
  }

  private static GalenaException badPower(String message) {
    return new GalenaException(SqlState.INVALID_ARGUMENT_FOR_POWER_FUNCTION, message);
  }

  static double positive(double value) {
    if (value <= 0) {
      throw new GalenaException(
          SqlState.INVALID_ARGUMENT_FOR_LOGARITHM, "Only a positive number has a logarithm.");
    }
    return value;
  }

  static double log(double base, double value) {
    if (base == 1) {
      throw Limits.divisionByZero();
    }
    double ratio = Math.log(positive(value)) / Math.log(positive(base));
    return Math.pow(base, Math.rint(ratio)) == value ? Math.rint(ratio) : ratio;
  }

  private static boolean isFinite(CallSite site, int index) {
    return site.constants().get(index) instanceof Double value && Double.isFinite(value);
  }

  private static boolean isPositive(CallSite site, int index) {
    return isFinite(site, index) && site.constant(index, Double.class) > 0;
  }

  private interface Loop {
    void run(double[] left, double[] right, double[] results, int rows);
  }

  private static Loop each(DoubleBinaryOperator function) {
    return (left, right, results, rows) -> {
      for (int row = 0; row < rows; row++) {
        results[row] = function.applyAsDouble(left[row], right[row]);
      }
    };
  }

  /// A function of one argument gets it on both sides.
  private static Implementation pairwise(CallSite site, Loop loop, boolean divides) {
    SqlType type = site.result();
    return Implementation.of(arguments -> {
      int rows = arguments.rows();
      double[] left = arguments.doubles(0);
      double[] right = site.arity() > 1 ? arguments.doubles(1) : left;
      double[] results = arguments.scratch().doubles(rows);
      loop.run(left, right, results, rows);
      if (type.equals(SqlType.REAL)) {
        for (int row = 0; row < rows; row++) {
          results[row] = (float) results[row];
        }
      }
      for (int row = allFinite(results, rows) ? rows : 0; row < rows; row++) {
        if (divides && right[row] == 0 && !Double.isNaN(left[row])) {
          throw Limits.divisionByZero();
        } else if (Double.isInfinite(results[row])
            && Double.isFinite(left[row])
            && Double.isFinite(right[row])) {
          throw Limits.exceeded(type);
        }
      }
      return new Doubles(results, rows);
    });
  }

  private static boolean allFinite(double[] values, int rows) {
    long carries = 0;
    for (int row = 0; row < rows; row++) {
      // Only an exponent of all ones carries into the sign.
      carries |= (Double.doubleToRawLongBits(values[row]) & Long.MAX_VALUE) + (1L << 52);
    }
    return carries >= 0;
  }
}
