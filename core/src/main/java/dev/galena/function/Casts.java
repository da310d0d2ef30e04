package dev.galena.function;

import dev.galena.column.SqlType;

/// Conversions between types.
public final class Casts {
  private Casts() {}

  public static boolean exists(SqlType from, SqlType to) {
    return Types.common(from, to) != null
        || from.equals(SqlType.VARCHAR)
        || to.equals(SqlType.VARCHAR);
  }
}
