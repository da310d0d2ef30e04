package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Evaluator;
import dev.galena.plan.Expr;
import java.util.List;

/// Keeps the rows that meet every condition.
public record Filter(Query query, Stage input, List<Expr> conjuncts) implements Stage {
  /// Tests each condition only on the rows that met those before it.
  static Batch apply(List<Evaluator> conditions, Batch batch, Scratch scratch) {
    Batch kept = batch;
    for (int index = 0; index < conditions.size() && kept.rows() > 0; index++) {
      kept = kept.select(conditions.get(index).test(kept, scratch), scratch);
    }
    return kept;
  }

  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    List<Evaluator> conditions = conjuncts.stream().map(query.expressions()::compile).toList();
    return input.open(worker, before(sink, conditions, worker));
  }

  static Sink before(Sink sink, List<Evaluator> conditions, Worker worker) {
    return batch -> {
      Batch kept = apply(conditions, batch, worker.scratch());
      if (kept.rows() > 0) {
        sink.accept(kept);
      }
    };
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    input.restrict(column, keys);
  }

  @Override
  public void offer(Cutoff cutoff, int column) {
    input.offer(cutoff, column);
  }
}
