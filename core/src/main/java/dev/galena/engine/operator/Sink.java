package dev.galena.engine.operator;

import dev.galena.column.Batch;

/// Takes one worker's batches.
@FunctionalInterface
public interface Sink {
  /// Takes at least one row. The batch lasts only for the call, and whoever made it releases what
  /// the call borrows from the worker's scratch.
  void accept(Batch batch);
}
