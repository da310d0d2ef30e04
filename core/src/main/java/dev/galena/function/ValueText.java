package dev.galena.function;

import dev.galena.column.SqlType;
import java.time.ZoneId;

/// The text of each type's values, which are objects as in [dev.galena.column.Values].
public final class ValueText {
  private ValueText() {}

  /// Reads `text` as a cast does, rounding it to the type. A failure is a `GalenaException`.
  public static Object parse(SqlType type, String text, ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  /// A parser for loaders. In a TIMESTAMP or DATE, a time with an offset is converted to `zone`.
  public static TextParser parser(SqlType type, ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  /// The text that PostgreSQL gives in a cast to VARCHAR.
  public static String format(SqlType type, Object value, ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  /// As [#format], but with times and intervals in ISO 8601, for JSON and CSV.
  public static String formatIso(SqlType type, Object value, ZoneId zone) {
    throw new UnsupportedOperationException();
  }
}
