package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Gather;
import dev.galena.column.LazyBatch;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.group.RowLog;
import dev.galena.engine.group.Tuples;
import dev.galena.function.aggregate.Groups;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/// One worker's grouping of the [DeferredRows] of all workers, a partition at a time and so in the
/// CPU's cache.
final class DeferredGroups implements Stage.Runner {
  private static final int PARTITIONS_PER_PART = 4;
  private static final int LARGEST_SHARE = 8;
  static final int PARTS = RowLog.PARTITIONS / PARTITIONS_PER_PART;

  private final Query query;
  private final List<DeferredRows> logs;
  private final Grouper grouper;
  private final int callCount;
  private final int keyCount;
  private final Scratch scratch;
  private final Sink sink;

  /// The two share the builders of their keys, in which the states come first.
  private final List<VectorBuilder> states;

  private final List<VectorBuilder> rows;
  private int groupCount;

  DeferredGroups(
      Query query, Grouping grouping, List<DeferredRows> logs, Worker worker, Sink sink) {
    this.query = query;
    this.logs = logs;
    this.grouper = new Grouper(query, Grouping.of(List.of(), grouping.calls()));
    this.callCount = grouping.calls().size();
    this.keyCount = grouping.keys().size();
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
    states.forEach(VectorBuilder::clear);
    rows.forEach(VectorBuilder::clear);
    int saved = read(partition, DeferredRows::states, states);
    int all = read(partition, DeferredRows::rows, rows);
    if (all == 0) {
      return;
    }
    List<Vector> keys = build(rows.subList(0, keyCount));
    Tuples tuples = Tuples.of(keys, all, scratch);
    grouper.restart(groupCount, tuples.count());
    groupCount = tuples.count();
    Batch savedStates = Batch.of(build(states.subList(keyCount, states.size())), saved);
    inBatches(
        0,
        saved,
        (from, length) ->
            grouper.mergeSaved(
                groups(tuples, from, length),
                savedStates.slice(from, length, scratch),
                0,
                scratch));
    Batch inputs = Batch.of(build(rows.subList(keyCount, rows.size())), all - saved);
    inBatches(
        saved,
        all,
        (from, length) ->
            grouper.add(
                groups(tuples, from, length),
                logs.getFirst().input(inputs.slice(from - saved, length, scratch)),
                scratch));
    inBatches(0, groupCount, (from, length) -> sink.accept(results(tuples, keys, from, length)));
  }

  private void inBatches(int first, int end, BiConsumer<Integer, Integer> action) {
    for (int from = first; from < end; from += query.batchRows()) {
      query.checkCancelled();
      long mark = scratch.mark();
      action.accept(from, Math.min(query.batchRows(), end - from));
      scratch.release(mark);
    }
  }

  private Groups groups(Tuples tuples, int from, int length) {
    return new Groups(
        Gather.range(tuples.groups(), from, length, scratch), null, length, groupCount);
  }

  /// Returns how many keys there are now.
  private int read(int partition, Function<DeferredRows, RowLog> log, List<VectorBuilder> into) {
    logs.forEach(each -> log.apply(each).read(partition, into, scratch));
    return into.getFirst().rows();
  }

  private static List<Vector> build(List<VectorBuilder> builders) {
    return builders.stream().map(VectorBuilder::build).toList();
  }

  private Batch results(Tuples tuples, List<Vector> keys, int from, int length) {
    int[] firstRows = Gather.range(tuples.firstRows(), from, length, scratch);
    return new LazyBatch(
        length,
        keyCount + callCount,
        column ->
            column < keyCount
                ? logs.getFirst()
                    .key(column, keys.get(column).take(firstRows, length, scratch), scratch)
                : grouper.accumulator(column - keyCount).finish(from, length, scratch));
  }
}
