package dev.galena.catalog;

import dev.galena.base.FileErrors;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;

/// Words what can be wrong with stored data.
final class StorageErrors {
  private StorageErrors() {}

  /// The error for a failure of SQLite, which may come wrapped by a library.
  static GalenaException ofDatabase(String file, Exception failure) {
    Throwable cause = failure;
    while (!(cause instanceof SQLException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (!(cause instanceof SQLException sql)) {
      return FileErrors.cannotUse(file, cause.toString(), failure);
    }
    return switch (SQLiteErrorCode.getErrorCode(sql.getErrorCode() & 0xFF)) {
      case SQLITE_FULL -> FileErrors.diskFull(file, failure);
      case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR, SQLITE_CONSTRAINT ->
          damaged(file, String.valueOf(sql.getMessage()));
      case SQLITE_BUSY ->
          new GalenaException(
              SqlState.OBJECT_IN_USE,
              "Another process has kept " + file + " locked for a minute. End it and try again.",
              failure);
      default -> FileErrors.cannotUse(file, String.valueOf(sql.getMessage()), failure);
    };
  }

  static GalenaException damaged(String file, String fault) {
    return new GalenaException(
        SqlState.DATA_CORRUPTED,
        "The file " + file + " is damaged: " + fault + ". Restore the data folder from a backup.");
  }

  static GalenaException newerFormat(String file, int found, int known) {
    return new GalenaException(
        SqlState.FEATURE_NOT_SUPPORTED,
        "The file "
            + file
            + " has format "
            + found
            + ", and this Galena reads formats up to "
            + known
            + ". Open it with a newer release.");
  }
}
