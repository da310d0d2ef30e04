package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Aggregates where the entity is a key. Each slice's groups are complete when it ends, and a slice
/// that is too large for memory spills by itself.
public final class SliceAggregate implements Stage {
  private final Query query;
  private final Stage input;

  /// Has no lexicons, which could then not be freed.
  private final Grouping grouping;

  private final AtomicReference<Grouping> current;
  private final MemoryBudget.Reservation memory;
  private final WantedGroups wanted;

  public SliceAggregate(Query query, Stage input, Grouping grouping) {
    this.query = query;
    this.input = input;
    this.grouping = grouping.withoutLexicons();
    this.current = new AtomicReference<>(grouping);
    this.memory = query.reserve();
    this.wanted = new WantedGroups(query, input, this.grouping);
  }

  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    wanted.restrict(column, keys);
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return new SliceRunner(worker, wanted.before(sink, worker));
  }

  @Override
  public void release() {
    current.set(grouping);
    memory.close();
  }

  @Override
  public List<String> notes() {
    return grouping.notes();
  }

  private final class SliceRunner implements Runner {
    private final Slices slices = Objects.requireNonNull(grouping.sliced()).slices();
    private final Worker worker;
    private final Sink sink;
    private final BoundedGrouper groups;
    private final Runner source;
    private @Nullable GroupSpill spill;

    SliceRunner(Worker worker, Sink sink) {
      this.worker = worker;
      this.sink = sink;
      this.groups = new BoundedGrouper(query, worker, current, memory, this::spill);
      this.source = input.open(worker, groups);
    }

    private GroupSpill spill() {
      if (spill == null) {
        spill = new GroupSpill(query, grouping, memory);
      }
      return spill;
    }

    @Override
    public void run(int slice) {
      try {
        groups.beginSlice(slices.get(slice));
        source.run(slice);
        groups.endSlice();
        if (spill == null) {
          groups.grouper().emit(worker, sink);
        } else {
          emit(spill);
        }
      } finally {
        if (spill != null) {
          spill.close();
          spill = null;
        }
      }
    }

    private void emit(GroupSpill spilled) {
      int parts =
          spilled.finish(
              (tasks, open) -> IntStream.range(0, tasks).forEach(open.apply(worker)::run));
      for (int part = 0; part < parts; part++) {
        spilled.emit(part, worker, sink);
      }
    }
  }
}
