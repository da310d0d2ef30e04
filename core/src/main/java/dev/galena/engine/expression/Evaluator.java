package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;

/// Computes an expression for a batch of at least one row. It belongs to one thread.
@FunctionalInterface
public interface Evaluator {
  Vector evaluate(Batch batch, Scratch scratch);

  /// The rows for which a condition is true.
  default Mask test(Batch batch, Scratch scratch) {
    return Truth.of(evaluate(batch, scratch), scratch);
  }
}
