package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.plan.AggregateCall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/// One grouping of a whole input. Workers group their own rows, and as a stage it merges them.
final class Aggregation implements Stage {
  /// The groups that are merged or emitted in one part, in batches: few enough to stay in cache.
  private static final int BATCHES_PER_PART = 4;

  private static final int MOST_PARTITIONS = 1024;

  private final Query query;
  private final AtomicReference<Grouping> current;
  private final MemoryBudget.Reservation memory;
  private final @Nullable BoundedGrouper[] groupers;
  private @Nullable GroupSpill spill;

  private List<Grouper> filled = List.of();
  private List<Partitions> partitions = List.of();
  private List<DeferredRows> deferred = List.of();

  Aggregation(Query query, Grouping grouping) {
    this.query = query;
    this.current = new AtomicReference<>(grouping);
    this.memory = query.reserve();
    this.groupers = new BoundedGrouper[query.threads()];
  }

  BoundedGrouper grouper(Worker worker) {
    BoundedGrouper grouper = groupers[worker.index()];
    if (grouper == null) {
      grouper = new BoundedGrouper(query, worker, current, memory, this::spill);
      groupers[worker.index()] = grouper;
    }
    return grouper;
  }

  private Grouping grouping() {
    return Objects.requireNonNull(current.get());
  }

  private synchronized GroupSpill spill() {
    if (spill == null) {
      spill = new GroupSpill(query, grouping(), memory);
    }
    return spill;
  }

  @Override
  public int prepare() {
    return prepareDeferred() ? DeferredGroups.PARTS : prepareGrouped();
  }

  /// Returns whether all rows and groups are now in logs. Otherwise none are.
  private boolean prepareDeferred() {
    List<BoundedGrouper> used = Arrays.stream(groupers).filter(Objects::nonNull).toList();
    List<DeferredRows> logs =
        used.stream().map(BoundedGrouper::deferred).filter(Objects::nonNull).toList();
    if (!logs.isEmpty()) {
      if (spill == null && DeferredGroups.areEven(logs, query.batchRows())) {
        DeferredRows[] all = new DeferredRows[used.size()];
        query.run(all.length, worker -> index -> all[index] = used.get(index).deferAll(worker));
        Arrays.fill(groupers, null);
        deferred = List.of(all);
        return true;
      }
      query.run(used.size(), worker -> index -> used.get(index).groupDeferred(worker));
    }
    return false;
  }

  private int prepareGrouped() {
    GroupSpill spilled = spill;
    if (spilled == null) {
      return prepareInMemory();
    }
    query.run(
        groupers.length,
        worker ->
            index -> {
              BoundedGrouper rest = groupers[index];
              groupers[index] = null;
              if (rest != null) {
                spilled.write(rest.grouper(), worker);
              }
            });
    memory.close();
    return spilled.finish(query::run);
  }

  private int prepareInMemory() {
    Grouping grouping = grouping();
    filled = Arrays.stream(groupers).filter(Objects::nonNull).map(BoundedGrouper::grouper).toList();
    if (filled.isEmpty()) {
      filled = List.of(new Grouper(query, grouping));
    } else if (grouping.calls().stream().anyMatch(grouping::isDistinctByHash)) {
      mergeWithLogs();
    }

    if (grouping.direct()) {
      int size = filled.stream().mapToInt(grouper -> grouper.table().size()).max().orElseThrow();
      filled.getFirst().table().reserve(size);
      filled.getFirst().reserve();
      return Math.ceilDiv(size, partGroups());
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

  /// Logged pairs can be compared across workers only once their groups have common numbers.
  private void mergeWithLogs() {
    Grouping grouping = grouping();
    List<int[]> renumbered = new ArrayList<>();
    query.run(1, worker -> _ -> renumbered.addAll(mergeIntoFirst(worker)));
    Grouper merged = filled.getFirst();
    for (int index = 0; index < grouping.calls().size(); index++) {
      AggregateCall call = grouping.calls().get(index);
      int position = index;
      if (grouping.isDistinctByHash(call)) {
        List<HashDistinct> logs = filled.stream().map(each -> each.logged(position)).toList();
        new DistinctMerge(query, logs, renumbered, merged.table().size())
            .addTo(merged.accumulator(index), call.function()::newAccumulator);
      }
    }
    filled = List.of(merged);
  }

  private int partGroups() {
    return BATCHES_PER_PART * query.batchRows();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    GroupSpill spilled = spill;
    if (spilled != null) {
      return part -> spilled.emit(part, worker, sink);
    }
    if (!deferred.isEmpty()) {
      return new DeferredGroups(query, grouping(), deferred, worker, sink);
    }
    return part -> {
      if (filled.size() == 1 || grouping().direct()) {
        Grouper first = filled.getFirst();
        int from = part * partGroups();
        int to = Math.min(first.table().size(), from + partGroups());
        for (Grouper other : filled.subList(1, filled.size())) {
          mergeRange(first, other, from, Math.min(to, other.table().size()), worker.scratch());
        }
        first.emit(from, to, worker, sink);

      } else {
        Grouper merged = partitions.isEmpty() ? filled.getFirst() : mergePartition(part, worker);
        if (partitions.isEmpty()) {
          mergeIntoFirst(worker);
        }
        merged.emit(worker, sink);
      }
    };
  }

  @Override
  public void release() {
    if (spill != null) {
      spill.close();
    }
    Arrays.fill(groupers, null);
    filled = List.of();
    partitions = List.of();
    deferred = List.of();
    current.set(grouping().withoutLexicons());
    memory.close();
  }

  /// Direct groups have the same numbers everywhere, so each part merges its own range in place.
  private void mergeRange(Grouper target, Grouper other, int from, int to, Scratch scratch) {
    if (from < to) {
      Mask occurring = other.table().occurring(from, to - from, scratch);
      int[] groups = Gather.select(scratch.sequence(from, to - from), occurring, scratch);
      target.merge(other, groups, occurring.count(), scratch);
    }
  }

  /// Returns for each worker the merged group of each of its own.
  private List<int[]> mergeIntoFirst(Worker worker) {
    Grouper target = filled.getFirst();
    List<int[]> renumbered = new ArrayList<>();
    for (Grouper other : filled) {
      int size = other.table().size();
      int[] groups = Scratch.HEAP.sequence(0, size);
      if (!other.equals(target)) {
        merge(target, other, groups, other.table().firstGroup(), size, worker.scratch());
      }
      renumbered.add(groups);
    }
    return renumbered;
  }

  private Grouper mergePartition(int partition, Worker worker) {
    Grouper target = new Grouper(query, grouping());
    for (int index = 0; index < filled.size(); index++) {
      Partitions cut = partitions.get(index);
      int[] starts = cut.starts();
      merge(
          target,
          filled.get(index),
          cut.groups(),
          starts[partition],
          starts[partition + 1],
          worker.scratch());
    }
    return target;
  }

  /// Merges a range of `groups`, and replaces each with its group in `target`.
  private void merge(
      Grouper target, Grouper other, int[] groups, int from, int to, Scratch scratch) {
    for (int first = from; first < to; first += query.batchRows()) {
      query.checkCancelled();
      long mark = scratch.mark();
      int length = Math.min(query.batchRows(), to - first);
      int[] merged =
          target.merge(other, Gather.range(groups, first, length, scratch), length, scratch);
      System.arraycopy(merged, 0, groups, first, length);
      scratch.release(mark);
    }
  }
}
