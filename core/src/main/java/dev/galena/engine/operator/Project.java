package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Bounds;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.Evaluator;
import dev.galena.plan.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Computes expressions, each only when it is asked for and only for the rows still kept then.
public record Project(Query query, Stage input, List<Expr> expressions) implements Stage {
  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    List<Evaluator> evaluators = expressions.stream().map(query.expressions()::compile).toList();
    return input.open(
        worker, batch -> sink.accept(new Projected(evaluators, batch, worker.scratch())));
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    Expr value = expressions.get(column);
    if (value instanceof Expr.Call(String function, List<Expr> arguments, SqlType type)
        && function.equals("cast")
        && type.isInteger()
        && arguments.getFirst().type().isInteger()) {
      value = arguments.getFirst();
    }
    if (value instanceof Expr.Column source) {
      input.restrict(source.index(), keys);
    }
  }

  @Override
  public void offer(Cutoff cutoff, int column) {
    if (expressions.get(column) instanceof Expr.Column source) {
      input.offer(cutoff, source.index());
    }
  }

  private final class Projected extends LazyBatch {
    private final List<Evaluator> evaluators;
    private final Batch source;

    Projected(List<Evaluator> evaluators, Batch source, Scratch scratch) {
      super(source.rows(), evaluators.size(), at -> evaluators.get(at).evaluate(source, scratch));
      this.evaluators = evaluators;
      this.source = source;
    }

    @Override
    public Batch select(Mask keep, Scratch scratch) {
      return keep.isFull()
          ? this
          : new Projected(evaluators, source.select(keep, scratch), scratch);
    }

    @Override
    public @Nullable Bounds bounds(int index) {
      return expressions.get(index) instanceof Expr.Column column
          ? source.bounds(column.index())
          : null;
    }
  }
}
