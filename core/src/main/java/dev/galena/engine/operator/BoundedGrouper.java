package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.engine.group.Slice;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One worker's [Grouper], which is written out and begun anew whenever it outgrows its memory.
///
/// Once it is far larger than the CPU's cache and still grows fast, further rows are deferred:
/// logging them costs less than a cache miss for each, here and again in the merge.
final class BoundedGrouper implements Sink {
  /// The batches of rows over which growth is measured.
  private static final int MEASURED_BATCHES = 2;

  /// Rows are deferred once the groups, times the share of rows that begin one, fill so many
  /// batches.
  private static final int CACHED_BATCHES = 8;

  private final Query query;
  private final Worker worker;
  private final AtomicReference<Grouping> grouping;
  private final MemoryBudget.Reservation memory;
  private final Supplier<GroupSpill> spill;
  private Grouper grouper;
  private @Nullable Slice slice;

  /// A pair of a split slice may have been written already, so the rest must meet it there.
  private boolean sliceIsSplit;

  private boolean mayDefer;
  private @Nullable DeferredRows deferred;
  private int measuredRows;
  private int measuredGroups;

  /// @param grouping is shared by all workers. The first spill takes its lexicons away, as they
  ///   would go on growing.
  BoundedGrouper(
      Query query,
      Worker worker,
      AtomicReference<Grouping> grouping,
      MemoryBudget.Reservation memory,
      Supplier<GroupSpill> spill) {
    this.query = query;
    this.worker = worker;
    this.grouping = grouping;
    this.memory = memory;
    this.spill = spill;
    this.grouper = new Grouper(query, grouping());
    this.mayDefer = grouping().mayDeferRows();
  }

  private Grouping grouping() {
    return Objects.requireNonNull(grouping.get());
  }

  Grouper grouper() {
    return grouper;
  }

  @Nullable DeferredRows deferred() {
    return deferred;
  }

  void beginSlice(Slice next) {
    slice = next;
    sliceIsSplit = false;
    grouper.beginSlice(next);
  }

  @Override
  public void accept(Batch batch) {
    if (deferred != null) {
      deferred.add(batch, worker.scratch());
      if (!fits(deferred.bytes())) {
        groupDeferred(worker);
      }
      return;
    }
    grouper.add(batch, worker.scratch());
    if (!fits(0)) {
      writeOut(worker);
    } else if (mayDefer && growsFast(batch.rows())) {
      Grouping now = grouping();
      deferred = now.mayDeferRows() ? new DeferredRows(query, now) : null;
    }
  }

  private boolean fits(long deferredBytes) {
    return memory.hold(worker.index(), grouper.bytes() + deferredBytes)
        && !(grouper.hasLexicons() && grouping().lexicons().isEmpty());
  }

  private boolean growsFast(int rows) {
    measuredRows += rows;
    if (measuredRows < MEASURED_BATCHES * query.batchRows()) {
      return false;
    }
    int groups = grouper.table().size();
    double newShare = (groups - measuredGroups) / (double) measuredRows;
    measuredRows = 0;
    measuredGroups = groups;
    return groups * newShare > CACHED_BATCHES * query.batchRows() && grouper.table().isHashed();
  }

  /// Groups the deferred rows after all, and defers no more.
  ///
  /// @param thread the one that calls, which is any once the input has ended
  void groupDeferred(Worker thread) {
    DeferredRows rows = deferred;
    deferred = null;
    mayDefer = false;
    if (rows != null) {
      rows.drain(
          thread,
          (keys, input) -> {
            grouper.add(keys, input, thread.scratch());
            if (!fits(rows.bytes())) {
              writeOut(thread);
            }
          });
    }
  }

  /// Ends the input of a grouping in which some worker has deferred rows.
  DeferredRows deferAll(Worker thread) {
    DeferredRows all = deferred == null ? new DeferredRows(query, grouping()) : deferred;
    all.finish(grouper, thread);
    return all;
  }

  void endSlice() {
    if (sliceIsSplit) {
      writeOut(worker);
    } else {
      grouper.endSlice(worker.scratch());
    }
  }

  private void writeOut(Worker thread) {
    grouping.set(grouping().withoutLexicons());
    spill.get().write(grouper, thread);
    grouper = new Grouper(query, grouping());
    mayDefer = false;
    memory.hold(worker.index(), 0);
    if (slice != null) {
      grouper.beginSlice(slice);
      sliceIsSplit = true;
    }
  }
}
