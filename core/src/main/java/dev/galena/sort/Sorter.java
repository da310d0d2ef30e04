package dev.galena.sort;

import dev.galena.base.Cancellation;
import dev.galena.base.MemoryBudget;
import dev.galena.base.Scheduler;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Sorts any number of rows in a bounded memory: [#add] them from many threads, [#finish], and take
/// the result from [#next] or by ranges from [SortedRows].
///
/// Each thread sorts what it was given into runs, which go to a file once they outgrow memory. Text
/// that repeats travels as codes. Rows that tie, and that one worker added, keep their order.
public final class Sorter implements AutoCloseable {
  /// Keeps a column of a run or of a merged range far below the largest array.
  private static final long MAX_THREAD_BYTES = 1L << 30;

  /// Merging less than this at once would cost more in finding the rows than in moving them.
  private static final long MIN_MERGE_BYTES = 1L << 22;

  /// What a thread is charged for merging spilled runs.
  private static final long USUAL_MERGE_BYTES = 1L << 24;

  private final RowLayout layout;
  private final MemoryBudget.Reservation memory;
  private final Path spillDirectory;
  private final Scheduler scheduler;
  private final Cancellation cancellation;
  private final @Nullable RunMaker[] makers;
  private @Nullable SortedBatches batches;

  /// @param spillDirectory is created if the sort needs it
  public Sorter(
      List<SqlType> types,
      List<SortKey> keys,
      MemoryBudget budget,
      Path spillDirectory,
      Scheduler scheduler,
      Cancellation cancellation) {
    this.memory = budget.reserve();
    this.layout = new RowLayout(types, keys, Math.min(memory.limit() / 4, MAX_THREAD_BYTES));
    this.spillDirectory = spillDirectory;
    this.scheduler = scheduler;
    this.cancellation = cancellation;
    this.makers = new RunMaker[scheduler.threads()];
  }

  /// Copies the rows of a batch of any shape. No two calls at once may have the same `worker`.
  public void add(int worker, Batch batch, Scratch scratch) {
    cancellation.check();
    if (batch.rows() == 0) {
      return;
    }
    RunMaker maker = makers[worker];
    if (maker == null) {
      maker = new RunMaker(layout, spillDirectory, cancellation);
      makers[worker] = maker;
    }
    // Half, because its arrays grow by doubling.
    maker.add(batch, threadBytes() / 2, scratch);
    memory.hold(worker, 2 * maker.heapBytes());
  }

  /// Falls when other operators take memory.
  private long threadBytes() {
    return Math.min(memory.limit() / makers.length, MAX_THREAD_BYTES);
  }

  /// Ends the input. Call it once, after every [#add] has returned.
  public SortedRows finish() {
    List<RunMaker> used = used();
    // Once anything is on disk the rest follows, which leaves the memory to the merge.
    boolean spilled = used.stream().anyMatch(RunMaker::hasSpilled);
    List<List<? extends Run>> runs = new ArrayList<>(Collections.nCopies(used.size(), List.of()));
    scheduler.run(
        used.size(), cancellation, (_, task) -> runs.set(task, used.get(task).finish(spilled)));
    for (int worker = 0; spilled && worker < makers.length; worker++) {
      memory.hold(worker, Math.min(threadBytes(), USUAL_MERGE_BYTES));
    }
    SortedRows rows =
        new SortedRows(
            layout,
            runs.stream().<Run>flatMap(List::stream).toList(),
            Math.max(threadBytes(), MIN_MERGE_BYTES));
    batches = new SortedBatches(rows, layout.keys(), scheduler, cancellation);
    return rows;
  }

  /// After [#finish], the next rows in order, or null at the end. The batch outlives the sorter.
  public @Nullable Batch next() {
    return Objects.requireNonNull(batches, "finish comes first").next();
  }

  /// Removes the sort's files, and gives back its memory.
  @Override
  public void close() {
    batches = null;
    memory.close();
    used().forEach(RunMaker::close);
    Arrays.fill(makers, null);
  }

  private List<RunMaker> used() {
    return Arrays.stream(makers).filter(Objects::nonNull).toList();
  }
}
