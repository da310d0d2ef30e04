package dev.galena.catalog;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.galena.base.FileErrors;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/// What the processes on one data folder tell each other, as locks on the bytes of an empty file.
/// The system drops a lock when its process dies.
///
/// | byte | held by |
/// |---|---|
/// | 0 | the one writer |
/// | 1 + v | every reader of version v, shared |
/// | 2^62 + n | the owner of spill folder n |
///
/// Closing any descriptor of a file drops all of the process's locks on it, and an interrupt closes
/// a channel that is waiting. So a JVM has one of these for each folder, and it never blocks in the
/// system.
final class FolderLocks implements AutoCloseable {
  private static final long WRITER = 0;
  private static final long VERSIONS = 1;
  private static final long SPILLS = 1L << 62;
  private static final Duration PATIENCE = Duration.ofMillis(10);
  private static final Map<Object, FolderLocks> OPEN = new HashMap<>();

  private final Path file;
  private final Object key;
  private final FileChannel channel;
  private final Semaphore writerTurn = new Semaphore(1, true);
  private final Map<Long, Held> held = new HashMap<>();
  private int users;

  private FolderLocks(Path file, FileChannel channel) throws IOException {
    this.file = file;
    this.key = keyOf(file);
    this.channel = channel;
  }

  static FolderLocks open(Path directory) {
    Path file = directory.resolve("lock");
    synchronized (OPEN) {
      try {
        FolderLocks locks = alreadyOpen(file);
        if (locks == null) {
          locks = new FolderLocks(file, FileChannel.open(file, CREATE, READ, WRITE));
          OPEN.put(locks.key, locks);
        }
        locks.users++;
        return locks;
      } catch (IOException failure) {
        throw FileErrors.of(file.toString(), failure);
      }
    }
  }

  private static @Nullable FolderLocks alreadyOpen(Path file) throws IOException {
    try {
      return OPEN.get(keyOf(file));
    } catch (NoSuchFileException _) {
      return null;
    }
  }

  private static Object keyOf(Path file) throws IOException {
    Object inode = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    return inode != null ? inode : file.toRealPath();
  }

  /// Becomes the writer if there is none.
  boolean tryLockWriter() {
    return writerTurn.tryAcquire() && lockWriterByte();
  }

  /// Waits a moment to become the writer. The caller repeats it for as long as it cares to.
  boolean awaitWriter() {
    try {
      if (!writerTurn.tryAcquire(PATIENCE.toNanos(), TimeUnit.NANOSECONDS)) {
        return false;
      }
      if (lockWriterByte()) {
        return true;
      }
      Thread.sleep(PATIENCE);
      return false;
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
      throw new GalenaException(
          SqlState.QUERY_CANCELED, "The wait for another writer was interrupted.", interrupt);
    }
  }

  private boolean lockWriterByte() {
    boolean locked = false;
    try {
      locked = tryHold(WRITER, false);
      return locked;
    } finally {
      if (!locked) {
        writerTurn.release();
      }
    }
  }

  void unlockWriter() {
    try {
      drop(WRITER);
    } finally {
      writerTurn.release();
    }
  }

  /// Keeps the files of `version` and of every later one from being deleted.
  void lease(long version) {
    // Only isLeasedBefore stands in the way, and it lets go at once.
    while (!tryHold(VERSIONS + version, true)) {
      LockSupport.parkNanos(50_000);
    }
  }

  void endLease(long version) {
    drop(VERSIONS + version);
  }

  /// Whether any process leases a version before `version`, which is positive.
  synchronized boolean isLeasedBefore(long version) {
    try (FileLock probe = tryLock(VERSIONS, version, false)) {
      return probe == null;
    } catch (IOException failure) {
      throw FileErrors.of(file.toString(), failure);
    }
  }

  boolean tryLockSpill(long number) {
    return tryHold(SPILLS + number, false);
  }

  void unlockSpill(long number) {
    drop(SPILLS + number);
  }

  private synchronized boolean tryHold(long position, boolean shared) {
    Held known = held.get(position);
    if (known != null && shared) {
      known.holders++;
      return true;
    }
    try {
      FileLock lock = tryLock(position, 1, shared);
      if (lock != null) {
        held.put(position, new Held(lock));
      }
      return lock != null;
    } catch (IOException failure) {
      throw FileErrors.of(file.toString(), failure);
    }
  }

  private @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
    try {
      return channel.tryLock(position, size, shared);
    } catch (OverlappingFileLockException _) {
      return null;
    }
  }

  private synchronized void drop(long position) {
    Held known = Objects.requireNonNull(held.get(position));
    if (--known.holders == 0) {
      held.remove(position);
      try {
        known.lock.release();
      } catch (IOException failure) {
        throw FileErrors.of(file.toString(), failure);
      }
    }
  }

  @Override
  public void close() {
    synchronized (OPEN) {
      if (--users == 0) {
        OPEN.remove(key);
        try {
          channel.close();
        } catch (IOException failure) {
          throw FileErrors.of(file.toString(), failure);
        }
      }
    }
  }

  private static final class Held {
    final FileLock lock;
    int holders = 1;

    Held(FileLock lock) {
      this.lock = lock;
    }
  }
}
