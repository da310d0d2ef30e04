package dev.galena.catalog;

import dev.galena.base.Cancellation;
import dev.galena.base.Settings;
import java.nio.file.Path;

/// A data folder. Any thread may use it, and any number of processes may open the same folder.
public final class Catalog implements AutoCloseable {
  private Catalog() {}

  /// Opens the folder, and makes it if it is missing.
  public static Catalog open(Path directory, Settings settings) {
    throw new UnsupportedOperationException();
  }

  public Settings settings() {
    throw new UnsupportedOperationException();
  }

  /// The tables as of the last commit of any process.
  public Snapshot snapshot() {
    throw new UnsupportedOperationException();
  }

  /// Starts a change, after waiting for the folder's present writer, if there is one.
  public Transaction begin() {
    return begin(new Cancellation());
  }

  /// As [#begin()], but the wait can be cancelled.
  public Transaction begin(Cancellation cancellation) {
    throw new UnsupportedOperationException();
  }

  /// A folder for temporary files. It is removed on closing, or after a crash by the next opening.
  public Path spillDirectory() {
    throw new UnsupportedOperationException();
  }

  /// Verifies every stored byte. Damage is reported, not thrown.
  public CheckReport check() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
