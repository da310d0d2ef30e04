package dev.galena.engine.operator;

import dev.galena.base.Cancellation;
import dev.galena.base.MemoryBudget;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.SortKey;
import dev.galena.sort.Sorter;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What the stages of one running query share.
public final class Query implements AutoCloseable {
  private final Settings settings;
  private final Scheduler scheduler;
  private final Workers workers;
  private final MemoryBudget memory;
  private final Cancellation cancellation;
  private final ExpressionCompiler expressions;
  private final Supplier<Path> spillDirectory;
  private final LongAdder rowsScanned = new LongAdder();
  private final LongAdder rowsSpilled = new LongAdder();
  private final Queue<Runnable> cleanUps = new ConcurrentLinkedQueue<>();
  private final @Nullable Profile profile;

  public Query(
      Settings settings,
      Scheduler scheduler,
      Workers workers,
      MemoryBudget memory,
      Cancellation cancellation,
      ExpressionCompiler expressions,
      Supplier<Path> spillDirectory,
      boolean timed) {
    this.settings = settings;
    this.scheduler = scheduler;
    this.workers = workers;
    this.memory = memory;
    this.cancellation = cancellation.child();
    this.expressions = expressions;
    this.spillDirectory = spillDirectory;
    this.profile = timed ? new Profile(scheduler.threads()) : null;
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

  /// The rows that groupings and joins have set aside for lack of memory.
  public long rowsSpilled() {
    return rowsSpilled.sum();
  }

  /// Stops this query alone, or with its statement.
  public Cancellation cancellation() {
    return cancellation;
  }

  Scheduler scheduler() {
    return scheduler;
  }

  MemoryBudget memory() {
    return memory;
  }

  int threads() {
    return scheduler.threads();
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

  void countSpilled(long rows) {
    rowsSpilled.add(rows);
  }

  void checkCancelled() {
    cancellation.check();
  }

  /// A sorter that is closed with the query.
  Sorter newSorter(List<SqlType> types, List<SortKey> keys) {
    Sorter sorter = newBriefSorter(types, keys);
    cleanUps.add(sorter::close);
    return sorter;
  }

  /// A sorter that the caller closes.
  Sorter newBriefSorter(List<SqlType> types, List<SortKey> keys) {
    return new Sorter(types, keys, memory, spillDirectory.get(), scheduler, cancellation);
  }

  /// Memory for one operator, which is given back with the query at the latest.
  MemoryBudget.Reservation reserve() {
    MemoryBudget.Reservation reservation = memory.reserve();
    cleanUps.add(reservation::close);
    return reservation;
  }

  /// A worker whose scratch no other task uses until the query is closed.
  Worker borrowWorker(int index) {
    Worker worker = workers.borrow(index);
    cleanUps.add(() -> workers.giveBack(worker));
    return worker;
  }

  /// Runs parts `0..parts` on all threads. A worker opens its runner when it gets its first part.
  void run(int parts, Function<Worker, Stage.Runner> open) {
    Stage.@Nullable Runner[] runners = new Stage.Runner[threads()];
    scheduler.run(
        parts,
        cancellation,
        (index, part) -> {
          Worker worker = workers.shared(index);
          runTask(
              worker,
              () -> {
                Stage.Runner runner = runners[index];
                if (runner == null) {
                  runner = open.apply(worker);
                  runners[index] = runner;
                }
                runner.run(part);
              });
        });
  }

  /// Runs one task of `worker`, and takes back what that borrowed.
  void runTask(Worker worker, Runnable task) {
    long mark = worker.scratch().mark();
    if (profile != null) {
      profile.beginTask(worker.index());
    }
    try {
      task.run();
    } finally {
      worker.scratch().release(mark);
      if (profile != null) {
        profile.charge(worker.index(), null);
      }
    }
  }

  @Override
  public void close() {
    for (Runnable cleanUp; (cleanUp = cleanUps.poll()) != null; ) {
      cleanUp.run();
    }
  }
}
