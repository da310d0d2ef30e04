package dev.galena.engine.operator;

import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.plan.JoinKey;
import dev.galena.plan.Plan;
import java.util.List;

/// The left rows of a join, set aside before the right ones are read, so that only those which can
/// match are hashed.
public final class LeftFirst implements Stage {
  /// More keys than this are not worth their memory, and are forgotten.
  private static final int MOST_KEYS = 1 << 21;

  private final Stage rows;
  private final JoinKey key;
  private final Stage right;
  private final VectorBuilder values = new VectorBuilder(Physical.LONG);
  private long seen;
  private boolean useless;

  /// @param key must hold longs
  public LeftFirst(Query query, Stage left, List<SqlType> types, JoinKey key, Stage right) {
    this.key = key;
    this.right = right;
    this.rows =
        new Sort(query, new Tap(left), types, List.of(), new RowRange(0, Plan.Sort.NO_LIMIT));
  }

  public static boolean pays(double leftRows, double rightRows) {
    return leftRows <= MOST_KEYS / 2.0 && leftRows * 4 <= rightRows;
  }

  @Override
  public int prepare() {
    int parts = rows.prepare();
    if (seen > 0 && !useless) {
      right.restrict(key.right(), new JoinKeys((Flat) values.build()));
    }
    return parts;
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return rows.open(worker, sink);
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    rows.restrict(column, keys);
  }

  @Override
  public void release() {
    rows.release();
  }

  private synchronized void note(Vector flattened, Scratch scratch) {
    Vector present = flattened instanceof Sparse sparse ? sparse.values() : flattened;
    seen += present.rows();
    useless |= seen > MOST_KEYS || (key.nullsMatch() && present.rows() < flattened.rows());
    if (!useless) {
      values.append(present, scratch);
    }
  }

  private final class Tap implements Stage {
    private final Stage left;

    Tap(Stage left) {
      this.left = left;
    }

    @Override
    public int prepare() {
      return left.prepare();
    }

    @Override
    public Runner open(Worker worker, Sink sink) {
      return left.open(
          worker,
          batch -> {
            note(batch.column(key.left()).flatten(worker.scratch()), worker.scratch());
            sink.accept(batch);
          });
    }

    @Override
    public void restrict(int column, JoinKeys keys) {
      left.restrict(column, keys);
    }
  }
}
