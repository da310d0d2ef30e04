package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.engine.expression.Truth;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.Slice;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Count;
import dev.galena.function.aggregate.Groups;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One worker's groups and their aggregates' state.
final class Grouper {
  private final Grouping grouping;
  private final GroupTable table;
  private final List<Accumulator> accumulators = new ArrayList<>();
  private final @Nullable SliceDistinct[] distincts;

  Grouper(Grouping grouping, int batchRows) {
    this.grouping = grouping;
    this.table = grouping.newTable();
    this.distincts = new SliceDistinct[grouping.calls().size()];
    for (AggregateCall call : grouping.calls()) {
      Expr.Column argument = call.argument();
      Accumulator accumulator =
          argument == null ? new Count() : Accumulator.of(call.function(), argument.type());
      Sliced sliced = grouping.sliced();
      if (argument != null && sliced != null && grouping.isDistinctBySlice(call)) {
        Numbering values = sliced.numbering(argument.index(), argument.type());
        distincts[accumulators.size()] =
            new SliceDistinct(values, accumulator, grouping.perSlice(), batchRows);
      }
      accumulators.add(accumulator);
    }
    reserve();
  }

  GroupTable table() {
    return table;
  }

  void beginSlice(Slice slice) {
    if (grouping.perSlice()) {
      for (Accumulator accumulator : accumulators) {
        accumulator.clear(table.size());
      }
      table.restart(slice);
    }
    for (SliceDistinct distinct : distincts) {
      if (distinct != null) {
        distinct.begin(slice);
      }
    }
  }

  void endSlice(Scratch scratch) {
    for (SliceDistinct distinct : distincts) {
      if (distinct != null) {
        distinct.end(table.size(), scratch);
      }
    }
  }

  /// Adds input rows to every aggregate but those that are distinct by hash.
  void add(Batch batch, Scratch scratch) {
    Groups all = group(batch.columns(grouping.keys()), batch.rows(), scratch);
    for (int index = 0; index < distincts.length; index++) {
      AggregateCall call = grouping.calls().get(index);
      SliceDistinct distinct = distincts[index];
      if (distinct == null && Grouping.needsDistinct(call)) {
        continue;
      }
      Groups groups = all;
      Batch rows = batch;
      if (call.filter() != null) {
        Mask passing = Truth.of(batch.column(call.filter().index()), scratch);
        if (passing.isEmpty()) {
          continue;
        }
        groups = all.select(passing, scratch);
        rows = batch.select(passing, scratch);
      }
      if (call.argument() == null) {
        ((Count) accumulators.get(index)).addRows(groups, scratch);
      } else if (distinct == null) {
        accumulators.get(index).add(groups, rows.column(call.argument().index()), scratch);
      } else {
        distinct.add(groups, rows.column(call.argument().index()), scratch);
      }
    }
  }

  /// Adds tuples of the keys and then a value, which no worker gets again, to one aggregate.
  void addDistinct(int call, Batch tuples, Scratch scratch) {
    int keyCount = grouping.keys().size();
    List<Vector> keys = IntStream.range(0, keyCount).mapToObj(tuples::column).toList();
    accumulators
        .get(call)
        .add(group(keys, tuples.rows(), scratch), tuples.column(keyCount), scratch);
  }

  private Groups group(List<Vector> keys, int rows, Scratch scratch) {
    RunAlignment runs = RunAlignment.of(keys, rows, scratch);
    int[] ids = table.number(runs.values(), runs.entries(), scratch);
    reserve();
    return new Groups(ids, runs.starts(), rows, table.size());
  }

  private void reserve() {
    for (Accumulator accumulator : accumulators) {
      accumulator.reserve(table.size());
    }
  }

  /// Adds the first `length` of `groups` of another worker.
  void merge(Grouper other, int[] groups, int length, Scratch scratch) {
    List<Vector> keys = new ArrayList<>();
    for (int key = 0; key < grouping.keys().size(); key++) {
      Vector values = other.table.key(key, groups, length, scratch);
      // A lone key repeats no value, so translating its dictionary could not pay.
      keys.add(grouping.keys().size() == 1 ? values.flatten(scratch) : values);
    }
    int[] targets = table.number(keys, length, scratch);
    reserve();
    for (int index = 0; index < accumulators.size(); index++) {
      accumulators.get(index).merge(other.accumulators.get(index), groups, targets, length);
    }
  }

  /// Gives `sink` the keys and results of the groups from `from` up to `to`.
  void emit(int from, int to, int batchRows, Worker worker, Sink sink) {
    for (int group = Math.max(from, table.firstGroup()); group < to; group += batchRows) {
      int first = group;
      worker.emit(sink, () -> results(first, Math.min(batchRows, to - first), worker.scratch()));
    }
  }

  private Batch results(int first, int length, Scratch scratch) {
    int keyCount = grouping.keys().size();
    return new LazyBatch(
        length,
        keyCount + accumulators.size(),
        column ->
            column < keyCount
                ? table.key(column, scratch.sequence(first, length), length, scratch)
                : accumulators.get(column - keyCount).finish(first, length, scratch));
  }
}
