package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/// The rows that OFFSET and LIMIT keep, by position.
public record RowRange(long offset, long limit) {
  public static final RowRange ALL = new RowRange(0, Long.MAX_VALUE);

  /// The position after the last kept row.
  public long end() {
    return limit > Long.MAX_VALUE - offset ? Long.MAX_VALUE : offset + limit;
  }

  /// The kept rows of a batch whose first row is at `position`.
  Batch clip(Batch batch, long position) {
    int from = Math.clamp(offset - position, 0, batch.rows());
    int to = Math.clamp(end() - position, from, batch.rows());
    return to - from == batch.rows() ? batch : batch.slice(from, to - from, Scratch.HEAP).copy();
  }

  /// Reads `input` only as far as the range reaches.
  public List<Batch> read(Query query, Stage input) {
    List<Batch> kept = new ArrayList<>();
    read(query, input, kept::add);
    return kept;
  }

  void read(Query query, Stage input, Consumer<Batch> kept) {
    try (OrderedReader reader = new OrderedReader(query, input, this)) {
      for (Batch batch; (batch = reader.next()) != null; ) {
        kept.accept(batch);
      }
    }
    input.release();
  }
}
