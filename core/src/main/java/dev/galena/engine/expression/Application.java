package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;
import dev.galena.function.Kernel;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Applies a kernel to its operands: once per run where they all come in runs, and for a strict
/// function only to the rows where none is NULL.
final class Application implements Evaluator {
  private final List<Evaluator> operands;
  private final Kernel kernel;
  private final boolean strict;
  private final Physical result;
  private final @Nullable CodePairs pairs;

  Application(Expr expr, List<Evaluator> operands, Kernel kernel, boolean strict) {
    this.operands = operands;
    this.kernel = kernel;
    this.strict = strict;
    this.result = expr.type().physical();
    List<Expr> written = Exprs.operands(expr);
    int[] varying =
        IntStream.range(0, written.size())
            .filter(index -> !(written.get(index) instanceof Expr.Literal))
            .toArray();
    this.pairs =
        varying.length == 2 && written.get(varying[0]).type().physical() == Physical.TEXT
            ? new CodePairs(varying[0], varying[1], (all, rows) -> apply(all, rows, Scratch.HEAP))
            : null;
  }

  @Override
  public Vector evaluate(Batch batch, Scratch scratch) {
    List<Vector> arguments = new ArrayList<>(operands.size());
    for (Evaluator operand : operands) {
      arguments.add(operand.evaluate(batch, scratch));
    }
    RunAlignment runs = RunAlignment.of(arguments, batch.rows(), scratch);
    Vector paired = pairs == null ? null : pairs.apply(runs.values(), scratch);
    return runs.spread(paired == null ? apply(runs.values(), runs.entries(), scratch) : paired);
  }

  private Vector apply(List<Vector> shaped, int rows, Scratch scratch) {
    List<Vector> arguments = new ArrayList<>(shaped.size());
    Mask present = null;
    for (Vector vector : shaped) {
      Vector argument = flattenValues(vector, scratch);
      Mask own = strict ? argument.present(scratch) : null;
      if (own != null) {
        present = present == null ? own : present.and(own, scratch);
      }
      arguments.add(argument);
    }
    if (present == null) {
      return kernel.apply(new Arguments(arguments, rows, scratch));
    }
    if (present.isEmpty()) {
      return Constant.ofNull(result, rows);
    }
    for (int index = 0; index < arguments.size(); index++) {
      Vector argument = arguments.get(index);
      arguments.set(
          index,
          argument instanceof Sparse sparse && sparse.values().rows() == present.count()
              ? sparse.values()
              : argument.select(present, scratch));
    }
    return Sparse.of(present, kernel.apply(new Arguments(arguments, present.count(), scratch)));
  }

  private static Vector flattenValues(Vector vector, Scratch scratch) {
    return vector instanceof Constant(Vector value, int rows)
        ? new Constant(value.flatten(scratch), rows)
        : vector.flatten(scratch);
  }
}
