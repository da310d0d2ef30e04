package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.Mappings.MappedFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/// Follows the catalog's commits and hands out snapshots.
///
/// A snapshot keeps the files of its own version and of all later ones, mapped and on disk, because
/// a dictionary that it shares with them moves on to their files.
final class Snapshots {
  private record Unused(long since, List<MappedFile> files) {}

  private final CatalogReader reader;
  private final FolderLocks locks;
  private final Mappings mappings;
  private final Sweeper sweeper;
  private final TreeMap<Long, Integer> openByVersion = new TreeMap<>();
  private final Deque<Unused> unused = new ArrayDeque<>();
  private Version current = Version.EMPTY;
  private boolean writing;
  private @Nullable Runnable afterLastSnapshot;

  Snapshots(CatalogReader reader, FolderLocks locks, Mappings mappings, Sweeper sweeper) {
    this.reader = reader;
    this.locks = locks;
    this.mappings = mappings;
    this.sweeper = sweeper;
  }

  /// Reads the catalog for the first time.
  synchronized void start() {
    advance(reader.read());
  }

  synchronized Lease open() {
    if (afterLastSnapshot != null) {
      throw new GalenaException(SqlState.QUERY_CANCELED, "The database is closed.");
    }
    // Leased before the catalog is read, so that nothing that is read can be swept in between.
    long known = current.number();
    locks.lease(known);
    try {
      if (!writing && reader.version() != known) {
        advance(reader.read());
      }
      locks.lease(current.number());
    } finally {
      locks.endLease(known);
    }
    openByVersion.merge(current.number(), 1, Integer::sum);
    return new Lease(current);
  }

  /// Opens the snapshot of the folder's writer. Until [#endWriting] nobody else can commit, so
  /// snapshots do not ask the catalog, and do not wait for this writer's commit.
  synchronized Lease beginWriting() {
    Lease base = open();
    writing = true;
    return base;
  }

  synchronized void endWriting() {
    writing = false;
  }

  /// Moves on to a manifest that is committed.
  synchronized void advance(Manifest manifest) {
    Version next = current.next(manifest, mappings);
    unused.add(new Unused(next.number(), current.filesNotIn(next)));
    current = next;
  }

  /// Refuses new snapshots. Once the open ones are closed, it unmaps everything and runs `then`.
  synchronized void close(Runnable then) {
    if (afterLastSnapshot == null) {
      afterLastSnapshot = then;
      unused.add(new Unused(Long.MAX_VALUE, current.filesNotIn(Version.EMPTY)));
      releaseUnused();
    }
  }

  private void end(long version) {
    locks.endLease(version);
    try {
      sweeper.deleteRetired(manifest());
    } finally {
      synchronized (this) {
        openByVersion.computeIfPresent(version, (_, count) -> count == 1 ? null : count - 1);
        releaseUnused();
      }
    }
  }

  private synchronized Manifest manifest() {
    return current.manifest();
  }

  private void releaseUnused() {
    long oldest = openByVersion.isEmpty() ? Long.MAX_VALUE : openByVersion.firstKey();
    while (!unused.isEmpty() && unused.getFirst().since() <= oldest) {
      unused.removeFirst().files().forEach(MappedFile::release);
    }
    if (afterLastSnapshot != null && openByVersion.isEmpty()) {
      afterLastSnapshot.run();
    }
  }

  /// An open snapshot.
  final class Lease implements Snapshot {
    private final Version content;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Lease(Version content) {
      this.content = content;
    }

    Version content() {
      return content;
    }

    @Override
    public List<Table> tables() {
      return content.tables();
    }

    @Override
    public @Nullable Table table(String name) {
      return content.table(name);
    }

    @Override
    public List<View> views() {
      return content.views();
    }

    @Override
    public @Nullable View view(String name) {
      return content.view(name);
    }

    @Override
    public long version() {
      return content.number();
    }

    @Override
    public void close() {
      if (!closed.getAndSet(true)) {
        end(content.number());
      }
    }
  }
}
