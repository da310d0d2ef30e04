package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;

/// Words the failures of files.
public final class StorageErrors {
  private StorageErrors() {}

  /// The error for a failed read or write of `file`. A full disk has a code of its own.
  public static GalenaException of(String file, IOException failure) {
    String reason =
        switch (failure) {
          case AccessDeniedException _ -> "Permission denied";
          case NoSuchFileException _ -> "No such file or directory";
          case FileAlreadyExistsException _ -> "A file of that name is in the way";
          case FileSystemException other when other.getReason() != null -> other.getReason();
          default -> failure.getMessage() == null ? failure.toString() : failure.getMessage();
        };
    // Java passes on no error number, only the system's words.
    return reason.contains("No space left") || reason.contains("quota exceeded")
        ? diskFull(file, failure)
        : cannotUse(file, reason, failure);
  }

  /// The error for a failure of SQLite, which may come wrapped by a library.
  static GalenaException ofDatabase(String file, Exception failure) {
    Throwable cause = failure;
    while (!(cause instanceof SQLException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (!(cause instanceof SQLException sql)) {
      return cannotUse(file, cause.toString(), failure);
    }
    return switch (SQLiteErrorCode.getErrorCode(sql.getErrorCode() & 0xFF)) {
      case SQLITE_FULL -> diskFull(file, failure);
      case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR, SQLITE_CONSTRAINT ->
          damaged(file, String.valueOf(sql.getMessage()));
      case SQLITE_BUSY ->
          new GalenaException(
              SqlState.OBJECT_IN_USE,
              "Another process has kept " + file + " locked for a minute. End it and try again.",
              failure);
      default -> cannotUse(file, String.valueOf(sql.getMessage()), failure);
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

  private static GalenaException diskFull(String file, Exception failure) {
    return new GalenaException(
        SqlState.DISK_FULL,
        "The disk is full, so " + file + " cannot be written. Free some space and try again.",
        failure);
  }

  private static GalenaException cannotUse(String file, String reason, Exception failure) {
    return new GalenaException(
        SqlState.IO_ERROR, "Cannot use " + file + ": " + reason + ".", failure);
  }
}
