package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.engine.group.Lexicon;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.util.Map;

/// Streams the left rows past a table of the right ones.
public abstract sealed class Join implements Stage permits SharedJoin, SliceJoin {
  final Query query;
  final Plan.Join plan;
  final Stage left;
  final Stage right;

  /// By column of the left input, for the keys that have one.
  final Map<Integer, Lexicon> lexicons;

  final MemoryBudget.Reservation memory;

  Join(Query query, Plan.Join plan, Stage left, Stage right, Map<Integer, Lexicon> lexicons) {
    this.query = query;
    this.plan = plan;
    this.left = left;
    this.right = right;
    this.lexicons = lexicons;
    this.memory = query.reserve();
  }

  /// Whether the join needs more of its right input than which keys occur.
  public static boolean needsRightRows(Plan.Join join) {
    return join.kind().returnsRight() || join.residual() != null;
  }

  final boolean needsMatch() {
    return plan.kind() == JoinKind.INNER || plan.kind() == JoinKind.SEMI;
  }

  @Override
  public final void restrict(int column, JoinKeys keys) {
    int leftWidth = plan.left().types().size();
    if (column < leftWidth) {
      left.restrict(column, keys);
      for (JoinKey key : plan.keys()) {
        if (key.left() == column && needsMatch()) {
          right.restrict(key.right(), keys);
        }
      }
    } else if (plan.kind() == JoinKind.INNER) {
      right.restrict(column - leftWidth, keys);
    }
  }

  @Override
  public final void offer(Cutoff cutoff, int column) {
    if (column < plan.left().types().size()) {
      left.offer(cutoff, column);
    }
  }
}
