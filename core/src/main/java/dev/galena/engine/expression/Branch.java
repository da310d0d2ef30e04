package dev.galena.engine.expression;

import dev.galena.column.Batch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;

/// An expression that matters only for some rows of a batch.
record Branch(Evaluator evaluator, boolean mayFail) {
  /// Returns a row for each row of `batch`. Those outside `wanted` are arbitrary and raise no
  /// error.
  Vector evaluate(Batch batch, Mask wanted, Scratch scratch) {
    return mayFail
        ? Sparse.of(wanted, evaluator.evaluate(batch.select(wanted, scratch), scratch))
        : evaluator.evaluate(batch, scratch);
  }
}
