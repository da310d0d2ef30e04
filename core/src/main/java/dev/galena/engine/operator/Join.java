package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Flat;
import dev.galena.engine.group.Lexicon;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Streams the left rows past a table of the right ones. Where a key is the entity on both sides,
/// each slice has a small table of its own; otherwise all workers share one.
public final class Join implements Stage {
  /// Says that both inputs run by the same slices, and that every match lies within one.
  ///
  /// @param leftColumns the slice-local columns of the left input
  public record BySlice(Set<Integer> leftColumns, Sliced right) {}

  private final Query query;
  private final Plan.Join join;
  private final Stage left;
  private final Stage right;
  private final @Nullable BySlice bySlice;
  private final Map<Integer, Lexicon> lexicons;
  private final JoinTable shared;

  /// @param lexicons by column of the left input, for the keys that have one
  public Join(
      Query query,
      Plan.Join join,
      Stage left,
      Stage right,
      @Nullable BySlice bySlice,
      Map<Integer, Lexicon> lexicons) {
    this.lexicons = lexicons;
    this.query = query;
    this.join = join;
    this.left = left;
    this.right = right;
    this.bySlice = bySlice;
    this.shared = new JoinTable(join, null, lexicons);
  }

  /// Whether the join needs more of its right input than which keys occur.
  public static boolean needsRightRows(Plan.Join join) {
    return join.kind().returnsRight() || join.residual() != null;
  }

  @Override
  public int prepare() {
    if (left instanceof LeftFirst) {
      int parts = left.prepare();
      prepareRight();
      return parts;
    }
    prepareRight();
    if (bySlice == null && needsMatch() && !shared.isEmpty()) {
      for (int key = 0; key < join.keys().size(); key++) {
        Flat values = shared.keyValues(key);
        if (values != null) {
          left.restrict(join.keys().get(key).left(), new JoinKeys(values));
        }
      }
    }
    return left.prepare();
  }

  private void prepareRight() {
    int parts = right.prepare();
    if (bySlice == null) {
      query.run(parts, worker -> right.open(worker, batch -> share(batch.computed(), worker)));
      query.run(1, _ -> _ -> shared.seal());
    }
  }

  private boolean needsMatch() {
    return join.kind() == JoinKind.INNER || join.kind() == JoinKind.SEMI;
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    int leftWidth = join.left().types().size();
    if (column < leftWidth) {
      left.restrict(column, keys);
      for (JoinKey key : join.keys()) {
        if (key.left() == column && needsMatch()) {
          right.restrict(key.right(), keys);
        }
      }
    } else if (join.kind() == JoinKind.INNER) {
      right.restrict(column - leftWidth, keys);
    }
  }

  private synchronized void share(Batch batch, Worker worker) {
    shared.add(batch, worker.scratch());
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    BySlice sliced = bySlice;
    JoinTable table = sliced == null ? shared : new JoinTable(join, sliced, lexicons);
    JoinProbe probe = new JoinProbe(query, join, table, worker, sink);
    Runner prober = left.open(worker, probe);
    Runner builder =
        sliced == null ? null : right.open(worker, batch -> table.add(batch, worker.scratch()));
    return part -> {
      if (sliced != null && builder != null) {
        table.restart(sliced.right().slices().get(part));
        builder.run(part);
        table.seal();
        probe.refresh();
      }
      if (!(needsMatch() && table.isEmpty())) {
        prober.run(part);
      }
    };
  }

  @Override
  public void offer(Cutoff cutoff, int column) {
    if (column < join.left().types().size()) {
      left.offer(cutoff, column);
    }
  }

  @Override
  public List<String> notes() {
    if (left instanceof LeftFirst) {
      return List.of(
          "reads its first input first, and hashes the rows of the second that can match");
    }
    return List.of(bySlice == null ? "hashes its second input" : "joins by slice");
  }
}
