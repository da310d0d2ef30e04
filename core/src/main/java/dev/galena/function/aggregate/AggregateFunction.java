package dev.galena.function.aggregate;

import dev.galena.column.SqlType;
import org.jspecify.annotations.Nullable;

/// The aggregate functions. All but `ONLY_VALUE` ignore NULLs.
public enum AggregateFunction {
  COUNT,
  SUM,
  AVG,
  MIN,
  MAX,
  /// The value of a scalar subquery: NULL for no row, and an error for several.
  ONLY_VALUE;

  /// The type of the result, or null if the function does not take `argument`.
  public @Nullable SqlType resultType(SqlType argument) {
    return switch (this) {
      case COUNT -> SqlType.BIGINT;
      case MIN, MAX, ONLY_VALUE -> argument;
      case AVG -> argument.isNumber() ? SqlType.DOUBLE : null;
      case SUM ->
          switch (argument.kind()) {
            case SMALLINT, INTEGER -> SqlType.BIGINT;
            case BIGINT, DECIMAL -> SqlType.decimal(SqlType.MAX_PRECISION, argument.scale());
            case REAL, DOUBLE -> SqlType.DOUBLE;
            default -> null;
          };
    };
  }
}
