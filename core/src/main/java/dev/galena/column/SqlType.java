package dev.galena.column;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// A SQL type. Every type is nullable, and only DECIMAL, or an array of it, has a precision and a
/// scale.
///
/// @param elementKind the kind of an array's elements, and null for any other type
public record SqlType(Kind kind, int precision, int scale, @Nullable Kind elementKind) {
  public static final int MAX_PRECISION = 38;

  /// The most digits of a DECIMAL that is held in a long.
  public static final int MAX_LONG_PRECISION = 18;

  public static final SqlType BOOLEAN = of(Kind.BOOLEAN);
  public static final SqlType SMALLINT = of(Kind.SMALLINT);
  public static final SqlType INTEGER = of(Kind.INTEGER);
  public static final SqlType BIGINT = of(Kind.BIGINT);
  public static final SqlType REAL = of(Kind.REAL);
  public static final SqlType DOUBLE = of(Kind.DOUBLE);
  public static final SqlType VARCHAR = of(Kind.VARCHAR);
  public static final SqlType DATE = of(Kind.DATE);
  public static final SqlType TIMESTAMP = of(Kind.TIMESTAMP);
  public static final SqlType TIMESTAMPTZ = of(Kind.TIMESTAMPTZ);
  public static final SqlType INTERVAL = of(Kind.INTERVAL);
  public static final SqlType UUID = of(Kind.UUID);
  public static final SqlType JSON = of(Kind.JSON);

  private static final String ARRAY_MARK = "[]";

  /// The kinds of type, each with what its physical value means. Files store these names.
  public enum Kind {
    /// A long, 0 or 1.
    BOOLEAN,
    SMALLINT,
    INTEGER,
    BIGINT,
    /// A double that a float can hold.
    REAL,
    DOUBLE,
    /// The unscaled value: a long up to 18 digits, and wide above.
    DECIMAL,
    /// Valid UTF-8.
    VARCHAR,
    /// Days since 1970-01-01.
    DATE,
    /// Microseconds since 1970-01-01 00:00 on a clock of no zone.
    TIMESTAMP,
    /// Microseconds since 1970-01-01 00:00 UTC.
    TIMESTAMPTZ,
    /// Wide, laid out as [Interval] describes.
    INTERVAL,
    /// Wide, with the highest bit inverted so that it sorts as its digits do.
    UUID,
    /// Text that holds the bytes of a [dev.galena.column.nested.Json].
    JSON,
    /// Text that holds [dev.galena.column.nested.ArrayBytes].
    ARRAY
  }

  /// A type that is no array.
  public SqlType(Kind kind, int precision, int scale) {
    this(kind, precision, scale, null);
  }

  /// The type that files describe by its [#storedName], precision and scale.
  public static SqlType stored(String name, int precision, int scale) {
    SqlType scalar = new SqlType(Kind.valueOf(name.replace(ARRAY_MARK, "")), precision, scale);
    return name.endsWith(ARRAY_MARK) ? scalar.array() : scalar;
  }

  public String storedName() {
    return isArray() ? element().storedName() + ARRAY_MARK : kind.name();
  }

  /// Whether there are arrays of this type. Equal arrays must have equal bytes.
  public boolean hasArrays() {
    return !isNested() && kind != Kind.INTERVAL;
  }

  /// The type of an array of this one.
  public SqlType array() {
    if (!hasArrays()) {
      throw noArrayOf(isArray() ? "arrays" : toString());
    }
    return new SqlType(Kind.ARRAY, precision, scale, kind);
  }

  public static GalenaException noArrayOf(String what) {
    return new GalenaException(
        SqlState.FEATURE_NOT_SUPPORTED,
        "An array of " + what + " is not supported. A JSON array can hold them.");
  }

  /// The type of an array's elements.
  public SqlType element() {
    return new SqlType(Objects.requireNonNull(elementKind), precision, scale);
  }

  public boolean isArray() {
    return kind == Kind.ARRAY;
  }

  /// Whether this is an array or JSON.
  public boolean isNested() {
    return kind == Kind.ARRAY || kind == Kind.JSON;
  }

  private static SqlType of(Kind kind) {
    return new SqlType(kind, 0, 0);
  }

  public static SqlType decimal(int precision, int scale) {
    if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "DECIMAL(%d, %d) is no type: the precision is 1 to 38, and the scale 0 to the precision."
              .formatted(precision, scale));
    }
    return new SqlType(Kind.DECIMAL, precision, scale);
  }

  public Physical physical() {
    return switch (kind) {
      case BOOLEAN, SMALLINT, INTEGER, BIGINT, DATE, TIMESTAMP, TIMESTAMPTZ -> Physical.LONG;
      case REAL, DOUBLE -> Physical.DOUBLE;
      case DECIMAL -> precision <= MAX_LONG_PRECISION ? Physical.LONG : Physical.WIDE;
      case INTERVAL, UUID -> Physical.WIDE;
      case VARCHAR, JSON, ARRAY -> Physical.TEXT;
    };
  }

  public boolean isInteger() {
    return kind == Kind.SMALLINT || kind == Kind.INTEGER || kind == Kind.BIGINT;
  }

  public boolean isNumber() {
    return isInteger() || kind == Kind.DECIMAL || physical() == Physical.DOUBLE;
  }

  /// Whether this is DATE, TIMESTAMP or TIMESTAMPTZ.
  public boolean isTime() {
    return kind == Kind.DATE || kind == Kind.TIMESTAMP || kind == Kind.TIMESTAMPTZ;
  }

  @Override
  public String toString() {
    if (isArray()) {
      return element() + ARRAY_MARK;
    }
    return kind == Kind.DECIMAL ? "DECIMAL(" + precision + ", " + scale + ")" : kind.name();
  }
}
