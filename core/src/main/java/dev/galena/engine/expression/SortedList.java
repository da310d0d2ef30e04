package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.SortKey;
import dev.galena.sort.RowOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The rule of an IN list of any length, which it sorts when it is first asked and then bisects.
final class SortedList implements RangeRule {
  private final Expr.In in;
  private final SqlType type;
  private final RangeRule value;
  private @Nullable Vector sorted;

  /// @param value the rule of what is looked for in the list
  SortedList(Expr.In in, RangeRule value) {
    this.in = in;
    this.type = in.value().type();
    this.value = value;
  }

  @Override
  public @Nullable Flat apply(Flat ends, Scratch scratch) {
    Flat range = value.apply(ends, scratch);
    if (range == null) {
      return null;
    }
    Vector first = range.slice(0, 1, scratch);
    Vector second = range.slice(1, 1, scratch);
    boolean ascends = holds(first, Comparison.LESS_OR_EQUAL, second, scratch);
    Vector low = ascends ? first : second;
    Vector high = ascends ? second : first;
    Vector listed = firstAtLeast(low, scratch);
    if (listed == null || holds(listed, Comparison.GREATER, high, scratch)) {
      return FALSE;
    }
    return holds(low, Comparison.EQUAL, high, scratch) ? TRUE : null;
  }

  private @Nullable Vector firstAtLeast(Vector low, Scratch scratch) {
    Vector literals = sorted();
    int from = 0;
    for (int to = literals.rows(); from < to; ) {
      int middle = (from + to) >>> 1;
      if (holds(literals.slice(middle, 1, scratch), Comparison.LESS, low, scratch)) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return from == literals.rows() ? null : literals.slice(from, 1, scratch);
  }

  private boolean holds(Vector left, Comparison comparison, Vector right, Scratch scratch) {
    Arguments pair = new Arguments(List.of(left, new Constant(right, 1)), 1, scratch);
    return Truth.of(new ComparisonKernel(comparison, type).apply(pair), scratch).get(0);
  }

  private Vector sorted() {
    if (sorted == null) {
      Vector literals = ExpressionCompiler.literalVector(in.literals(), type);
      int[] order =
          RowOrder.sort(
              Batch.of(List.of(literals), literals.rows()),
              List.of(type),
              List.of(new SortKey(0, false, true)));
      sorted = literals.take(order, literals.rows(), Scratch.HEAP);
    }
    return sorted;
  }
}
