package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;

/// Repeats each row as often as its column `times` says.
public record Repeat(Query query, Stage input, int times) implements Stage {
  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return input.open(worker, batch -> repeat(batch.computed(), worker, sink));
  }

  private void repeat(Batch batch, Worker worker, Sink sink) {
    Scratch scratch = worker.scratch();
    long[] counts = ((Longs) batch.column(times).flatten(scratch)).values();
    int[] rows = scratch.ints(query.batchRows());
    int length = 0;
    for (int row = 0; row < batch.rows(); row++) {
      for (long copy = 0; copy < counts[row]; copy++) {
        rows[length++] = row;
        if (length == query.batchRows()) {
          worker.emit(sink, () -> batch.take(rows, query.batchRows(), scratch));
          length = 0;
        }
      }
    }
    int rest = length;
    worker.emit(sink, () -> batch.take(rows, rest, scratch));
  }
}
