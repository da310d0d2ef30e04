package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.time.Micros;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;

/// The least and the greatest value of a type that is held in a long.
public record Limits(SqlType type, long low, long high) {
  private static final long FIRST_DAY = LocalDate.of(-4712, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(99_999, 12, 31).toEpochDay();

  /// Distances from bounds up to this size cannot overflow.
  private static final long SAFE = (1L << 62) - 1;

  public static Limits of(SqlType type) {
    return switch (type.kind()) {
      case SMALLINT -> new Limits(type, Short.MIN_VALUE, Short.MAX_VALUE);
      case INTEGER -> new Limits(type, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case DECIMAL -> {
        long bound = Math.powExact(10L, type.precision()) - 1;
        yield new Limits(type, -bound, bound);
      }
      case DATE -> new Limits(type, FIRST_DAY, LAST_DAY);
      case TIMESTAMP, TIMESTAMPTZ ->
          new Limits(type, FIRST_DAY * Micros.DAY, (LAST_DAY + 1) * Micros.DAY - 1);
      default -> new Limits(type, Long.MIN_VALUE, Long.MAX_VALUE);
    };
  }

  /// The error for a result that `type` cannot hold.
  public static GalenaException exceeded(SqlType type) {
    return new GalenaException(
        type.isNumber() ? SqlState.NUMERIC_VALUE_OUT_OF_RANGE : SqlState.DATETIME_FIELD_OVERFLOW,
        "A result is out of range for %s.%s"
            .formatted(type, type.isInteger() ? " Cast to a wider type first." : ""));
  }

  public static GalenaException divisionByZero() {
    return new GalenaException(
        SqlState.DIVISION_BY_ZERO, "Division by zero. NULLIF(divisor, 0) gives NULL instead.");
  }

  public boolean holds(long value) {
    return value >= low && value <= high;
  }

  /// Throws unless every value is within the limits.
  public void check(long[] values, int rows) {
    if (low == Long.MIN_VALUE && high == Long.MAX_VALUE) {
      return;
    }
    long from = Math.max(low, -SAFE);
    long to = Math.min(high, SAFE);
    long outside = from <= 0 && to >= 0 ? 0 : -1;
    for (int row = 0; row < rows; row++) {
      outside |= (values[row] - from) | (to - values[row]);
    }
    for (int row = 0; outside < 0 && row < rows; row++) {
      if (!holds(values[row])) {
        throw exceeded(type);
      }
    }
  }

  /// The map to `value * factor + addend`, which refuses a result outside the limits.
  public LongMap affine(long factor, long addend) {
    Limits inputs = inputsOf(factor, addend);
    if (factor == 1 && addend == 0) {
      return (values, rows, _) -> {
        check(values, rows);
        return values;
      };
    }
    return (values, rows, scratch) -> {
      long[] results = scratch.longs(rows);
      long magnitude = multiplyAndAdd(values, factor, addend, results, rows);
      if (!inputs.holds(magnitude) || !inputs.holds(~magnitude)) {
        inputs.check(values, rows);
      }
      return results;
    };
  }

  /// Returns a number `m` such that every value is between `~m` and `m`.
  private static long multiplyAndAdd(
      long[] values, long factor, long addend, long[] results, int rows) {
    long magnitude = 0;
    for (int row = 0; row < rows; row++) {
      long value = values[row];
      results[row] = value * factor + addend;
      magnitude |= value ^ (value >> 63);
    }
    return magnitude;
  }

  private Limits inputsOf(long factor, long addend) {
    if (factor == 0) {
      return new Limits(type, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    return new Limits(
        type,
        solve(factor > 0 ? low : high, factor, addend, RoundingMode.CEILING),
        solve(factor > 0 ? high : low, factor, addend, RoundingMode.FLOOR));
  }

  private static long solve(long result, long factor, long addend, RoundingMode rounding) {
    return BigDecimal.valueOf(result)
        .subtract(BigDecimal.valueOf(addend))
        .divide(BigDecimal.valueOf(factor), 0, rounding)
        .max(BigDecimal.valueOf(Long.MIN_VALUE))
        .min(BigDecimal.valueOf(Long.MAX_VALUE))
        .longValueExact();
  }
}
