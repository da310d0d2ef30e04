package dev.galena.ingest;

import dev.galena.base.Cancellation;
import dev.galena.base.GalenaException;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Loads files into a table, all or nothing.
public final class Loader {
  private final Catalog catalog;
  private final Scheduler scheduler;
  private final Settings settings;

  public Loader(Catalog catalog, Scheduler scheduler, Settings settings) {
    this.catalog = catalog;
    this.scheduler = scheduler;
    this.settings = settings;
  }

  public LoadReport load(LoadRequest request, LoadProgress progress) {
    return load(request, progress, new Cancellation());
  }

  /// A failure is a [GalenaException].
  public LoadReport load(LoadRequest request, LoadProgress progress, Cancellation cancellation) {
    Reading reading = new Reading(scheduler, cancellation, progress);
    boolean committing = false;
    try {
      List<InputFile> files = open(request.files(), cancellation);
      Load load = null;
      while (true) {
        try (Transaction transaction = catalog.begin(cancellation)) {
          TableSchema table = transaction.schema(request.table());
          List<InputFile> fresh = fresh(files, request, transaction);
          LoadSummary summary = new LoadSummary(request.table(), table, files, fresh);
          if (fresh.isEmpty()) {
            return summary.nothingNew();
          }
          // What an earlier attempt learned holds, unless another writer has come in between.
          if (load == null || !load.isOf(table, fresh)) {
            load = new Load(request, table, fresh, reading, settings.timeZone());
          }
          LoadReport report = load.attempt(catalog, transaction, summary);
          if (report != null) {
            committing = true;
            transaction.commit();
            return report;
          }
        }
      }
    } catch (GalenaException failure) {
      if (committing) {
        throw failure;
      }
      throw new GalenaException(
          failure.state(), failure.getMessage() + " Nothing was loaded.", failure);
    }
  }

  private List<InputFile> open(List<Path> paths, Cancellation cancellation) {
    if (paths.isEmpty()) {
      throw new GalenaException(SqlState.INVALID_PARAMETER_VALUE, "No file is named.");
    }
    InputFile[] files = new InputFile[paths.size()];
    scheduler.run(
        files.length, cancellation, (_, index) -> files[index] = InputFile.open(paths.get(index)));
    return List.of(files);
  }

  /// The files whose content neither the table nor an earlier one of them holds.
  private static List<InputFile> fresh(
      List<InputFile> files, LoadRequest request, Transaction transaction) {
    Set<String> held = new HashSet<>();
    if (transaction.schema(request.table()) != null) {
      held.addAll(transaction.tokens(request.table()).keySet());
    }
    return files.stream().filter(file -> request.again() || held.add(file.fingerprint())).toList();
  }
}
