package dev.galena.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/// Converts between vectors and Java objects, for literals and results. It is no hot path.
///
/// | type | class |
/// |---|---|
/// | BOOLEAN | `Boolean` |
/// | SMALLINT, INTEGER, BIGINT | `Long` |
/// | REAL, DOUBLE | `Double` |
/// | DECIMAL | `BigDecimal` |
/// | VARCHAR | `String` |
/// | DATE, TIMESTAMP, TIMESTAMPTZ | `LocalDate`, `LocalDateTime`, `Instant` |
/// | INTERVAL | [Interval] |
public final class Values {
  private Values() {}

  public static @Nullable Object get(SqlType type, Vector vector, int row) {
    return switch (vector) {
      case Longs longs -> fromLong(type, longs.values()[row]);
      case Doubles doubles -> doubles.values()[row];
      case Texts texts -> texts.get(row);
      case Wides wides ->
          type.kind() == SqlType.Kind.INTERVAL
              ? Interval.fromHalves(wides.highs()[row], wides.lows()[row])
              : new BigDecimal(wides.get(row), type.scale());
      case Flags(Mask mask) -> mask.get(row);
      case Constant constant -> get(type, constant.value(), 0);
      case Sparse(Mask filled, Vector values) ->
          filled.get(row) ? get(type, values, filled.rank(row)) : null;
      case Runs _, Coded _ ->
          get(type, vector.slice(row, 1, Scratch.HEAP).flatten(Scratch.HEAP), 0);
    };
  }

  /// A flattened vector of one row.
  public static Vector single(SqlType type, @Nullable Object value) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    append(builder, type, value);
    return builder.build();
  }

  /// Appends `value`, which must fit `type` without rounding.
  public static void append(VectorBuilder builder, SqlType type, @Nullable Object value) {
    switch (value) {
      case null -> builder.appendNull();
      case Boolean truth -> builder.appendLong(truth ? 1 : 0);
      case Long integer -> builder.appendLong(integer);
      case Double number -> builder.appendDouble(number);
      case String text -> builder.appendText(text);
      case LocalDate date -> builder.appendLong(date.toEpochDay());
      case LocalDateTime time -> builder.appendLong(toMicros(time.toInstant(ZoneOffset.UTC)));
      case Instant instant -> builder.appendLong(toMicros(instant));
      case Interval interval -> builder.appendWide(interval.high(), interval.low());
      case BigDecimal decimal -> {
        BigInteger unscaled = decimal.setScale(type.scale()).unscaledValue();
        if (type.physical() == Physical.LONG) {
          builder.appendLong(unscaled.longValueExact());
        } else {
          builder.appendWide(unscaled.shiftRight(64).longValueExact(), unscaled.longValue());
        }
      }
      default -> throw new IllegalArgumentException(value.getClass() + " is no " + type);
    }
  }

  public static long toMicros(Instant instant) {
    return Math.addExact(
        Math.multiplyExact(instant.getEpochSecond(), 1_000_000), instant.getNano() / 1000);
  }

  public static Instant toInstant(long micros) {
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
  }

  private static Object fromLong(SqlType type, long value) {
    return switch (type.kind()) {
      case BOOLEAN -> value != 0;
      case DECIMAL -> BigDecimal.valueOf(value, type.scale());
      case DATE -> LocalDate.ofEpochDay(value);
      case TIMESTAMP -> LocalDateTime.ofInstant(toInstant(value), ZoneOffset.UTC);
      case TIMESTAMPTZ -> toInstant(value);
      default -> value;
    };
  }
}
