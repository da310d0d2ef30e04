package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;

/// Reads the text of one type, quickly and without throwing. It belongs to one thread.
public abstract class TextParser {
  private static final int MOST_QUOTED = 80;

  protected final SqlType type;
  private boolean outOfRange;

  protected TextParser(SqlType type) {
    this.type = type;
  }

  /// Appends the value and returns true, or appends nothing and returns false.
  public abstract boolean tryAppend(String text, VectorBuilder builder);

  /// Whether the value that was last appended had to be rounded, or lost its time of day.
  public boolean rounded() {
    return false;
  }

  /// Whether the time that was last appended named its offset or zone.
  public boolean hadOffset() {
    return false;
  }

  /// Appends the value, or throws an error that says why it cannot.
  public final void append(String text, VectorBuilder builder) {
    outOfRange = false;
    if (tryAppend(text, builder)) {
      return;
    }
    String quoted = text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text;
    boolean temporal = type.isTime() || type.equals(SqlType.INTERVAL);
    if (outOfRange) {
      throw new GalenaException(
          temporal ? SqlState.DATETIME_FIELD_OVERFLOW : SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
          "\"%s\" is out of range for %s.".formatted(quoted, type));
    }
    throw new GalenaException(
        temporal ? SqlState.INVALID_DATETIME_FORMAT : SqlState.INVALID_TEXT_REPRESENTATION,
        "\"%s\" is not a valid %s.%s".formatted(quoted, type, advice()));
  }

  /// Notes that the text is well formed but the type cannot hold it, and returns false.
  protected final boolean refuseRange() {
    outOfRange = true;
    return false;
  }

  /// What to add, after a space, to the news that the last text was not valid.
  public String advice() {
    return switch (type.kind()) {
      case DATE -> " Write it as 2026-01-31.";
      case TIMESTAMP -> " Write it as 2026-01-31 23:59:59.";
      case TIMESTAMPTZ -> " Write it as 2026-01-31 23:59:59+08.";
      case INTERVAL -> " Write it as 1 day 2 hours.";
      default -> "";
    };
  }
}
