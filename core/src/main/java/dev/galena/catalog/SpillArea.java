package dev.galena.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/// The folders of temporary files: one for each open catalog, which holds a lock for it.
final class SpillArea implements AutoCloseable {
  private static final long NONE = -1;
  private static final String PREFIX = "galena-";

  private final Path root;
  private final FolderLocks locks;
  private long own = NONE;

  SpillArea(Path directory, FolderLocks locks) {
    this.root = directory.resolve("spill");
    this.locks = locks;
  }

  synchronized Path directory() {
    while (own == NONE) {
      long number = ThreadLocalRandom.current().nextLong(1_000_000_000_000_000L);
      own = locks.tryLockSpill(number) ? number : NONE;
    }
    Path folder = root.resolve(PREFIX + own);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException _) {
      // On a full disk a query goes on, and fails only if it must write a file here.
    }
    return folder;
  }

  /// Deletes the folders whose owners have died.
  void sweep() {
    try (Stream<Path> folders = Files.list(root)) {
      folders
          .map(folder -> folder.getFileName().toString())
          .filter(name -> name.matches(PREFIX + "\\d{1,15}"))
          .mapToLong(name -> Long.parseLong(name.substring(PREFIX.length())))
          .filter(locks::tryLockSpill)
          .forEach(this::deleteAndUnlock);
    } catch (IOException | UncheckedIOException _) {
      // Nothing has spilled yet, or the next sweep will do it.
    }
  }

  private void deleteAndUnlock(long number) {
    try (Stream<Path> paths = Files.walk(root.resolve(PREFIX + number))) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    } catch (IOException | UncheckedIOException _) {
      // The next sweep will do it.
    } finally {
      locks.unlockSpill(number);
    }
  }

  @Override
  public synchronized void close() {
    if (own != NONE) {
      deleteAndUnlock(own);
      own = NONE;
    }
  }
}
