package dev.galena.column;

import dev.galena.column.nested.Elements;
import dev.galena.column.nested.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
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
/// | UUID | `UUID` |
/// | JSON | [Json] |
/// | an array | a `List` of its elements, which may be null |
public final class Values {
  private Values() {}

  public static @Nullable Object get(SqlType type, Vector vector, int row) {
    return switch (vector) {
      case Longs longs -> fromLong(type, longs.values()[row]);
      case Doubles doubles -> doubles.values()[row];
      case Texts texts ->
          switch (type.kind()) {
            case JSON -> Json.of(texts, row).copy();
            case ARRAY -> elements(type.element(), texts, row);
            default -> texts.get(row);
          };
      case Wides wides ->
          switch (type.kind()) {
            case INTERVAL -> Interval.fromHalves(wides.highs()[row], wides.lows()[row]);
            case UUID -> new UUID(wides.highs()[row] ^ Long.MIN_VALUE, wides.lows()[row]);
            default -> new BigDecimal(wides.get(row), type.scale());
          };
      case Flags(Mask mask) -> mask.get(row);
      case Constant constant -> get(type, constant.value(), 0);
      case Sparse(Mask filled, Vector values) ->
          filled.get(row) ? get(type, values, filled.rank(row)) : null;
      case Runs _, Coded _ ->
          get(type, vector.slice(row, 1, Scratch.HEAP).flatten(Scratch.HEAP), 0);
    };
  }

  private static List<@Nullable Object> elements(SqlType element, Texts arrays, int row) {
    Vector values = Elements.of(arrays.take(new int[] {row}, 1, Scratch.HEAP), element).values();
    List<@Nullable Object> list = new ArrayList<>(values.rows());
    for (int index = 0; index < values.rows(); index++) {
      list.add(get(element, values, index));
    }
    return Collections.unmodifiableList(list);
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
      case UUID id ->
          builder.appendWide(
              id.getMostSignificantBits() ^ Long.MIN_VALUE, id.getLeastSignificantBits());
      case Json json -> json.appendTo(builder);
      case List<?> array -> {
        VectorBuilder elements = new VectorBuilder(type.element().physical());
        for (Object element : array) {
          append(elements, type.element(), element);
        }
        builder.append(Elements.all(elements.build()).pack(Scratch.HEAP), Scratch.HEAP);
      }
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
