package dev.galena.sql.operator;

import dev.galena.column.SqlType;
import dev.galena.function.Types;
import dev.galena.plan.Expr;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/// Gives a literal another type where that loses nothing. Every other conversion is the engine's.
final class Constants {
  private Constants() {}

  /// The literal of `type` that compares equal to `literal`, or null if there is none.
  static Expr.@Nullable Literal exactly(Expr.Literal literal, SqlType type) {
    Object value = literal.value();
    if (value == null || literal.type().equals(type)) {
      return new Expr.Literal(value, type);
    }
    Object converted =
        switch (value) {
          case Long integer -> number(BigDecimal.valueOf(integer), type);
          case BigDecimal decimal -> number(decimal, type);
          case LocalDate date when type.equals(SqlType.TIMESTAMP) && date.getYear() < 10_000 ->
              date.atStartOfDay();
          case LocalDateTime time when type.equals(SqlType.DATE) ->
              time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : null;
          default -> null;
        };
    return converted == null ? null : new Expr.Literal(converted, type);
  }

  private static @Nullable Object number(BigDecimal value, SqlType type) {
    if (type.equals(SqlType.DOUBLE)) {
      return value.doubleValue();
    }
    if (type.equals(SqlType.REAL)) {
      return value.floatValue() == value.doubleValue() ? value.doubleValue() : null;
    }
    if (!Types.isExact(type) || value.stripTrailingZeros().scale() > type.scale()) {
      return null;
    }
    BigDecimal scaled = value.setScale(type.scale());
    if (!type.isInteger()) {
      return scaled.precision() <= type.precision() ? scaled : null;
    }
    int bits = type.equals(SqlType.SMALLINT) ? 16 : type.equals(SqlType.INTEGER) ? 32 : 64;
    return scaled.unscaledValue().bitLength() < bits ? scaled.longValue() : null;
  }
}
