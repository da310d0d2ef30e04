package dev.galena.function.number;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Wides;
import dev.galena.function.Arguments;
import dev.galena.function.Casts;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.Types;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/// Casts from one type of number to another.
public final class NumberCasts {
  /// The digits that PostgreSQL reads from a DOUBLE and from a REAL when it makes a DECIMAL.
  private static final MathContext DOUBLE_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);

  private static final MathContext REAL_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

  /// A double holds every whole number of up to this many bits.
  private static final int EXACT_BITS = 53;

  private NumberCasts() {}

  public static Implementation bind(SqlType from, SqlType to) {
    if (Types.isExact(from) && Types.isExact(to)) {
      return DecimalArithmetic.rescale(from, to, to.scale(), RoundingMode.HALF_UP);
    } else if (Types.isExact(to)) {
      return Implementation.ordered(
          in -> to.isInteger() ? toInteger(in, to) : toDecimal(in, from, to));
    }
    Implementation widened =
        Types.isExact(from)
            ? Implementation.ordered(in -> toDouble(in, from.scale()))
            : Casts.UNCHANGED;
    return to.equals(SqlType.REAL)
        ? widened.andThen(Implementation.ordered(NumberCasts::toReal))
        : widened;
  }

  /// The nearest doubles to an argument of unscaled values, in longs or wide.
  public static Doubles toDouble(Arguments arguments, int scale) {
    int rows = arguments.rows();
    double[] results = arguments.scratch().doubles(rows);
    double unit = Math.pow(10, scale);
    boolean exactUnit = scale <= NumberParser.MOST_EXACT_POWER;
    if (arguments.flattened(0) instanceof Longs(long[] values, _)
        && divideAll(values, unit, results, rows)) {
      return new Doubles(results, rows);
    }
    Wides wides = arguments.wides(0);
    for (int row = 0; row < rows; row++) {
      long low = wides.lows()[row];
      results[row] =
          exactUnit
                  && wides.highs()[row] == low >> 63
                  && (scale == 0 || low >> EXACT_BITS == low >> 63)
              ? low / unit
              : new BigDecimal(wides.get(row), scale).doubleValue();
    }
    return new Doubles(results, rows);
  }

  /// Returns whether the results are right, which they are if the values are small.
  private static boolean divideAll(long[] values, double unit, double[] results, int rows) {
    long magnitude = 0;
    for (int row = 0; row < rows; row++) {
      magnitude |= values[row] + (1L << Doubles.SMALL_BITS);
    }
    if (unit == 1) {
      for (int row = 0; row < rows; row++) {
        results[row] = Doubles.ofSmall(values[row]);
      }
    } else {
      Doubles.divideSmall(values, unit, rows, results);
    }
    return magnitude >>> (Doubles.SMALL_BITS + 1) == 0;
  }

  private static Doubles toReal(Arguments arguments) {
    double[] values = arguments.doubles(0);
    double[] results = arguments.scratch().doubles(arguments.rows());
    for (int row = 0; row < arguments.rows(); row++) {
      float real = (float) values[row];
      if ((real == 0 || Float.isInfinite(real)) && real != values[row]) {
        throw Limits.exceeded(SqlType.REAL);
      }
      results[row] = real;
    }
    return new Doubles(results, arguments.rows());
  }

  private static Longs toInteger(Arguments arguments, SqlType to) {
    int rows = arguments.rows();
    double[] values = arguments.doubles(0);
    long[] results = arguments.scratch().longs(rows);
    for (int row = 0; row < rows; row++) {
      if (!(values[row] >= -0x1p63 && values[row] < 0x1p63)) {
        throw Limits.exceeded(to);
      }
      results[row] = (long) Math.rint(values[row]);
    }
    Limits.of(to).check(results, rows);
    return new Longs(results, rows);
  }

  private static Flat toDecimal(Arguments arguments, SqlType from, SqlType to) {
    int rows = arguments.rows();
    double[] values = arguments.doubles(0);
    long[] highs = arguments.scratch().longs(rows);
    long[] lows = arguments.scratch().longs(rows);
    boolean real = from.equals(SqlType.REAL);
    double unit = Math.pow(10, to.scale());
    Int128 result = new Int128();
    for (int row = 0; row < rows; row++) {
      double value = values[row];
      boolean fits = Double.isFinite(value);
      if (!real && FloatArithmetic.roundsPlainly(value * unit)) {
        long unscaled = (long) Math.rint(value * unit);
        result.set(unscaled >> 63, unscaled);
      } else if (fits) {
        BigDecimal decimal = new BigDecimal(value, real ? REAL_DIGITS : DOUBLE_DIGITS);
        fits = result.set(decimal.setScale(to.scale(), RoundingMode.HALF_UP).unscaledValue());
      }
      if (!fits || !result.hasAtMost(to.precision())) {
        throw Limits.exceeded(to);
      }
      highs[row] = result.signedHigh();
      lows[row] = result.signedLow();
    }
    return to.physical() == Physical.LONG ? new Longs(lows, rows) : new Wides(highs, lows, rows);
  }
}
