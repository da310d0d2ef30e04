package dev.galena.ingest.source;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.HexFormat;

/// The errors of files that cannot be loaded. Each begins with the place of the fault.
public final class BadInput {
  private static final int SHOWN_CHARACTERS = 60;

  private BadInput() {}

  public static String line(String file, long line) {
    return file + ", line " + line;
  }

  public static GalenaException at(SqlState state, String place, String fault) {
    return new GalenaException(state, place + ": " + fault);
  }

  public static GalenaException malformed(String place, String fault) {
    return at(SqlState.BAD_COPY_FILE_FORMAT, place, fault);
  }

  public static GalenaException unsupported(String place, String fault) {
    return at(SqlState.FEATURE_NOT_SUPPORTED, place, fault);
  }

  public static GalenaException tooManyColumns(String place) {
    return at(
        SqlState.PROGRAM_LIMIT_EXCEEDED,
        place,
        "there are more than " + RawBatch.MAX_COLUMNS + " columns.");
  }

  public static GalenaException repeatedName(String place, String name) {
    return at(
        SqlState.DUPLICATE_COLUMN,
        place,
        "the column name " + quote(name) + " is repeated, and names match in any case.");
  }

  public static GalenaException unreadable(String file, IOException cause) {
    return switch (cause) {
      case NoSuchFileException _ -> at(SqlState.UNDEFINED_FILE, file, "there is no such file.");
      case AccessDeniedException _ -> at(SqlState.IO_ERROR, file, "permission to read is denied.");
      default ->
          new GalenaException(
              SqlState.IO_ERROR, file + ": it cannot be read: " + cause.getMessage() + ".", cause);
    };
  }

  /// A file's text as a message shows it: short, and with nothing that a terminal would obey.
  public static String quote(String text) {
    StringBuilder shown = new StringBuilder("\"");
    text.codePoints()
        .limit(SHOWN_CHARACTERS)
        .forEach(point -> {
          if (Character.isISOControl(point)) {
            shown.append("\\x").append(HexFormat.of().toHexDigits((byte) point));
          } else {
            shown.appendCodePoint(point);
          }
        });
    boolean cut = text.codePointCount(0, text.length()) > SHOWN_CHARACTERS;
    return shown.append(cut ? "...\"" : "\"").toString();
  }
}
