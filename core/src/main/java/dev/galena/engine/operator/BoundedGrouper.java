package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.engine.group.Slice;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One worker's [Grouper], which is written out and begun anew whenever it outgrows its memory.
final class BoundedGrouper implements Sink {
  private final Query query;
  private final Worker worker;
  private final AtomicReference<Grouping> grouping;
  private final MemoryBudget.Reservation memory;
  private final Supplier<GroupSpill> spill;
  private Grouper grouper;
  private @Nullable Slice slice;

  /// A pair of a split slice may have been written already, so the rest must meet it there.
  private boolean sliceIsSplit;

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
  }

  private Grouping grouping() {
    return Objects.requireNonNull(grouping.get());
  }

  Grouper grouper() {
    return grouper;
  }

  void beginSlice(Slice next) {
    slice = next;
    sliceIsSplit = false;
    grouper.beginSlice(next);
  }

  @Override
  public void accept(Batch batch) {
    grouper.add(batch, worker.scratch());
    if (!memory.hold(worker.index(), grouper.bytes())
        || (grouper.hasLexicons() && grouping().lexicons().isEmpty())) {
      writeOut();
    }
  }

  void endSlice() {
    if (sliceIsSplit) {
      writeOut();
    } else {
      grouper.endSlice(worker.scratch());
    }
  }

  private void writeOut() {
    grouping.set(grouping().withoutLexicons());
    spill.get().write(grouper, worker);
    grouper = new Grouper(query, grouping());
    memory.hold(worker.index(), 0);
    if (slice != null) {
      grouper.beginSlice(slice);
      sliceIsSplit = true;
    }
  }
}
