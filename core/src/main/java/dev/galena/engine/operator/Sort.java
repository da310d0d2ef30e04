package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import dev.galena.sort.Sorter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Orders all of its input, spilling to disk where it must. A part is the next stretch of the
/// order.
public final class Sort implements Stage {
  private final Query query;
  private final Stage input;
  private final RowRange range;

  /// Whether the range is taken from the input, whose order then matters.
  private final boolean cutsInput;

  private final Sorter sorter;
  private final Map<Integer, List<Batch>> taken = new HashMap<>();
  private int nextPart;
  private long position;

  public Sort(Query query, Stage input, List<SqlType> types, List<SortKey> keys, RowRange range) {
    this.query = query;
    this.input = input;
    this.range = range;
    this.cutsInput = keys.isEmpty() && !range.equals(RowRange.ALL);
    this.sorter = query.newSorter(types, keys);
  }

  @Override
  public int prepare() {
    if (cutsInput) {
      range.read(query, input, batch -> sorter.add(0, batch, Scratch.HEAP));
    } else {
      addAll(query, input, sorter);
    }
    long rows = sorter.finish().rows();
    return Math.toIntExact(Math.ceilDiv(Math.min(rows, range.end()), query.batchRows()));
  }

  static void addAll(Query query, Stage input, Sorter sorter) {
    query.run(
        input.prepare(),
        worker ->
            input.open(
                worker, batch -> sorter.add(worker.index(), batch.computed(), worker.scratch())));
    input.release();
  }

  @Override
  public void release() {
    sorter.close();
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    if (range.offset() == 0 && range.end() == Long.MAX_VALUE) {
      input.restrict(column, keys);
    }
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return part -> take(part).forEach(batch -> worker.emit(sink, () -> batch));
  }

  /// The sorter gives its rows in turn, so a part that overtakes others sets theirs aside.
  private synchronized List<Batch> take(int part) {
    for (; nextPart <= part; nextPart++) {
      List<Batch> batches = new ArrayList<>();
      long end = (nextPart + 1L) * query.batchRows();
      for (Batch batch; position < end && (batch = sorter.next()) != null; ) {
        batches.add(cutsInput ? batch : range.clip(batch, position));
        position += batch.rows();
      }
      taken.put(nextPart, batches);
    }
    return Objects.requireNonNull(taken.remove(part));
  }
}
