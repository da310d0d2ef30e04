package dev.galena.function;

import dev.galena.column.VectorBuilder;

/// Reads the text of one type, quickly and without throwing. It belongs to one thread.
public abstract class TextParser {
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
}
