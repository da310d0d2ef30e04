package dev.galena.catalog;

import dev.galena.catalog.Manifest.RetiredFile;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;

/// Deletes the files that nobody can read any more. A failure only leaves them for the next sweep.
final class Sweeper {
  private final FileStore store;
  private final FolderLocks locks;
  private final ReentrantLock deleting = new ReentrantLock();
  private volatile long sweptVersion;

  Sweeper(FileStore store, FolderLocks locks) {
    this.store = store;
    this.locks = locks;
  }

  /// Deletes the retired files that no process leases. Anyone may, and never waits.
  void deleteRetired(Manifest manifest) {
    List<RetiredFile> retired = manifest.retired();
    if (retired.isEmpty() || retired.getLast().version() <= sweptVersion || !deleting.tryLock()) {
      return;
    }
    try {
      for (int index = 0; index < retired.size(); index++) {
        RetiredFile file = retired.get(index);
        if (file.version() > sweptVersion) {
          if (locks.isLeasedBefore(file.version()) || !delete(file.name())) {
            return;
          }
          if (index + 1 == retired.size() || retired.get(index + 1).version() > file.version()) {
            sweptVersion = file.version();
          }
        }
      }
    } finally {
      deleting.unlock();
    }
  }

  /// The retired files that may still be on disk.
  List<RetiredFile> remaining(Manifest manifest) {
    long swept = sweptVersion;
    return manifest.retired().stream().filter(file -> file.version() > swept).toList();
  }

  /// Deletes what failed writers left. Only the writer may, with the last commit's manifest.
  void deleteUnnamed(Manifest manifest) {
    Set<String> named = manifest.files();
    manifest.retired().forEach(file -> named.add(file.name()));
    for (FileKind kind : FileKind.values()) {
      for (String name : list(kind)) {
        if (!named.contains(name) && kind.matches(name)) {
          delete(name);
        }
      }
    }
  }

  private List<String> list(FileKind kind) {
    try {
      return store.list(kind.folder());
    } catch (IOException _) {
      return List.of();
    }
  }

  private boolean delete(String name) {
    try {
      store.delete(name);
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
