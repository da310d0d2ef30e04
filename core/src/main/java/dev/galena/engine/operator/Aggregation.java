package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Gather;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Truth;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// One grouping of a whole input. Workers group their own rows, and as a stage it merges them.
final class Aggregation implements Stage {
  /// The groups that are merged or emitted in one part, in batches: few enough to stay in cache.
  private static final int BATCHES_PER_PART = 4;

  private static final int MOST_PARTITIONS = 1024;

  private final Query query;
  private final Grouping grouping;
  private final @Nullable Grouper[] groupers;

  /// By the position of a call that is distinct by hash, what finds its distinct values.
  private final Map<Integer, Aggregation> distincts = new LinkedHashMap<>();

  private List<Grouper> filled = List.of();
  private List<Partitions> partitions = List.of();

  Aggregation(Query query, Grouping grouping) {
    this.query = query;
    this.grouping = grouping;
    this.groupers = new Grouper[query.threads()];
    for (int index = 0; index < grouping.calls().size(); index++) {
      AggregateCall call = grouping.calls().get(index);
      if (call.argument() != null && grouping.isDistinctByHash(call)) {
        distincts.put(index, new Aggregation(query, grouping.withKey(call.argument())));
      }
    }
  }

  Grouper grouper(Worker worker) {
    Grouper grouper = groupers[worker.index()];
    if (grouper == null) {
      grouper = new Grouper(grouping, query.batchRows());
      groupers[worker.index()] = grouper;
    }
    return grouper;
  }

  void add(Worker worker, Batch batch) {
    Scratch scratch = worker.scratch();
    grouper(worker).add(batch, scratch);
    for (Map.Entry<Integer, Aggregation> distinct : distincts.entrySet()) {
      Expr.Column filter = grouping.calls().get(distinct.getKey()).filter();
      Batch passing =
          filter == null
              ? batch
              : batch.select(Truth.of(batch.column(filter.index()), scratch), scratch);
      if (passing.rows() > 0) {
        distinct.getValue().add(worker, passing);
      }
    }
  }

  @Override
  public int prepare() {
    distincts.forEach((call, values) ->
        query.run(
            values.prepare(),
            worker ->
                values.open(
                    worker, batch -> grouper(worker).addDistinct(call, batch, worker.scratch()))));
    distincts.clear();
    filled = Arrays.stream(groupers).filter(Objects::nonNull).toList();
    if (filled.isEmpty()) {
      filled = List.of(new Grouper(grouping, query.batchRows()));
    }
    long groups = filled.stream().mapToLong(grouper -> grouper.table().size()).sum();
    long parts = Math.ceilDiv(groups, partGroups());
    if (filled.size() == 1) {
      return (int) parts;
    }
    if (parts <= 1 || grouping.keys().isEmpty()) {
      return 1;
    }
    int count = (int) Math.min(parts, MOST_PARTITIONS);
    Partitions[] cut = new Partitions[filled.size()];
    query.run(
        cut.length, _ -> index -> cut[index] = Partitions.of(filled.get(index).table(), count));
    partitions = List.of(cut);
    return count;
  }

  private int partGroups() {
    return BATCHES_PER_PART * query.batchRows();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return part -> {
      if (filled.size() == 1) {
        Grouper only = filled.getFirst();
        int from = part * partGroups();
        only.emit(
            from,
            Math.min(only.table().size(), from + partGroups()),
            query.batchRows(),
            worker,
            sink);
      } else {
        Grouper merged = partitions.isEmpty() ? mergeAll(worker) : mergePartition(part, worker);
        merged.emit(0, merged.table().size(), query.batchRows(), worker, sink);
      }
    };
  }

  private Grouper mergeAll(Worker worker) {
    Grouper target = filled.getFirst();
    for (Grouper other : filled.subList(1, filled.size())) {
      int size = other.table().size();
      merge(
          target, other, Scratch.HEAP.sequence(0, size), other.table().firstGroup(), size, worker);
    }
    return target;
  }

  private Grouper mergePartition(int partition, Worker worker) {
    Grouper target = new Grouper(grouping, query.batchRows());
    for (int index = 0; index < filled.size(); index++) {
      Partitions cut = partitions.get(index);
      int[] starts = cut.starts();
      merge(
          target,
          filled.get(index),
          cut.groups(),
          starts[partition],
          starts[partition + 1],
          worker);
    }
    return target;
  }

  private void merge(Grouper target, Grouper other, int[] groups, int from, int to, Worker worker) {
    Scratch scratch = worker.scratch();
    for (int first = from; first < to; first += query.batchRows()) {
      long mark = scratch.mark();
      int length = Math.min(query.batchRows(), to - first);
      target.merge(other, Gather.range(groups, first, length, scratch), length, scratch);
      scratch.release(mark);
    }
  }
}
