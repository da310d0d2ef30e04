package dev.galena.function;

import dev.galena.base.Names;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.VectorBuilder;
import dev.galena.function.nested.ArrayText;
import dev.galena.function.nested.JsonReader;
import dev.galena.function.nested.UuidParser;
import dev.galena.function.number.FloatText;
import dev.galena.function.number.NumberParser;
import dev.galena.function.time.IntervalParser;
import dev.galena.function.time.IntervalText;
import dev.galena.function.time.TimeParser;
import dev.galena.function.time.TimeText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/// The text of each type's values, which are objects as in [Values].
public final class ValueText {
  private ValueText() {}

  /// Reads `text` as a cast does, rounding it to the type. A failure is a `GalenaException`.
  public static Object parse(SqlType type, String text, ZoneId zone) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    castParser(type, zone).append(text, builder);
    return Objects.requireNonNull(Values.get(type, builder.build(), 0));
  }

  /// A parser for loaders. In a TIMESTAMP or DATE, a time with an offset is converted to `zone`.
  public static TextParser parser(SqlType type, ZoneId zone) {
    return type.isTime() ? TimeParser.forFiles(type, zone) : castParser(type, zone);
  }

  static TextParser castParser(SqlType type, ZoneId zone) {
    return switch (type.kind()) {
      case BOOLEAN -> new BooleanParser();
      case SMALLINT, INTEGER, BIGINT, REAL, DOUBLE, DECIMAL -> new NumberParser(type);
      case VARCHAR -> new VarcharParser();
      case DATE, TIMESTAMP, TIMESTAMPTZ -> TimeParser.forCasts(type, zone);
      case INTERVAL -> new IntervalParser();
      case UUID -> new UuidParser();
      case JSON -> new JsonReader(false);
      case ARRAY -> new ArrayText(type, castParser(type.element(), zone));
    };
  }

  /// The text that PostgreSQL gives in a cast to VARCHAR.
  public static String format(SqlType type, Object value, ZoneId zone) {
    return switch (value) {
      case Double number -> FloatText.format(number, type);
      case BigDecimal decimal ->
          decimal.setScale(type.scale(), RoundingMode.HALF_UP).toPlainString();
      case LocalDate date -> TimeText.format(date);
      case LocalDateTime time -> TimeText.format(time, null);
      case Instant instant ->
          TimeText.format(
              LocalDateTime.ofInstant(instant, zone), zone.getRules().getOffset(instant));
      case Interval interval -> IntervalText.format(interval);
      case List<?> array -> ArrayText.format(array, each -> format(type.element(), each, zone));
      default -> value.toString();
    };
  }

  /// As [#format], but with times and intervals in ISO 8601, for JSON and CSV.
  public static String formatIso(SqlType type, Object value, ZoneId zone) {
    return switch (value) {
      case LocalDate date -> date.toString();
      case LocalDateTime time -> TimeText.formatIso(time);
      case Instant instant ->
          TimeText.formatIso(LocalDateTime.ofInstant(instant, zone))
              + zone.getRules().getOffset(instant);
      case Interval interval -> IntervalText.formatIso(interval);
      case List<?> array -> ArrayText.format(array, each -> formatIso(type.element(), each, zone));
      default -> format(type, value, zone);
    };
  }

  private static final class BooleanParser extends TextParser {
    BooleanParser() {
      super(SqlType.BOOLEAN);
    }

    @Override
    public boolean tryAppend(String text, VectorBuilder builder) {
      switch (Names.fold(text.trim())) {
        case "true", "t", "yes", "y", "on", "1" -> builder.appendLong(1);
        case "false", "f", "no", "n", "off", "0" -> builder.appendLong(0);
        default -> {
          return false;
        }
      }
      return true;
    }
  }

  private static final class VarcharParser extends TextParser {
    VarcharParser() {
      super(SqlType.VARCHAR);
    }

    @Override
    public boolean tryAppend(String text, VectorBuilder builder) {
      builder.appendText(text);
      return true;
    }
  }
}
