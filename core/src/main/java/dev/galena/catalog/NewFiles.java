package dev.galena.catalog;

import dev.galena.base.FileErrors;
import dev.galena.base.GalenaException;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/// Writes the files of one transaction, from any thread. They are synced in the background, so that
/// a thread that has work to do does not wait for the disk.
final class NewFiles implements AutoCloseable {
  @FunctionalInterface
  interface Content {
    /// Returns the number of bytes written.
    long writeTo(WritableByteChannel channel) throws IOException;
  }

  private final FileStore store;
  private final Set<String> names = ConcurrentHashMap.newKeySet();
  private final Set<FileKind> kinds = ConcurrentHashMap.newKeySet();
  private final ExecutorService syncer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("galena-sync").factory());
  private volatile @Nullable GalenaException syncFailure;

  NewFiles(FileStore store) {
    this.store = store;
  }

  /// Writes a file and returns its length.
  long write(FileKind kind, UUID identity, Content content) {
    String name = kind.name(identity);
    names.add(name);
    kinds.add(kind);
    long length;
    try (WritableByteChannel channel = store.create(name)) {
      length = content.writeTo(channel);
    } catch (IOException failure) {
      throw FileErrors.of(store.describe(name), failure);
    }
    syncer.execute(() -> sync(name));
    return length;
  }

  private void sync(String name) {
    try {
      store.sync(name);
    } catch (IOException failure) {
      syncFailure = FileErrors.of(store.describe(name), failure);
    } catch (RuntimeException | Error failure) {
      syncFailure = GalenaException.from(failure);
    }
  }

  /// Whether `manifest` names every file that was begun.
  boolean areAllIn(Manifest manifest) {
    return names.isEmpty() || manifest.files().containsAll(names);
  }

  /// Returns once every file and its name would outlast a loss of power.
  void makeDurable() {
    // The one thread takes tasks in order, so this ends after every sync.
    CompletableFuture.runAsync(() -> {}, syncer).join();
    GalenaException failed = syncFailure;
    if (failed != null) {
      throw failed;
    }
    for (FileKind kind : kinds) {
      try {
        store.syncFolder(kind.folder());
      } catch (IOException failure) {
        throw FileErrors.of(store.describe(kind.folder()), failure);
      }
    }
  }

  @Override
  public void close() {
    syncer.shutdownNow();
    syncer.close();
  }
}
