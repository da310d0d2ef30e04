package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.engine.group.Lexicon;
import dev.galena.engine.group.Slice;
import dev.galena.plan.Plan;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A join in which a key is the entity on both sides. Each slice has a small table of its own, and
/// a slice that is too large for memory spills by itself.
public final class SliceJoin extends Join {
  /// The two inputs, which run by the same slices.
  public record Sides(Sliced left, Sliced right) {}

  private final Sides sides;

  public SliceJoin(
      Query query,
      Plan.Join plan,
      Stage left,
      Stage right,
      Sides sides,
      Map<Integer, Lexicon> lexicons) {
    super(query, plan, left, right, lexicons);
    this.sides = sides;
  }

  @Override
  public int prepare() {
    right.prepare();
    return left.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return new SliceRunner(worker, sink);
  }

  @Override
  public void release() {
    memory.close();
  }

  @Override
  public List<String> notes() {
    return List.of("joins by slice");
  }

  private final class SliceRunner implements Runner {
    private final Worker worker;
    private final Sink sink;
    private final Runner builder;
    private final Runner prober;
    private Slice slice = sides.left.slices().get(0);
    private JoinTable table = new JoinTable(plan, sides, lexicons);
    private JoinProbe probe;
    private @Nullable JoinSpill spill;

    SliceRunner(Worker worker, Sink sink) {
      this.worker = worker;
      this.sink = sink;
      this.probe = new JoinProbe(query, plan, table, null, worker, sink);
      this.prober = left.open(worker, this::acceptLeft);
      this.builder = right.open(worker, this::acceptRight);
    }

    @Override
    public void run(int part) {
      slice = sides.left.slices().get(part);
      table.restart(slice);
      try {
        builder.run(part);
        table.seal();
        probe.refresh();
        if (spill != null) {
          prober.run(part);
          for (int range = 0, ranges = spill.finish(); range < ranges; range++) {
            spill.join(range, worker, sink);
          }
        } else if (!(needsMatch() && table.isEmpty())) {
          prober.run(part);
        }
      } finally {
        if (spill != null) {
          spill.close();
          spill = null;
        }
      }
    }

    private void acceptRight(Batch batch) {
      if (spill != null) {
        spill.addRight(worker, batch);
        return;
      }
      table.add(batch, worker.scratch());
      if (!memory.hold(worker.index(), table.bytes())) {
        spill =
            new JoinSpill(
                query,
                plan,
                Sliced.carrier(sides.left, plan.left().types()),
                Sliced.carrier(
                    new Sliced(sides.right.slices(), table.keptIds(sides.right.columns())),
                    plan.right().types()),
                memory,
                this::emptyTable);
        spill.addRight(worker, table);
        table = emptyTable();
        probe = new JoinProbe(query, plan, table, null, worker, sink);
        memory.hold(worker.index(), 0);
      }
    }

    private JoinTable emptyTable() {
      JoinTable empty = new JoinTable(plan, sides, Map.of());
      empty.restart(slice);
      return empty;
    }

    private void acceptLeft(Batch batch) {
      if (spill == null) {
        probe.accept(batch);
      } else {
        spill.addLeft(worker, batch);
      }
    }
  }
}
