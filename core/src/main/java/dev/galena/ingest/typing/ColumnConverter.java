package dev.galena.ingest.typing;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.TextParser;
import dev.galena.function.ValueText;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawColumn;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// Converts one column's values to its type, and refuses any that would not stay the same.
final class ColumnConverter {
  private final String name;
  private final SqlType type;
  private final ColumnSurvey survey;
  private final ZoneId zone;
  private final TextParser parser;
  private final ShapeScanner scanner = new ShapeScanner();
  private final VectorBuilder converted;

  /// Whether the scanner gives the values, which saves making a String of each for the parser.
  private final boolean isScanned;

  private final @Nullable ArrayConverter arrays;

  ColumnConverter(Field field, ColumnSurvey survey, ZoneId zone) {
    this.name = field.name();
    this.type = field.type();
    this.survey = survey;
    this.zone = zone;
    parser = ValueText.parser(type, zone);
    converted = new VectorBuilder(type.physical());
    isScanned =
        type.equals(SqlType.BOOLEAN) || (type.isNumber() && type.physical() == Physical.LONG);
    arrays = type.isArray() ? new ArrayConverter(field, survey.elements(), zone) : null;
  }

  Physical physical() {
    return type.physical();
  }

  /// Returns null if the survey has moved on to another type.
  @Nullable Vector convert(RawColumn raw, IntFunction<String> place, Scratch scratch) {
    boolean allFit = survey.allFit(type);
    if (!survey.type().equals(type)) {
      return null;
    }
    SqlType stated = raw.type();
    if (arrays != null && SqlType.JSON.equals(stated)) {
      try {
        return arrays.convert(raw, place, scratch);
      } catch (GalenaException refusal) {
        // Another thread may just have seen what makes the column JSON.
        if (survey.type().equals(type)) {
          throw refusal;
        }
        return null;
      }
    }
    if (stated == null && type.equals(SqlType.VARCHAR)) {
      return raw.values();
    }
    if (stated != null && !(stated.isInteger() && type.isTime())) {
      return Lossless.cast(raw, type, zone, scratch);
    }
    Vector flat = raw.values().flatten(scratch);
    Flat values = ColumnSurvey.present(flat, scratch);
    Mask filled = flat.present(scratch);
    converted.clear();
    for (int index = 0; index < values.rows(); index++) {
      boolean appended =
          values instanceof Texts texts
              ? append(texts, index, allFit)
              : appendEpoch(((Longs) values).values()[index], 0);
      if (!appended) {
        // Another thread may just have seen what makes the column wider.
        if (!survey.type().equals(type)) {
          return null;
        }
        int row = filled == null ? index : filled.positions(scratch)[index];
        throw refusal(place.apply(row), values, index);
      }
    }
    return filled == null ? converted.build() : Sparse.of(filled, converted.build());
  }

  /// `fits` says that the survey has found every value to fit, so that most need no second look.
  private boolean append(Texts texts, int row, boolean fits) {
    if (fits && !isScanned && parser.tryAppend(texts.get(row), converted)) {
      return isUnchanged();
    }
    Shape shape = scanner.scan(texts, row);
    if (shape == Shape.BLANK) {
      converted.appendNull();
      return true;
    }
    if (type.isNumber()) {
      return (fits || fits(shape)) && appendNumber(shape);
    }
    if (shape == Shape.BOOLEAN && type.equals(SqlType.BOOLEAN)) {
      converted.appendLong(scanner.truth ? 1 : 0);
      return true;
    }
    if (shape == Shape.NUMBER && type.isTime()) {
      return scanner.wholeIsLong && appendEpoch();
    }
    return parser.tryAppend(scanner.text(), converted) && isUnchanged();
  }

  /// Times have microseconds, and the load's report tells of those that had more. The survey alone
  /// judges numbers.
  private boolean isUnchanged() {
    if (type.isNumber() || !parser.rounded()) {
      return true;
    }
    survey.noteRounding();
    return !type.equals(SqlType.DATE);
  }

  private boolean fits(Shape shape) {
    ValueProfile value = new ValueProfile(false, type.equals(SqlType.REAL));
    value.add(shape, scanner);
    return value.fits(type);
  }

  private boolean appendNumber(Shape shape) {
    if (shape == Shape.NUMBER && isScanned && !scanner.exponent) {
      converted.appendLong(scanner.unscaled(type.scale()));
      return true;
    }
    if (shape == Shape.NUMBER && type.isInteger()) {
      converted.appendLong(scanner.whole);
      return true;
    }
    return parser.tryAppend(scanner.text(), converted);
  }

  private boolean appendEpoch() {
    if (scanner.neededScale == 0) {
      return appendEpoch(scanner.whole, 0);
    }
    if (scanner.scale > SqlType.MAX_PRECISION || scanner.whole == 0) {
      return false;
    }
    BigDecimal micros = Epochs.fractionMicros(new BigDecimal(scanner.text()));
    if (micros.stripTrailingZeros().scale() > 0) {
      survey.noteRounding();
    }
    return appendEpoch(scanner.whole, micros.setScale(0, RoundingMode.HALF_EVEN).longValue());
  }

  private boolean appendEpoch(long whole, long moreMicros) {
    long micros = Epochs.toMicros(whole);
    if (micros == Epochs.INVALID || type.equals(SqlType.DATE)) {
      return false;
    }
    if (Epochs.isRounded(whole)) {
      survey.noteRounding();
    }
    micros += moreMicros;
    if (type.equals(SqlType.TIMESTAMP)) {
      micros += zone.getRules().getOffset(Values.toInstant(micros)).getTotalSeconds() * 1_000_000L;
    }
    converted.appendLong(micros);
    return true;
  }

  private GalenaException refusal(String place, Flat values, int index) {
    Shape shape = values instanceof Texts texts ? scanner.scan(texts, index) : Shape.NUMBER;
    String text =
        values instanceof Texts texts ? texts.get(index) : "" + ((Longs) values).values()[index];
    SqlState state =
        type.isTime() ? SqlState.INVALID_DATETIME_FORMAT : SqlState.INVALID_TEXT_REPRESENTATION;
    String fault;
    if (type.isNumber() && (shape == Shape.NUMBER || shape == Shape.NOT_FINITE)) {
      state = SqlState.NUMERIC_VALUE_OUT_OF_RANGE;
      fault = "does not fit without losing digits";
    } else if (type.isNumber()) {
      fault =
          text.strip().matches("(\\+|-?0)[0-9]+(\\.[0-9]+)?")
              ? "would lose its leading zero or plus sign"
              : "is not a number";
    } else if (type.equals(SqlType.DATE)) {
      fault = "is not a date such as 2026-01-31";
    } else if (type.isTime()) {
      fault =
          shape == Shape.NUMBER
              ? "is not an epoch time between the years 1973 and 2286"
              : "is not a time such as 2026-01-31 23:59:00";
    } else if (type.equals(SqlType.UUID)) {
      fault = "is not a UUID";
    } else {
      fault = type.equals(SqlType.BOOLEAN) ? "is not true or false" : "is not an interval";
    }
    return BadInput.at(
        state,
        place,
        "%s %s, and column %s is %s.".formatted(BadInput.quote(text), fault, name, type));
  }
}
