package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.CheckReport;
import dev.galena.catalog.Snapshot;
import dev.galena.engine.Engine;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadReport;
import dev.galena.ingest.LoadRequest;
import dev.galena.ingest.Loader;
import dev.galena.sql.StatementCache;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/// An open data folder. Any thread may use it. Every failure, here and in its sessions and results,
/// is a [GalenaException].
public final class Galena implements AutoCloseable {
  private final Catalog catalog;
  private final Scheduler scheduler;
  private final Engine engine;
  private final StatementCache statements = new StatementCache();

  private Galena(Path directory, Settings settings) {
    catalog = Catalog.open(directory, settings);
    scheduler = new Scheduler(settings.threads());
    engine = new Engine(settings, scheduler, catalog.memory(), catalog::spillDirectory);
  }

  /// Opens the folder, and makes it if it is missing.
  public static Galena open(Path directory) {
    return open(directory, Settings.defaults());
  }

  public static Galena open(Path directory, Settings settings) {
    return guarded(() -> new Galena(directory, settings));
  }

  /// A session costs nothing to make, and needs no closing.
  public Session session() {
    return new Session(catalog, scheduler, engine, statements);
  }

  /// Loads files into a table, all or nothing, and creates the table if it is missing.
  public LoadReport load(LoadRequest request, LoadProgress progress) {
    return guarded(
        () -> new Loader(catalog, scheduler, catalog.settings()).load(request, progress));
  }

  /// The bytes of the memory budget that queries and loads hold now.
  public long memoryInUse() {
    return catalog.memory().held();
  }

  /// Verifies every stored byte. Damage is reported, not thrown.
  public CheckReport check() {
    return guarded(catalog::check);
  }

  /// Queries of many kinds over the latest rows of the largest table, or none if all tables are
  /// small. Running them for some seconds has the JVM compile the engine before users need it.
  public List<String> warmUpQueries() {
    return guarded(() -> {
      try (Snapshot snapshot = catalog.snapshot()) {
        return SampleQueries.of(snapshot);
      }
    });
  }

  /// Refuses further work. The folder is released once the last result is closed.
  @Override
  public void close() {
    scheduler.close();
    try {
      catalog.close();
    } catch (RuntimeException failure) {
      throw GalenaException.from(failure);
    }
  }

  static <T> T guarded(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException | AssertionError | VirtualMachineError failure) {
      throw GalenaException.from(failure);
    }
  }
}
