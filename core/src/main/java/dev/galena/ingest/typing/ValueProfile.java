package dev.galena.ingest.typing;

import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.function.Types;
import java.util.UUID;

/// All that a type must hold of some texts. Profiles merge, so the order of rows decides nothing.
final class ValueProfile {
  /// Fractions with more digits than this are taken for what a double prints.
  private static final int MODEST_SCALE = 9;

  private static final int NUMBERS = Shape.NUMBER.bit | Shape.NOT_FINITE.bit;
  private static final int CLOCKS = Shape.LOCAL_TIME.bit | Shape.OFFSET_TIME.bit;
  private static final int TIMES = Shape.DATE.bit | CLOCKS;

  private final boolean watchesEpochs;
  private final boolean watchesReals;
  private int shapes;
  private boolean strings;
  private int wholeDigits;
  private int scale;
  private int neededScale;
  private boolean exponent;
  private long min;
  private long max;
  private boolean beyondLong;
  private boolean doubleLoses;
  private boolean realLoses;
  private boolean belowMicrosecond;
  private int epochUnits;

  ValueProfile(boolean watchesEpochs, boolean watchesReals) {
    this.watchesEpochs = watchesEpochs;
    this.watchesReals = watchesReals;
  }

  ValueProfile copy() {
    ValueProfile copy = new ValueProfile(watchesEpochs, watchesReals);
    copy.merge(this);
    return copy;
  }

  void add(Texts texts, boolean areStrings) {
    ShapeScanner scanner = new ShapeScanner();
    for (int row = 0; row < texts.rows(); row++) {
      add(scanner.scan(texts, row), scanner);
    }
    strings |= areStrings;
  }

  void add(Shape shape, ShapeScanner value) {
    shapes |= shape.bit & ~Shape.BLANK.bit;
    if (shape == Shape.NUMBER) {
      addNumber(value);
    } else if ((shape.bit & CLOCKS) != 0) {
      belowMicrosecond |= value.belowMicrosecond;
    }
  }

  private void addNumber(ShapeScanner number) {
    wholeDigits = Math.max(wholeDigits, number.wholeDigits);
    scale = Math.max(scale, number.scale);
    neededScale = Math.max(neededScale, number.neededScale);
    exponent |= number.exponent;
    beyondLong |= !number.wholeIsLong;
    min = Math.min(min, number.whole);
    max = Math.max(max, number.whole);
    doubleLoses = doubleLoses || !FloatingPoint.doubleKeeps(number);
    realLoses = realLoses || (watchesReals && !FloatingPoint.realKeeps(number));
    if (watchesEpochs) {
      epochUnits |=
          number.wholeIsLong
              ? Epochs.plausibleUnit(number.whole, number.neededScale)
              : Epochs.IMPLAUSIBLE;
    }
  }

  /// Looks at typed integers, which matter only as epochs.
  void addEpochs(Longs integers) {
    for (int row = 0; row < integers.rows() && (epochUnits & Epochs.IMPLAUSIBLE) == 0; row++) {
      epochUnits |= Epochs.plausibleUnit(integers.values()[row], 0);
    }
  }

  void merge(ValueProfile other) {
    shapes |= other.shapes;
    strings |= other.strings;
    wholeDigits = Math.max(wholeDigits, other.wholeDigits);
    scale = Math.max(scale, other.scale);
    neededScale = Math.max(neededScale, other.neededScale);
    exponent |= other.exponent;
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
    beyondLong |= other.beyondLong;
    doubleLoses |= other.doubleLoses;
    realLoses |= other.realLoses;
    belowMicrosecond |= other.belowMicrosecond;
    epochUnits |= other.epochUnits;
  }

  boolean hasText() {
    return (shapes & Shape.TEXT.bit) != 0;
  }

  /// Whether all are numbers that lie in this century in one unit.
  boolean areEpochs() {
    return only(Shape.NUMBER.bit)
        && !strings
        && epochUnits != Epochs.IMPLAUSIBLE
        && Integer.bitCount(epochUnits) == 1;
  }

  /// Whether the values are times that stay text, because they are finer than a microsecond.
  boolean areFineTimes() {
    return only(TIMES) && belowMicrosecond;
  }

  private boolean only(int allowed) {
    return (shapes & ~allowed) == 0;
  }

  /// The type of a new column.
  SqlType inferred() {
    if (shapes == 0) {
      return SqlType.VARCHAR;
    }
    if (only(TIMES)) {
      return belowMicrosecond ? SqlType.VARCHAR : timeType();
    }
    if (strings) {
      return SqlType.VARCHAR;
    }
    if (shapes == Shape.BOOLEAN.bit) {
      return SqlType.BOOLEAN;
    }
    return only(NUMBERS) && shapes != Shape.NOT_FINITE.bit ? numberType() : SqlType.VARCHAR;
  }

  /// The type of a new column that must be a time.
  SqlType timeType() {
    if (shapes == Shape.DATE.bit) {
      return SqlType.DATE;
    }
    return shapes != 0 && only(TIMES & ~Shape.OFFSET_TIME.bit)
        ? SqlType.TIMESTAMP
        : SqlType.TIMESTAMPTZ;
  }

  private SqlType numberType() {
    boolean finite = shapes == Shape.NUMBER.bit;
    boolean exactFits = finite && wholeDigits + scale <= SqlType.MAX_PRECISION;
    boolean floating = !finite || exponent || scale > MODEST_SCALE || (scale > 0 && !exactFits);
    if (floating && !doubleLoses) {
      return SqlType.DOUBLE;
    }
    if (!exactFits) {
      return SqlType.VARCHAR;
    }
    if (scale == 0 && !beyondLong) {
      return SqlType.BIGINT;
    }
    boolean narrow = wholeDigits + scale <= SqlType.MAX_LONG_PRECISION;
    return SqlType.decimal(narrow ? SqlType.MAX_LONG_PRECISION : SqlType.MAX_PRECISION, scale);
  }

  /// Whether `type` holds every value as it is written.
  boolean fits(SqlType type) {
    return switch (type.kind()) {
      case VARCHAR -> true;
      case BOOLEAN -> only(Shape.BOOLEAN.bit);
      case SMALLINT, INTEGER, BIGINT, DECIMAL -> only(Shape.NUMBER.bit) && numbersFit(type);
      case REAL, DOUBLE -> only(NUMBERS) && numbersFit(type);
      case DATE -> only(Shape.DATE.bit);
      case TIMESTAMP, TIMESTAMPTZ -> only(TIMES);
      case INTERVAL, UUID, JSON, ARRAY -> shapes == 0;
    };
  }

  private boolean numbersFit(SqlType type) {
    boolean longs = neededScale == 0 && !beyondLong;
    return switch (type.kind()) {
      case SMALLINT -> longs && min >= Short.MIN_VALUE && max <= Short.MAX_VALUE;
      case INTEGER -> longs && min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
      case BIGINT -> longs;
      case REAL -> !realLoses;
      case DOUBLE -> !doubleLoses;
      default -> neededScale <= type.scale() && wholeDigits <= Types.wholeDigits(type);
    };
  }

  /// The narrowest type that holds `type` and the values of its family. Values of other families
  /// are left to fail, and so are those for which no type will do.
  SqlType widen(SqlType type) {
    if (type.equals(SqlType.DATE) && (shapes & CLOCKS) != 0) {
      return (shapes & Shape.OFFSET_TIME.bit) != 0 ? SqlType.TIMESTAMPTZ : SqlType.TIMESTAMP;
    }
    if (!type.isNumber() || numbersFit(type)) {
      return type;
    }
    if (!Types.isExact(type)) {
      return SqlType.DOUBLE;
    }
    if (type.isInteger() && numbersFit(SqlType.BIGINT)) {
      return numbersFit(SqlType.INTEGER) ? SqlType.INTEGER : SqlType.BIGINT;
    }
    int widerScale = Math.max(type.scale(), neededScale);
    int precision = Math.max(Types.wholeDigits(type), wholeDigits) + widerScale;
    return precision <= SqlType.MAX_PRECISION ? SqlType.decimal(precision, widerScale) : type;
  }
}
