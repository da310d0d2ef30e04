package dev.galena.engine.operator;

import dev.galena.column.Gather;
import dev.galena.column.Scratch;
import dev.galena.engine.group.PairLog;
import dev.galena.engine.group.UniquePairs;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Groups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/// Ends a DISTINCT aggregate whose pairs were logged: removes the repeats across all workers, one
/// partition at a time, and gives what is left to the accumulator of the merged groups.
///
/// @param logs each worker's pairs
/// @param renumbered for each worker, the merged group of each of its own
record DistinctMerge(Query query, List<HashDistinct> logs, List<int[]> renumbered, int groupCount) {
  private static final int PARTITIONS_PER_PART = 8;

  void addTo(Accumulator target, Supplier<Accumulator> newAccumulator) {
    query.run(logs.size(), _ -> index -> logs.get(index).log().flush());
    List<Accumulator> partial = Collections.synchronizedList(new ArrayList<>());
    query.run(
        PairLog.PARTITIONS / PARTITIONS_PER_PART,
        worker -> {
          Accumulator accumulator = newAccumulator.get();
          accumulator.reserve(groupCount);
          partial.add(accumulator);
          UniquePairs unique = new UniquePairs();
          return part -> {
            for (int index = 0; index < PARTITIONS_PER_PART; index++) {
              collect(part * PARTITIONS_PER_PART + index, unique);
              add(unique, accumulator, worker.scratch());
            }
          };
        });
    int[] groups = Scratch.HEAP.sequence(0, groupCount);
    query.run(1, _ -> _ -> partial.forEach(each -> target.merge(each, groups, groups, groupCount)));
  }

  private void collect(int partition, UniquePairs unique) {
    long pairs = 0;
    for (HashDistinct distinct : logs) {
      pairs += distinct.log().size(partition);
    }
    unique.restart(pairs);
    for (int index = 0; index < logs.size(); index++) {
      logs.get(index).log().read(partition, renumbered.get(index), unique);
    }
  }

  private void add(UniquePairs unique, Accumulator accumulator, Scratch scratch) {
    for (int from = 0; from < unique.size(); from += query.batchRows()) {
      long mark = scratch.mark();
      int rows = Math.min(query.batchRows(), unique.size() - from);
      accumulator.add(
          new Groups(Gather.range(unique.groups(), from, rows, scratch), null, rows, groupCount),
          List.of(logs.getFirst().decode(unique.keys(), from, rows, scratch)),
          scratch);
      scratch.release(mark);
    }
  }
}
