package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.expression.ColumnExpression;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.expression.Truth;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.SortKey;
import dev.galena.sort.RowOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A value of an ordering's first key that enough rows have reached to fill a LIMIT. A row that
/// falls behind it is not needed. It tightens while the query runs.
public final class Cutoff {
  private final ExpressionCompiler expressions;
  private final SortKey key;
  private final SqlType type;
  private volatile Expr.@Nullable Literal bound;

  Cutoff(ExpressionCompiler expressions, SortKey key, SqlType type) {
    this.expressions = expressions;
    this.key = key;
    this.type = type;
  }

  /// Takes a row of `values` as the bound. Any worker's is valid, and each only uses its tighter
  /// ones.
  void tighten(Vector values, int row) {
    Object value = Values.get(type, values, row);
    if (value != null) {
      bound = new Expr.Literal(value, type);
    }
  }

  /// The positions of `ranges`, with those that may hold the first rows of the ordering first.
  int[] mostPromisingFirst(List<? extends @Nullable Bounds> ranges) {
    VectorBuilder best = new VectorBuilder(type.physical());
    for (Bounds range : ranges) {
      if (range == null) {
        best.appendNull();
      } else {
        best.append(range.ends().slice(key.descending() ? 1 : 0, 1, Scratch.HEAP), Scratch.HEAP);
      }
    }
    return RowOrder.sort(
        Batch.of(List.of(best.build()), ranges.size()),
        List.of(type),
        List.of(new SortKey(0, key.descending(), key.nullsFirst())));
  }

  Gate newGate(int column) {
    return new Gate(column);
  }

  /// One worker's test of one column against the cutoff.
  final class Gate {
    private final int column;
    private Expr.@Nullable Literal compiled;
    private @Nullable ColumnExpression reaches;

    private Gate(int column) {
      this.column = column;
    }

    boolean rejectsAll(@Nullable Bounds range, Scratch scratch) {
      ColumnExpression test = test();
      return test != null
          && range != null
          && !(range.mayHoldNull() && key.nullsFirst())
          && test.decide(range, scratch) == ColumnExpression.Outcome.NONE_TRUE;
    }

    Batch admit(Batch batch, Scratch scratch) {
      ColumnExpression test = test();
      if (test == null) {
        return batch;
      }
      Vector reached = test.evaluate(batch, scratch);
      Mask admitted = Truth.of(reached, scratch);
      Mask present = key.nullsFirst() ? reached.present(scratch) : null;
      return batch.select(
          present == null ? admitted : admitted.or(present.not(scratch), scratch), scratch);
    }

    private @Nullable ColumnExpression test() {
      Expr.Literal latest = bound;
      if (latest != null && !latest.equals(compiled)) {
        compiled = latest;
        Comparison comparison =
            key.descending() ? Comparison.GREATER_OR_EQUAL : Comparison.LESS_OR_EQUAL;
        reaches =
            (ColumnExpression)
                expressions.compile(
                    new Expr.Compare(comparison, new Expr.Column(column, type), latest));
      }
      return reaches;
    }
  }
}
