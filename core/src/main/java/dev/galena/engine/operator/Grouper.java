package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.engine.expression.Truth;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Lexicon;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.Slice;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Groups;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// One worker's groups and their aggregates' state.
final class Grouper {
  private final Grouping grouping;
  private final GroupTable table;
  private final List<Accumulator> accumulators = new ArrayList<>();
  private final @Nullable Distinct[] distincts;

  Grouper(Query query, Grouping grouping) {
    this.grouping = grouping;
    this.table = grouping.newTable();
    this.distincts = new Distinct[grouping.calls().size()];
    for (AggregateCall call : grouping.calls()) {
      Accumulator accumulator = call.function().newAccumulator();
      Expr.Column argument = call.argument();
      if (argument != null && grouping.isDistinctBySlice(call)) {
        Numbering values = grouping.numbering(argument.index(), argument.type(), true);
        distincts[accumulators.size()] =
            new SliceDistinct(values, accumulator, grouping.perSlice(), query.batchRows());
      } else if (argument != null && grouping.isDistinctByHash(call)) {
        Lexicon lexicon = grouping.lexicons().get(argument.index());
        distincts[accumulators.size()] =
            new HashDistinct(
                argument.type().physical(),
                lexicon == null ? null : new ValueNumbering(argument.type(), lexicon),
                query.settings().sortMemory() / query.threads() / distincts.length);
      }
      accumulators.add(accumulator);
    }
    reserve();
  }

  Accumulator accumulator(int call) {
    return accumulators.get(call);
  }

  /// The pairs of a call that is distinct by hash, which its accumulator has not yet seen.
  HashDistinct logged(int call) {
    return (HashDistinct) Objects.requireNonNull(distincts[call]);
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
    for (Distinct each : distincts) {
      if (each instanceof SliceDistinct distinct) {
        distinct.begin(slice);
      }
    }
  }

  void endSlice(Scratch scratch) {
    for (Distinct each : distincts) {
      if (each instanceof SliceDistinct distinct) {
        distinct.end(table.size(), scratch);
      }
    }
  }

  void add(Batch batch, Scratch scratch) {
    Groups all = group(batch.columns(grouping.keys()), batch.rows(), scratch);
    for (int index = 0; index < distincts.length; index++) {
      AggregateCall call = grouping.calls().get(index);
      Distinct distinct = distincts[index];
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
      List<Vector> inputs = new ArrayList<>(call.inputs().size());
      for (Expr.Column input : call.inputs()) {
        inputs.add(rows.column(input.index()));
      }
      if (distinct == null) {
        accumulators.get(index).add(groups, inputs, scratch);
      } else {
        distinct.add(groups, inputs.getFirst(), scratch);
      }
    }
  }

  private Groups group(List<Vector> keys, int rows, Scratch scratch) {
    RunAlignment runs = RunAlignment.of(keys, rows, scratch);
    int[] ids = table.number(runs.values(), runs.entries(), scratch);
    reserve();
    return new Groups(ids, runs.starts(), rows, table.size());
  }

  void reserve() {
    for (Accumulator accumulator : accumulators) {
      accumulator.reserve(table.size());
    }
  }

  /// Adds the first `length` of `groups` of another worker, and returns their groups here.
  int[] merge(Grouper other, int[] groups, int length, Scratch scratch) {
    int[] targets = table.absorb(other.table, groups, length, scratch);
    reserve();
    for (int index = 0; index < accumulators.size(); index++) {
      accumulators.get(index).merge(other.accumulators.get(index), groups, targets, length);
    }
    return targets;
  }

  /// Gives `sink` the keys and results of the groups from `from` up to `to`.
  void emit(int from, int to, int batchRows, Worker worker, Sink sink) {
    Scratch scratch = worker.scratch();
    for (int group = from; group < to; group += batchRows) {
      int first = group;
      int length = Math.min(batchRows, to - first);
      worker.emit(
          sink,
          () ->
              results(first, length, scratch)
                  .select(table.occurring(first, length, scratch), scratch));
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
