package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Flat;
import dev.galena.engine.group.Lexicon;
import dev.galena.plan.Plan;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A join in which all workers share one table of the right rows, unless that outgrows its memory.
public final class SharedJoin extends Join {
  private final @Nullable Sliced leftSliced;
  private JoinTable table;
  private volatile @Nullable JoinSpill spill;
  private @Nullable Resliced resliced;

  /// @param leftSliced is given if the left input, and so the join, must run by slice
  public SharedJoin(
      Query query,
      Plan.Join plan,
      Stage left,
      Stage right,
      @Nullable Sliced leftSliced,
      Map<Integer, Lexicon> lexicons) {
    super(query, plan, left, right, lexicons);
    this.leftSliced = leftSliced;
    this.table = new JoinTable(plan, null, lexicons);
  }

  @Override
  public int prepare() {
    int parts;
    if (left instanceof LeftFirst) {
      parts = left.prepare();
      readRight();
    } else {
      readRight();
      restrictLeft();
      parts = left.prepare();
    }
    JoinSpill spilled = spill;
    return spilled == null ? parts : prepareSpilled(spilled, parts);
  }

  private void readRight() {
    query.run(
        right.prepare(), worker -> right.open(worker, batch -> add(batch.computed(), worker)));
    right.release();
    query.run(1, _ -> _ -> table.seal());
  }

  private void add(Batch batch, Worker worker) {
    JoinSpill spilled = spill;
    if (spilled == null) {
      spilled = addToTable(batch, worker);
    }
    if (spilled != null) {
      spilled.addRight(worker, batch);
    }
  }

  /// Returns the spill, and leaves the batch alone, if another worker has just begun one.
  private synchronized @Nullable JoinSpill addToTable(Batch batch, Worker worker) {
    if (spill != null) {
      return spill;
    }
    table.add(batch, worker.scratch());
    if (!memory.hold(0, table.bytes())) {
      JoinSpill begun =
          new JoinSpill(
              query,
              plan,
              Sliced.carrier(leftSliced, plan.left().types()),
              Sliced.carrier(null, plan.right().types()),
              memory,
              this::emptyTable);
      spill = begun;
      begun.addRight(worker, table);
      table = emptyTable();
      memory.hold(0, 0);
    }
    return null;
  }

  private JoinTable emptyTable() {
    return new JoinTable(plan, null, Map.of());
  }

  private void restrictLeft() {
    for (int key = 0; needsMatch() && !table.isEmpty() && key < plan.keys().size(); key++) {
      Flat values = table.keyValues(key);
      if (values != null) {
        left.restrict(plan.keys().get(key).left(), new JoinKeys(values));
      }
    }
  }

  private int prepareSpilled(JoinSpill spilled, int leftParts) {
    query.run(leftParts, worker -> left.open(worker, batch -> spilled.addLeft(worker, batch)));
    left.release();
    int ranges = spilled.finish();
    if (leftSliced == null) {
      return ranges;
    }
    Resliced joined = new Resliced(query, leftSliced, plan.types());
    resliced = joined;
    query.run(
        ranges, worker -> range -> spilled.join(range, worker, batch -> joined.add(worker, batch)));
    spilled.close();
    return joined.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    if (resliced != null) {
      return resliced.open(worker, sink);
    }
    JoinSpill spilled = spill;
    if (spilled != null) {
      return range -> spilled.join(range, worker, sink);
    }
    return needsMatch() && table.isEmpty()
        ? _ -> {}
        : left.open(worker, new JoinProbe(query, plan, table, null, worker, sink));
  }

  @Override
  public void release() {
    JoinSpill spilled = spill;
    if (spilled != null) {
      spilled.close();
    }
    if (resliced != null) {
      resliced.release();
    }
    table = emptyTable();
    memory.close();
  }

  @Override
  public List<String> notes() {
    return List.of(
        left instanceof LeftFirst
            ? "reads its first input first, and hashes the rows of the second that can match"
            : "hashes its second input");
  }
}
