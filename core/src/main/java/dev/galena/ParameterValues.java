package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.function.ValueText;
import dev.galena.function.nested.ArrayText;
import dev.galena.sql.syntax.Placeholders.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Turns Java objects into the values of parameters. They go by way of text, whose reading checks
/// each type's range.
final class ParameterValues {
  private static final SqlType ANY_DECIMAL = SqlType.decimal(SqlType.MAX_PRECISION, 0);

  private ParameterValues() {}

  static Value of(@Nullable Object value) {
    return switch (value) {
      case null -> new Value(null, null);
      case String _, UUID _ -> new Value(value.toString(), null);
      case Boolean _ -> new Value(value.toString(), SqlType.BOOLEAN);
      case Byte _, Short _ -> new Value(value.toString(), SqlType.SMALLINT);
      case Integer _ -> new Value(value.toString(), SqlType.INTEGER);
      case Long _ -> new Value(value.toString(), SqlType.BIGINT);
      case Float _ -> new Value(value.toString(), SqlType.REAL);
      case Double _ -> new Value(value.toString(), SqlType.DOUBLE);
      case BigInteger integer -> of(new BigDecimal(integer));
      case BigDecimal decimal -> decimal(decimal);
      case LocalDate _ -> formatted(value, SqlType.DATE);
      case LocalDateTime _ -> formatted(value, SqlType.TIMESTAMP);
      case Instant _ -> formatted(value, SqlType.TIMESTAMPTZ);
      case OffsetDateTime time -> of(time.toInstant());
      case Interval _ -> formatted(value, SqlType.INTERVAL);
      case List<?> elements ->
          new Value(ArrayText.format(elements, ParameterValues::element), null);
      default ->
          throw new GalenaException(
              SqlState.DATATYPE_MISMATCH,
              "A parameter cannot be a " + value.getClass().getName() + ". Give it as a String.");
    };
  }

  private static String element(Object value) {
    if (value instanceof List) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED, "A parameter cannot be an array of arrays.");
    }
    return Objects.requireNonNull(of(value).text());
  }

  private static Value decimal(BigDecimal value) {
    long whole = Math.max((long) value.precision() - value.scale(), 0);
    if (whole + Math.max(value.scale(), 0) > SqlType.MAX_PRECISION) {
      throw new GalenaException(
          SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
          "The parameter %.50s has more than 38 digits.".formatted(value));
    }
    return new Value(value.toPlainString(), ANY_DECIMAL);
  }

  private static Value formatted(Object value, SqlType type) {
    try {
      return new Value(ValueText.format(type, value, ZoneOffset.UTC), type);
    } catch (ArithmeticException | DateTimeException _) {
      throw new GalenaException(
          SqlState.DATETIME_FIELD_OVERFLOW,
          "The parameter " + value + " is out of range for " + type + ".");
    }
  }
}
