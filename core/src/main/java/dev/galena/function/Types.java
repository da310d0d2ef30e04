package dev.galena.function;

import dev.galena.column.SqlType;
import dev.galena.column.SqlType.Kind;
import org.jspecify.annotations.Nullable;

/// How types meet in comparisons, CASE, UNION and the arguments of a function.
public final class Types {
  private Types() {}

  /// The type to which both convert unasked, or null if there is none.
  public static @Nullable SqlType common(SqlType a, SqlType b) {
    if (a.equals(b)) {
      return a;
    }
    if (a.isArray() && b.isArray()) {
      SqlType element = common(a.element(), b.element());
      return element == null ? null : element.array();
    }
    if ((a.isInteger() && b.isInteger()) || (a.isTime() && b.isTime())) {
      return a.kind().compareTo(b.kind()) > 0 ? a : b;
    }
    if (!a.isNumber() || !b.isNumber()) {
      return null;
    }
    if (!isExact(a) || !isExact(b)) {
      return SqlType.DOUBLE;
    }
    int scale = Math.max(a.scale(), b.scale());
    return decimal(Math.max(wholeDigits(a), wholeDigits(b)) + scale, scale);
  }

  /// Whether `type` is an integer or a DECIMAL.
  public static boolean isExact(SqlType type) {
    return type.isInteger() || type.kind() == Kind.DECIMAL;
  }

  /// The narrowest DECIMAL that holds every value of an exact type.
  public static SqlType asDecimal(SqlType type) {
    return decimal(wholeDigits(type) + type.scale(), type.scale());
  }

  /// The most digits before the point in a value of an exact type.
  public static int wholeDigits(SqlType type) {
    return switch (type.kind()) {
      case SMALLINT -> 5;
      case INTEGER -> 10;
      case BIGINT -> 19;
      default -> type.precision() - type.scale();
    };
  }

  /// A DECIMAL whose precision is cut to the most that there is.
  public static SqlType decimal(int precision, int scale) {
    return SqlType.decimal(Math.clamp(precision, 1, SqlType.MAX_PRECISION), scale);
  }
}
