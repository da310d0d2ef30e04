package dev.galena.engine.operator;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.SortKey;
import dev.galena.sort.Sorter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What the stages of one running query share.
public final class Query implements AutoCloseable {
  private final Settings settings;
  private final Scheduler scheduler;
  private final List<Worker> workers;
  private final Cancellation cancellation;
  private final ExpressionCompiler expressions;
  private final Supplier<Path> spillDirectory;
  private final LongAdder rowsScanned = new LongAdder();
  private final List<Sorter> sorters = new ArrayList<>();
  private final @Nullable Profile profile;

  /// @param workers one for each of the scheduler's threads
  public Query(
      Settings settings,
      Scheduler scheduler,
      List<Worker> workers,
      Cancellation cancellation,
      ExpressionCompiler expressions,
      Supplier<Path> spillDirectory,
      boolean timed) {
    this.settings = settings;
    this.scheduler = scheduler;
    this.workers = workers;
    this.cancellation = cancellation;
    this.expressions = expressions;
    this.spillDirectory = spillDirectory;
    this.profile = timed ? new Profile(workers.size()) : null;
  }

  public Settings settings() {
    return settings;
  }

  public ExpressionCompiler expressions() {
    return expressions;
  }

  public long rowsScanned() {
    return rowsScanned.sum();
  }

  int threads() {
    return workers.size();
  }

  int batchRows() {
    return settings.batchRows();
  }

  @Nullable Profile profile() {
    return profile;
  }

  void countScanned(long rows) {
    rowsScanned.add(rows);
  }

  void checkCancelled() {
    cancellation.check();
  }

  /// A sorter that is closed with the query.
  Sorter newSorter(List<SqlType> types, List<SortKey> keys) {
    Sorter sorter = newBriefSorter(types, keys);
    sorters.add(sorter);
    return sorter;
  }

  /// A sorter that the caller closes.
  Sorter newBriefSorter(List<SqlType> types, List<SortKey> keys) {
    return new Sorter(
        types, keys, settings.sortMemory(), spillDirectory.get(), scheduler, cancellation);
  }

  Cancellation cancellation() {
    return cancellation;
  }

  /// Runs parts `0..parts` on all threads. A worker opens its runner when it gets its first part.
  void run(int parts, Function<Worker, Stage.Runner> open) {
    Stage.@Nullable Runner[] runners = new Stage.Runner[workers.size()];
    scheduler.run(
        parts,
        cancellation,
        (index, part) -> {
          Worker worker = workers.get(index);
          long mark = worker.scratch().mark();
          if (profile != null) {
            profile.beginTask(index);
          }
          try {
            Stage.Runner runner = runners[index];
            if (runner == null) {
              runner = open.apply(worker);
              runners[index] = runner;
            }
            runner.run(part);
          } finally {
            worker.scratch().release(mark);
            if (profile != null) {
              profile.charge(index, null);
            }
          }
        });
  }

  @Override
  public void close() {
    sorters.forEach(Sorter::close);
  }
}
