package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.group.FirstRows;
import dev.galena.engine.group.RowLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import java.util.stream.IntStream;

/// One worker's grouping of the [DeferredRows] of all workers, a partition at a time and so in the
/// CPU's cache. A group's only key here is the position of its first row in the partition.
final class DeferredGroups implements Stage.Runner {
  private static final int PARTITIONS_PER_PART = 4;
  private static final int LARGEST_SHARE = 8;
  static final int PARTS = RowLog.PARTITIONS / PARTITIONS_PER_PART;

  private final Query query;
  private final List<DeferredRows> logs;
  private final Grouping byPosition;
  private final int keyCount;
  private final Worker worker;
  private final Scratch scratch;
  private final Sink sink;

  /// The two share the builders of their keys, in which the states come first.
  private final List<VectorBuilder> states;

  private final List<VectorBuilder> rows;

  DeferredGroups(
      Query query, Grouping grouping, List<DeferredRows> logs, Worker worker, Sink sink) {
    this.query = query;
    this.logs = logs;
    this.byPosition = Grouping.of(List.of(SqlType.BIGINT), grouping.calls());
    this.keyCount = grouping.keys().size();
    this.worker = worker;
    this.scratch = worker.scratch();
    this.sink = sink;
    this.states = logs.getFirst().states().newBuilders();
    this.rows = new ArrayList<>(logs.getFirst().rows().newBuilders());
    for (int key = 0; key < keyCount; key++) {
      rows.set(key, states.get(key));
    }
  }

  /// Whether no partition is so large, from one frequent key, that it would need much more memory.
  static boolean areEven(List<DeferredRows> logs, int batchRows) {
    LongSummaryStatistics sizes =
        IntStream.range(0, RowLog.PARTITIONS)
            .mapToLong(at -> logs.stream().mapToLong(log -> log.rows().rows(at)).sum())
            .summaryStatistics();
    return sizes.getMax()
        <= Math.max(sizes.getSum() / LARGEST_SHARE, (long) LARGEST_SHARE * batchRows);
  }

  @Override
  public void run(int part) {
    for (int index = 0; index < PARTITIONS_PER_PART; index++) {
      long mark = scratch.mark();
      group(part * PARTITIONS_PER_PART + index);
      scratch.release(mark);
    }
  }

  private void group(int partition) {
    query.checkCancelled();
    states.forEach(VectorBuilder::clear);
    rows.forEach(VectorBuilder::clear);
    int saved = read(partition, DeferredRows::states, states);
    int all = read(partition, DeferredRows::rows, rows);
    if (all == 0) {
      return;
    }
    List<Vector> keys = build(rows.subList(0, keyCount));
    Longs firsts = new Longs(FirstRows.of(keys, all, scratch), all);
    Grouper grouper = new Grouper(query, byPosition);
    List<Vector> stateColumns = build(states.subList(keyCount, states.size()));
    stateColumns.addFirst(firsts.slice(0, saved, scratch));
    worker.emitAll(
        Batch.of(stateColumns, saved),
        query.batchRows(),
        batch -> grouper.mergeSaved(batch, scratch));
    List<Vector> rowColumns = build(rows.subList(keyCount, rows.size()));
    rowColumns.addAll(0, Collections.nCopies(keyCount, firsts.slice(saved, all - saved, scratch)));
    worker.emitAll(
        Batch.of(rowColumns, all - saved),
        query.batchRows(),
        batch -> grouper.add(List.of(batch.column(0)), logs.getFirst().input(batch), scratch));
    grouper.emit(worker, results -> sink.accept(withKeys(results, keys)));
  }

  /// Returns how many keys there are now.
  private int read(int partition, Function<DeferredRows, RowLog> log, List<VectorBuilder> into) {
    logs.forEach(each -> log.apply(each).read(partition, into, scratch));
    return into.getFirst().rows();
  }

  private static List<Vector> build(List<VectorBuilder> builders) {
    return new ArrayList<>(builders.stream().map(VectorBuilder::build).toList());
  }

  private Batch withKeys(Batch results, List<Vector> keys) {
    int[] firsts = ((Longs) results.column(0).flatten(scratch)).toInts(scratch);
    return new LazyBatch(
        results.rows(),
        keyCount + results.width() - 1,
        column ->
            column < keyCount
                ? logs.getFirst()
                    .key(column, keys.get(column).take(firsts, results.rows(), scratch), scratch)
                : results.column(column - keyCount + 1));
  }
}
