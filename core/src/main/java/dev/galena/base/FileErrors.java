package dev.galena.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/// Words the failures of the files that Galena keeps.
public final class FileErrors {
  private FileErrors() {}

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

  public static GalenaException diskFull(String file, Exception failure) {
    return new GalenaException(
        SqlState.DISK_FULL,
        "The disk is full, so " + file + " cannot be written. Free some space and try again.",
        failure);
  }

  public static GalenaException cannotUse(String file, String reason, Exception failure) {
    return new GalenaException(
        SqlState.IO_ERROR, "Cannot use " + file + ": " + reason + ".", failure);
  }
}
