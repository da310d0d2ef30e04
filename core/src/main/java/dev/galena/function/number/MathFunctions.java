package dev.galena.function.number;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.SMALLINT;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.DECIMAL;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.number.NumberFunctions.ofDouble;
import static dev.galena.function.number.NumberFunctions.ofDoubles;

import com.google.common.math.BigIntegerMath;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/// Declares the functions on numbers that go beyond arithmetic.
public final class MathFunctions {
  private static final SqlType WHOLE = SqlType.decimal(SqlType.MAX_PRECISION, 0);
  private static final int GREATEST_FACTORIAL = 33;

  public static final List<Definition> DEFINITIONS =
      List.of(
          define("cbrt", "The cube root.", ofDouble(Math::cbrt)),
          define("log2", "The logarithm to base 2.", ofDouble(x -> FloatArithmetic.log(2, x))),
          define(
              "div",
              "The quotient without its fraction.",
              takes(DECIMAL, DECIMAL)
                  .gives(WHOLE, site -> Row.each(site, row -> wholeQuotient(site, row)))),
          define("gcd", "The greatest common divisor.", ofIntegers(MathFunctions::gcd)),
          define(
              "lcm",
              "The least common multiple.",
              ofIntegers((a, b) ->
                  a == 0 || b == 0 ? 0 : Math.absExact(Math.multiplyExact(a / gcd(a, b), b)))),
          define(
              "factorial",
              "The product of the integers up to n.",
              takes(BIGINT).gives(WHOLE, site -> Row.each(site, row -> factorial(row.integer(0))))),
          define(
              "width_bucket",
              "`width_bucket(x, low, high, n)` numbers `n` equal buckets from 1. It is 0 before"
                  + " `low`, and `n + 1` from `high` on.",
              takes(DOUBLE, DOUBLE, DOUBLE, BIGINT)
                  .gives(INTEGER, _ -> Row.eachLong(MathFunctions::bucket))),
          define("isnan is_nan", "Whether it is NaN.", test(Double::isNaN)),
          define("isinf is_infinite", "Whether it is an infinity.", test(Double::isInfinite)),
          define("isfinite is_finite", "Whether it is neither.", test(Double::isFinite)),
          define("degrees", "Radians as degrees.", ofDouble(x -> x / (Math.PI / 180))),
          define("radians", "Degrees as radians.", ofDouble(x -> x * (Math.PI / 180))),
          define("sin", "The sine of radians.", ofDouble(x -> Math.sin(finite(x)))),
          define("cos", "The cosine.", ofDouble(x -> Math.cos(finite(x)))),
          define("tan", "The tangent.", ofDouble(x -> Math.tan(finite(x)))),
          define("cot", "The cotangent.", unbounded(x -> 1 / Math.tan(finite(x)))),
          define("asin", "The inverse sine.", ofDouble(x -> Math.asin(unit(x)))),
          define("acos", "The inverse cosine.", ofDouble(x -> Math.acos(unit(x)))),
          define("atan", "The inverse tangent.", ofDouble(Math::atan)),
          define("atan2", "`atan2(y, x)` is the angle of a point.", ofDoubles(Math::atan2)),
          define("sind", "`sin` of degrees.", ofDouble(MathFunctions::sine)),
          define("cosd", "`cos` of degrees.", ofDouble(x -> sine(90 - finite(x) % 360))),
          define("tand", "`tan` of degrees.", unbounded(x -> sine(x) / sine(90 - x % 360) + 0.0)),
          define("asind", "`asin` in degrees.", ofDouble(x -> angle(Math.asin(unit(x))))),
          define("acosd", "`acos` in degrees.", ofDouble(x -> angle(Math.acos(unit(x))))),
          define("atand", "`atan` in degrees.", ofDouble(x -> angle(Math.atan(x)))),
          define("atan2d", "`atan2` in degrees.", ofDoubles((y, x) -> angle(Math.atan2(y, x)))),
          define("sinh", "The hyperbolic sine.", unbounded(Math::sinh)),
          define("cosh", "The hyperbolic cosine.", unbounded(Math::cosh)),
          define("tanh", "The hyperbolic tangent.", ofDouble(Math::tanh)),
          define("asinh", "The inverse of `sinh`.", ofDouble(MathFunctions::asinh)),
          define(
              "acosh",
              "The inverse of `cosh`.",
              ofDouble(x -> asinh(Math.sqrt(within(x, x < 1) - 1) * Math.sqrt(x + 1)))),
          define(
              "atanh",
              "The inverse of `tanh`.",
              unbounded(x -> (Math.log1p(unit(x)) - Math.log1p(-x)) / 2)),
          define("&", "The bits that both have.", ofIntegers((a, b) -> a & b)),
          define("|", "The bits that either has.", ofIntegers((a, b) -> a | b)),
          define("# xor", "The bits that just one has.", ofIntegers((a, b) -> a ^ b)),
          define("~", "The other bits.", inverted(SMALLINT), inverted(INTEGER), inverted(BIGINT)),
          define(
              "<<",
              "Shifts bits to the left.",
              shifted(INTEGER, (a, b) -> (long) (((int) a) << (int) b)),
              shifted(BIGINT, (a, b) -> a << b)),
          define(
              ">>",
              "Shifts bits to the right, and keeps the sign.",
              shifted(INTEGER, (a, b) -> (long) (((int) a) >> (int) b)),
              shifted(BIGINT, (a, b) -> a >> b)),
          define(
              "to_hex",
              "The bits in hexadecimal.",
              takes(INTEGER)
                  .gives(
                      VARCHAR,
                      site -> Row.each(site, row -> Integer.toHexString((int) row.integer(0)))),
              takes(BIGINT)
                  .gives(VARCHAR, site -> Row.each(site, row -> Long.toHexString(row.integer(0))))),
          define(
              "to_char",
              "Writes a number by a pattern of `9`, `0`, `.`, `,`, `D`, `G`, `S`, `MI`, `PL`, `SG`,"
                  + " `PR`, `V`, `EEEE`, `th` and plain text. `FM` drops the padding.",
              Stream.of(BIGINT, DECIMAL, DOUBLE)
                  .map(type ->
                      takes(type, VARCHAR).gives(VARCHAR, Specialised.on(NumberPattern::write, 1)))
                  .toArray(Form[]::new)),
          define(
              "to_number",
              "Reads a number that fits such a pattern.",
              takes(VARCHAR, VARCHAR)
                  .gives(
                      "DECIMAL",
                      NumberPattern::signature,
                      Specialised.on(NumberPattern::read, 1))));

  private MathFunctions() {}

  private static Form[] ofIntegers(LongBinaryOperator function) {
    return Stream.of(SMALLINT, INTEGER, BIGINT)
        .map(type -> takes(type, type).gives(type, _ -> checked(type, function)))
        .toArray(Form[]::new);
  }

  private static Form shifted(SqlType type, LongBinaryOperator function) {
    return takes(type, INTEGER).gives(type, _ -> checked(type, function));
  }

  private static Implementation checked(SqlType type, LongBinaryOperator function) {
    Implementation unchecked =
        Row.eachLong(row -> {
          try {
            return function.applyAsLong(row.integer(0), row.integer(1));
          } catch (ArithmeticException _) {
            throw Limits.exceeded(type);
          }
        });
    return unchecked.andThen(Implementation.of(Limits.of(type).affine(1, 0).on(0)));
  }

  private static Form inverted(SqlType type) {
    return takes(type).gives(type, _ -> Row.eachLong(row -> ~row.integer(0)));
  }

  private static Form test(DoublePredicate test) {
    return takes(DOUBLE).gives(BOOLEAN, _ -> Row.eachLong(row -> test.test(row.number(0)) ? 1 : 0));
  }

  /// A function that may give an infinity for a finite argument.
  private static Form unbounded(DoubleUnaryOperator function) {
    return takes(DOUBLE)
        .gives(DOUBLE, site -> Row.each(site, row -> function.applyAsDouble(row.number(0))));
  }

  private static long gcd(long a, long b) {
    return b == 0 ? Math.absExact(a) : gcd(b, a % b);
  }

  private static BigDecimal wholeQuotient(CallSite site, Row row) {
    BigDecimal divisor = (BigDecimal) row.value(1, site.parameter(1));
    if (divisor.signum() == 0) {
      throw Limits.divisionByZero();
    }
    BigDecimal quotient =
        ((BigDecimal) row.value(0, site.parameter(0))).divide(divisor, 0, RoundingMode.DOWN);
    if (quotient.precision() > SqlType.MAX_PRECISION) {
      throw Limits.exceeded(WHOLE);
    }
    return quotient;
  }

  private static BigDecimal factorial(long n) {
    if (n < 0 || n > GREATEST_FACTORIAL) {
      throw Limits.exceeded(WHOLE);
    }
    return new BigDecimal(BigIntegerMath.factorial((int) n));
  }

  private static long bucket(Row row) {
    double value = row.number(0);
    double low = row.number(1);
    double high = row.number(2);
    long count = row.integer(3);
    if (count < 1 || count >= Integer.MAX_VALUE || low == high || !Double.isFinite(high - low)) {
      throw badBucket("needs two different finite bounds and at least one bucket");
    } else if (Double.isNaN(value)) {
      throw badBucket("has no bucket for NaN");
    }
    if (low < high ? value < low : value > low) {
      return 0;
    } else if (low < high ? value >= high : value <= high) {
      return count + 1;
    }
    double position = (value - low) / (high - low) * count;
    if (Math.abs(position - Math.rint(position)) > 1e-6) {
      return (long) position + 1;
    }
    // At an edge the numbers count as they are written, so that 0.3 begins the fourth tenth.
    BigDecimal start = BigDecimal.valueOf(low);
    return BigDecimal.valueOf(value)
            .subtract(start)
            .multiply(BigDecimal.valueOf(count))
            .divide(BigDecimal.valueOf(high).subtract(start), 0, RoundingMode.DOWN)
            .longValue()
        + 1;
  }

  private static GalenaException badBucket(String fault) {
    return new GalenaException(
        SqlState.INVALID_ARGUMENT_FOR_WIDTH_BUCKET_FUNCTION, "width_bucket " + fault + ".");
  }

  /// The sine of degrees, which is exact where it is 0, a half or 1.
  private static double sine(double degrees) {
    double turn = Math.IEEEremainder(finite(degrees), 360);
    double acute = Math.min(Math.abs(turn), 180 - Math.abs(turn));
    return Math.copySign(acute == 30 ? 0.5 : Math.sin(Math.toRadians(acute)), turn) + 0.0;
  }

  /// Radians as degrees, without the error of a last digit in a whole number of them.
  private static double angle(double radians) {
    double degrees = Math.toDegrees(radians);
    double whole = Math.rint(degrees);
    return Math.abs(degrees - whole) <= Math.ulp(whole) ? whole : degrees;
  }

  private static double asinh(double value) {
    double size = Math.abs(value);
    double result =
        size > 0x1p28
            ? Math.log(size) + Math.log(2)
            : Math.log1p(size + size * size / (1 + Math.hypot(1, size)));
    return Math.copySign(result, value);
  }

  private static double finite(double value) {
    return within(value, Double.isInfinite(value));
  }

  private static double unit(double value) {
    return within(value, Math.abs(value) > 1);
  }

  private static double within(double value, boolean outside) {
    if (outside) {
      throw new GalenaException(
          SqlState.NUMERIC_VALUE_OUT_OF_RANGE, value + " is out of range for this function.");
    }
    return value;
  }
}
