package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import java.util.function.Supplier;

/// One of the scheduler's threads.
public record Worker(int index, Scratch scratch) {
  /// Gives `sink` any number of rows, at most `batchRows` at a time.
  void emitAll(Batch rows, int batchRows, Sink sink) {
    for (int from = 0; from < rows.rows(); from += batchRows) {
      int first = from;
      emit(sink, () -> rows.slice(first, Math.min(batchRows, rows.rows() - first), scratch));
    }
  }

  /// Gives `sink` a batch made for it, unless that is empty, and releases what both borrowed.
  void emit(Sink sink, Supplier<Batch> make) {
    long mark = scratch.mark();
    Batch batch = make.get();
    if (batch.rows() > 0) {
      sink.accept(batch);
    }
    scratch.release(mark);
  }
}
