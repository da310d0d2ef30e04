package dev.galena.function.number;

import static dev.galena.column.SqlType.MAX_LONG_PRECISION;

import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Wides;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Casts;
import dev.galena.function.Implementation;
import dev.galena.function.Kernel;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import dev.galena.function.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Arithmetic on DECIMAL: in longs where the types allow, then in 128 bits, and in `BigDecimal`
/// only for rows whose intermediate results are wider still.
final class DecimalArithmetic {
  private DecimalArithmetic() {}

  static Implementation add(CallSite site) {
    return isNarrow(site) ? LongArithmetic.add(site) : addWide(site, 0);
  }

  static Implementation subtract(CallSite site) {
    return isNarrow(site) ? LongArithmetic.subtract(site) : addWide(site, 1);
  }

  /// With `negate` 1, adds the complement of the right side and a carry, which subtracts it.
  private static Implementation addWide(CallSite site, long negate) {
    return byRow(
            site.result(),
            (left, right, row, result) -> {
              long a = left.lows()[row];
              long b = right.lows()[row] ^ -negate;
              long low = a + b + negate;
              long carry = carry(a, b, low);
              // A sum that wraps is far beyond 38 digits on the other side, so it is still refused.
              result.set(left.highs()[row] + (right.highs()[row] ^ -negate) + carry, low);
              return true;
            })
        .monotonicIf(hasConstant(site));
  }

  static Implementation multiply(CallSite site) {
    SqlType type = site.result();
    int dropped = site.parameter(0).scale() + site.parameter(1).scale() - type.scale();
    if (isNarrow(site)) {
      return LongArithmetic.multiply(site);
    }
    if (isNarrow(site.parameter(0)) && isNarrow(site.parameter(1))) {
      return Implementation.of(in -> multiplyLongs(in.longs(0), in.longs(1), in))
          .monotonicIf(hasConstant(site));
    }
    return byRow(
            type,
            (left, right, row, result) -> {
              boolean rightIsSmall = fitsLong(right, row);
              if (rightIsSmall || fitsLong(left, row)) {
                long factor = (rightIsSmall ? right : left).lows()[row];
                result.set(rightIsSmall ? left : right, row);
                result.negateIf(factor < 0);
                if (result.multiply(Math.abs(factor))) {
                  result.scaleDown(dropped, RoundingMode.HALF_UP);
                  return true;
                }
              }
              BigDecimal product = new BigDecimal(left.get(row).multiply(right.get(row)), dropped);
              return result.set(product.setScale(0, RoundingMode.HALF_UP).toBigInteger());
            })
        .monotonicIf(hasConstant(site));
  }

  private static Wides multiplyLongs(long[] left, long[] right, Arguments arguments) {
    int rows = arguments.rows();
    long[] highs = arguments.scratch().longs(rows);
    long[] lows = arguments.scratch().longs(rows);
    for (int row = 0; row < rows; row++) {
      highs[row] = Math.multiplyHigh(left[row], right[row]);
      lows[row] = left[row] * right[row];
    }
    return new Wides(highs, lows, rows);
  }

  static Implementation divide(CallSite site) {
    int raised = site.result().scale() - site.parameter(0).scale() + site.parameter(1).scale();
    Kernel byConstant = divideByConstant(site, raised);
    if (byConstant != null) {
      return Implementation.ordered(byConstant);
    }
    return byRow(
            site.result(),
            (left, right, row, result) -> {
              long divisor = Math.abs(nonZero(right, row).lows()[row]);
              result.set(left, row);
              if (fitsLong(right, row) && divisor > 0 && result.scaleUp(raised)) {
                long remainder = result.divide(divisor);
                result.grow(remainder >= divisor - remainder ? 1 : 0);
                result.negateIf(right.highs()[row] < 0);
                return true;
              }
              return result.set(
                  new BigDecimal(left.get(row), -raised)
                      .divide(new BigDecimal(right.get(row)), 0, RoundingMode.HALF_UP)
                      .toBigInteger());
            })
        .monotonicIf(site.constants().get(1) != null);
  }

  /// Splits `10^raised / divisor` into a whole factor and a fraction, which leaves one product and
  /// one division of longs for each row. Returns null if they might not fit.
  private static @Nullable Kernel divideByConstant(CallSite site, int raised) {
    Long divisor = site.constantLong(1);
    if (divisor == null || divisor <= 0 || !isNarrow(site.parameter(0))) {
      return null;
    }
    BigInteger[] split = BigInteger.TEN.pow(raised).divideAndRemainder(BigInteger.valueOf(divisor));
    BigInteger mostFraction = split[1].multiply(BigInteger.TEN.pow(site.parameter(0).precision()));
    if (split[0].bitLength() > 62 || mostFraction.bitLength() > 62) {
      return null;
    }
    long factor = split[0].longValue();
    LongMap fraction =
        Limits.of(SqlType.BIGINT)
            .affine(split[1].longValue(), 0)
            .andThen(new Divisor(divisor).quotient(RoundingMode.HALF_UP));
    return arguments -> {
      Wides products = widen(arguments, factor);
      long[] added = fraction.apply(arguments.longs(0), arguments.rows(), arguments.scratch());
      long[] highs = products.highs();
      long[] lows = products.lows();
      for (int row = 0; row < products.rows(); row++) {
        long sum = lows[row] + added[row];
        highs[row] += (added[row] >> 63) + carry(lows[row], added[row], sum);
        lows[row] = sum;
      }
      return isNarrow(site.result()) ? new Longs(lows, products.rows()) : products;
    };
  }

  /// The bit that left the top when `a`, `b` and perhaps one more were added to give `sum`.
  private static long carry(long a, long b, long sum) {
    return ((a & b) | ((a | b) & ~sum)) >>> 63;
  }

  static Implementation remainder(CallSite site) {
    if (isNarrow(site)) {
      return LongArithmetic.remainder(site);
    }
    return byRow(
        site.result(),
        (left, right, row, result) -> {
          if (fitsLong(nonZero(right, row), row) && fitsLong(left, row)) {
            long remainder = left.lows()[row] % right.lows()[row];
            result.set(remainder >> 63, remainder);
            return true;
          }
          return result.set(left.get(row).remainder(right.get(row)));
        });
  }

  static Implementation negate(CallSite site) {
    return isNarrow(site)
        ? LongArithmetic.negate(site)
        : changing(site.result(), value -> value.negateIf(true)).monotonicIf(true);
  }

  static Implementation abs(CallSite site) {
    return isNarrow(site)
        ? LongArithmetic.abs(site)
        : changing(site.result(), value -> value.negateIf(value.signum() < 0));
  }

  static Implementation sign(CallSite site) {
    return changing(site.result(), value -> value.set(value.signum() >> 1, value.signum()))
        .monotonicIf(true);
  }

  /// Rounds a value of one exact type to `digits` fractional digits, and gives it another.
  static Implementation rescale(SqlType from, SqlType to, int digits, RoundingMode rounding) {
    int kept = Math.min(digits, from.scale());
    int dropped = from.scale() - kept;
    int raised = to.scale() - kept;
    boolean alwaysFits =
        dropped == 0
            && (Types.wholeDigits(from) < Types.wholeDigits(to)
                || (Types.wholeDigits(from) == Types.wholeDigits(to) && !to.isInteger()));
    if (alwaysFits && raised == 0 && from.physical() == to.physical()) {
      return Casts.UNCHANGED;
    }
    if (isNarrow(from) && Math.max(dropped, raised) <= MAX_LONG_PRECISION) {
      long factor = Int128.ten(raised);
      if (isNarrow(to)) {
        LongMap drop = new Divisor(Int128.ten(dropped)).quotient(rounding);
        return Implementation.ordered(drop.andThen(Limits.of(to).affine(factor, 0)).on(0));
      }
      if (alwaysFits) {
        return Implementation.ordered(in -> raised == 0 ? in.wides(0) : widen(in, factor));
      }
    }
    return byRow(
            to,
            (values, _, row, result) -> {
              result.set(values, row);
              result.scaleDown(dropped, rounding);
              return result.scaleUp(raised);
            })
        .monotonicIf(true);
  }

  private static Wides widen(Arguments arguments, long factor) {
    long[] factors = arguments.scratch().longs(arguments.rows());
    Arrays.fill(factors, 0, arguments.rows(), factor);
    return multiplyLongs(arguments.longs(0), factors, arguments);
  }

  /// Sets `result` for one row, and returns false if 128 bits cannot hold it.
  private interface Step {
    boolean compute(Wides left, Wides right, int row, Int128 result);
  }

  private static Implementation changing(SqlType type, Consumer<Int128> change) {
    return byRow(
        type,
        (values, _, row, result) -> {
          result.set(values, row);
          change.accept(result);
          return true;
        });
  }

  private static Implementation byRow(SqlType type, Step step) {
    int digits = Types.asDecimal(type).precision();
    return Implementation.of(arguments -> {
      int rows = arguments.rows();
      Wides left = arguments.wides(0);
      boolean binary = arguments.vectors().size() > 1;
      Wides right = binary ? arguments.wides(1) : left;
      long[] highs = arguments.scratch().longs(rows);
      long[] lows = arguments.scratch().longs(rows);
      Int128 result = new Int128();
      boolean narrow = isNarrow(type);
      for (int row = 0; row < rows; row++) {
        boolean fits = step.compute(left, right, row, result) && result.hasAtMost(digits);
        highs[row] = result.signedHigh();
        lows[row] = result.signedLow();
        if (!fits || (narrow && highs[row] != lows[row] >> 63)) {
          throw Limits.exceeded(type);
        }
      }
      if (!narrow) {
        return new Wides(highs, lows, rows);
      }
      Limits.of(type).check(lows, rows);
      return new Longs(lows, rows);
    });
  }

  private static Wides nonZero(Wides divisors, int row) {
    if ((divisors.highs()[row] | divisors.lows()[row]) == 0) {
      throw Limits.divisionByZero();
    }
    return divisors;
  }

  private static boolean fitsLong(Wides wides, int row) {
    return wides.highs()[row] == wides.lows()[row] >> 63;
  }

  private static boolean hasConstant(CallSite site) {
    return site.constants().stream().anyMatch(Objects::nonNull);
  }

  private static boolean isNarrow(SqlType type) {
    return type.physical() == Physical.LONG;
  }

  private static boolean isNarrow(CallSite site) {
    return isNarrow(site.result())
        && site.signature().parameters().stream().allMatch(DecimalArithmetic::isNarrow);
  }
}
