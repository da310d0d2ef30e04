package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.util.function.Supplier;
import org.apache.calcite.sql.parser.SqlParserPos;

/// Errors that say where in a statement they are.
public final class Positions {
  private static final String PREFIX = "Line ";

  private Positions() {}

  public static GalenaException error(SqlParserPos position, SqlState state, String message) {
    return new GalenaException(
        state,
        position.getLineNum() < 1
            ? message
            : PREFIX
                + position.getLineNum()
                + ", column "
                + position.getColumnNum()
                + ": "
                + message);
  }

  public static GalenaException unsupported(SqlParserPos position, String feature) {
    return error(position, SqlState.FEATURE_NOT_SUPPORTED, feature + " is not supported.");
  }

  /// Runs `work`, and gives `position` to a failure that has none.
  public static <T> T at(SqlParserPos position, Supplier<T> work) {
    try {
      return work.get();
    } catch (GalenaException failure) {
      String message = String.valueOf(failure.getMessage());
      throw message.startsWith(PREFIX) ? failure : error(position, failure.state(), message);
    }
  }
}
