package dev.galena.catalog;

import dev.galena.base.Cancellation;
import dev.galena.base.FileErrors;
import dev.galena.base.MemoryBudget;
import dev.galena.base.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/// A data folder. Any thread may use it, and the same folder may be open any number of times, in
/// one process or in several.
public final class Catalog implements AutoCloseable {
  private final Settings settings;
  private final DataFolder folder;
  private final SpillArea spills;
  private final MemoryBudget memory;

  private Catalog(Settings settings, DataFolder folder, SpillArea spills) {
    this.settings = settings;
    this.folder = folder;
    this.spills = spills;
    this.memory = new MemoryBudget(settings.memory(), settings.threads());
  }

  /// Opens the folder, and makes it if it is missing.
  public static Catalog open(Path directory, Settings settings) {
    return open(directory, settings, new LocalFileStore(directory));
  }

  /// Keeps only locks and temporary files in `directory`, and all else in `store`.
  static Catalog open(Path directory, Settings settings, FileStore store) {
    try {
      store.createFolder("");
    } catch (IOException failure) {
      throw FileErrors.of(directory.toString(), failure);
    }
    FolderLocks locks = FolderLocks.open(directory);
    Catalog catalog;
    try {
      repair(locks, () -> !hasCatalog(store), () -> CatalogFormat.create(store));
      DataFolder folder = DataFolder.of(store, locks, new CatalogReader(store));
      catalog = new Catalog(settings, folder, new SpillArea(directory, locks));
    } catch (RuntimeException failure) {
      locks.close();
      throw failure;
    }
    try {
      catalog.start();
      return catalog;
    } catch (RuntimeException failure) {
      catalog.close();
      throw failure;
    }
  }

  private static boolean hasCatalog(FileStore store) {
    try {
      return store.exists(CatalogReader.FILE);
    } catch (IOException failure) {
      throw FileErrors.of(store.describe(CatalogReader.FILE), failure);
    }
  }

  /// Runs `remedy` as the writer, unless another process has done it first.
  private static void repair(FolderLocks locks, BooleanSupplier isNeeded, Runnable remedy) {
    while (isNeeded.getAsBoolean()) {
      if (locks.awaitWriter()) {
        try {
          if (isNeeded.getAsBoolean()) {
            remedy.run();
          }
          return;
        } finally {
          locks.unlockWriter();
        }
      }
    }
  }

  private void start() {
    repair(
        folder.locks(),
        () -> folder.reader().format() < CatalogReader.FORMAT,
        () -> CatalogFormat.migrate(folder.store(), CatalogReader.FILE));
    folder.snapshots().start();
    spills.sweep();
    if (folder.locks().tryLockWriter()) {
      try {
        folder.sweep();
      } finally {
        folder.locks().unlockWriter();
      }
    }
  }

  public Settings settings() {
    return settings;
  }

  /// The tables as of the last commit of any process.
  public Snapshot snapshot() {
    return folder.snapshots().open();
  }

  /// Starts a change, after waiting for the folder's present writer, if there is one.
  public Transaction begin() {
    return begin(new Cancellation());
  }

  /// As [#begin()], but the wait can be cancelled.
  public Transaction begin(Cancellation cancellation) {
    // The snapshot keeps the folder open while this waits.
    try (Snapshot _ = snapshot()) {
      while (!folder.locks().awaitWriter()) {
        cancellation.check();
      }
      try {
        spills.sweep();
        folder.sweep();
        return new Transaction(folder, folder.snapshots().beginWriting());
      } catch (RuntimeException | Error failure) {
        folder.snapshots().endWriting();
        folder.locks().unlockWriter();
        throw failure;
      }
    }
  }

  /// A folder for temporary files. It is removed on closing, or after a crash by the next opening.
  public Path spillDirectory() {
    return spills.directory();
  }

  /// What queries and loads may hold before they use [#spillDirectory].
  public MemoryBudget memory() {
    return memory;
  }

  /// Verifies every stored byte. Damage is reported, not thrown.
  public CheckReport check() {
    return Checker.check(folder);
  }

  /// Refuses new work. Open snapshots and transactions go on, and the last of them frees the
  /// folder.
  @Override
  public void close() {
    folder.snapshots().close(this::release);
  }

  private void release() {
    try (FolderLocks _ = folder.locks();
        CatalogReader _ = folder.reader()) {
      spills.close();
    }
  }
}
