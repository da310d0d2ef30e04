package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.expression.Truth;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.LexiconGrowth;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.PairLog;
import dev.galena.engine.group.Slice;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Groups;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One worker's groups and their aggregates' state.
final class Grouper {
  // What cannot spill, and the remedy, for an error's message.
  static final String GROUP_STATE =
      "The state of one group, such as its list or its percentile's values,";
  static final String SMALLER_GROUPS =
      "Aggregate fewer rows in each group, use an approximate function";

  /// Saving and finishing copy the states, so large ones go a few at a time.
  private static final long COPIED_BYTES = 1 << 20;

  /// How many times over a state is on the heap on its way to the disk.
  private static final int COPIES_TO_SPILL = 8;

  private final Query query;
  private final Grouping grouping;
  private final LexiconGrowth lexicons;
  private final GroupTable table;
  private final List<Accumulator> accumulators = new ArrayList<>();
  private final @Nullable Distinct[] distincts;
  private final long plainCalls;

  Grouper(Query query, Grouping grouping) {
    this.query = query;
    this.grouping = grouping;
    this.lexicons = new LexiconGrowth(grouping.lexicons().values());
    this.table = grouping.newTable();
    this.plainCalls = grouping.calls().stream().filter(call -> !call.distinct()).count();
    this.distincts = new Distinct[grouping.calls().size()];
    for (AggregateCall call : grouping.calls()) {
      Accumulator accumulator = call.function().newAccumulator();
      Expr.Column argument = call.argument();
      if (argument != null && grouping.isDistinctBySlice(call)) {
        Numbering values = grouping.numbering(argument.index(), argument.type(), true);
        distincts[accumulators.size()] =
            new SliceDistinct(values, accumulator, grouping.perSlice(), query.batchRows());
      } else if (argument != null && grouping.isDistinctByHash(call)) {
        distincts[accumulators.size()] = newHashDistinct(argument);
      }
      accumulators.add(accumulator);
    }
    reserve();
  }

  private HashDistinct newHashDistinct(Expr.Column argument) {
    SqlType type = argument.type();
    // An operator gets up to half the budget, and tries to drop repeats before it has to spill.
    long compactAt = query.settings().memory() / 4 / query.threads() / distincts.length;
    return new HashDistinct(
        type.physical(),
        HashDistinct.needsNumbers(type) ? grouping.numbering(argument.index(), type, false) : null,
        new PairLog(compactAt, query.cancellation()),
        query.batchRows());
  }

  /// About how much of the heap it holds, with its share of what the lexicons have gained.
  long bytes() {
    long bytes = table.bytes() + lexicons.bytes() / query.threads();
    for (int call = 0; call < distincts.length; call++) {
      Distinct distinct = distincts[call];
      bytes += accumulators.get(call).bytes() + (distinct == null ? 0 : distinct.bytes());
    }
    return bytes;
  }

  boolean hasLexicons() {
    return !grouping.lexicons().isEmpty();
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
    add(batch.columns(grouping.keys()), batch, scratch);
  }

  /// @param batch has the columns that the calls read
  void add(List<Vector> keys, Batch batch, Scratch scratch) {
    add(group(keys, batch.rows(), scratch), batch, scratch);
  }

  /// Adds rows whose groups the caller has numbered, and has [#restart]ed for.
  void add(Groups byRun, Batch batch, Scratch scratch) {
    Groups plain = plainCalls > 1 ? byRun.withoutShortRuns(scratch) : byRun;
    for (int index = 0; index < distincts.length; index++) {
      AggregateCall call = grouping.calls().get(index);
      Distinct distinct = distincts[index];
      Groups groups = distinct == null ? plain : byRun;
      Batch rows = batch;
      if (call.filter() != null) {
        Mask passing = Truth.of(batch.column(call.filter().index()), scratch);
        if (passing.isEmpty()) {
          continue;
        }
        groups = groups.select(passing, scratch);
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

  /// Adds keys and then a value, which is new to its group, to one DISTINCT call alone.
  void addUnique(int call, Batch pairs, Scratch scratch) {
    Groups groups = group(pairs.columns(grouping.keys()), pairs.rows(), scratch);
    accumulators.get(call).add(groups, List.of(pairs.column(grouping.keys().size())), scratch);
  }

  /// Adds rows that another grouper has [#save]d.
  void mergeSaved(Batch saved, Scratch scratch) {
    Groups groups = group(saved.columns(grouping.keys()), saved.rows(), scratch);
    mergeSaved(groups, saved, grouping.keys().size(), scratch);
  }

  /// @param first the column of `saved` at which the states begin
  void mergeSaved(Groups groups, Batch saved, int first, Scratch scratch) {
    int column = first;
    for (Accumulator accumulator : accumulators) {
      int end = column + accumulator.savedTypes().size();
      accumulator.mergeSaved(
          groups, saved.columns(IntStream.range(column, end).boxed().toList()), scratch);
      column = end;
    }
  }

  private Groups group(List<Vector> keys, int rows, Scratch scratch) {
    RunAlignment runs = RunAlignment.of(keys, rows, scratch);
    int[] ids = table.number(runs.values(), runs.entries(), scratch);
    reserve();
    return new Groups(ids, runs.starts(), rows, table.size());
  }

  /// Forgets the state of `old` groups that the caller has numbered, and makes room for `count`.
  void restart(int old, int count) {
    for (Accumulator accumulator : accumulators) {
      accumulator.clear(old);
      accumulator.reserve(count);
    }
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
  void emit(int from, int to, Worker worker, Sink sink) {
    for (Accumulator accumulator : accumulators) {
      requireRoom(accumulator.largestBytes() * accumulator.copiesToFinish());
    }
    emit(
        from,
        to,
        accumulators.stream().anyMatch(Accumulator::grows) ? groupsAtOnce() : query.batchRows(),
        worker,
        sink,
        (first, length) -> results(first, length, worker.scratch()));
  }

  void emit(Worker worker, Sink sink) {
    emit(0, table.size(), worker, sink);
  }

  /// Gives `sink` the keys of all groups, and then the saved state of each call.
  void save(Worker worker, Sink sink) {
    accumulators.forEach(each -> requireRoom(each.largestBytes() * COPIES_TO_SPILL));

    Scratch scratch = worker.scratch();
    emit(
        0,
        table.size(),
        groupsAtOnce(),
        worker,
        sink,
        (first, length) -> {
          List<Vector> columns = keys(scratch.sequence(first, length), length, scratch);
          accumulators.forEach(each -> columns.addAll(each.save(first, length, scratch)));
          return Batch.of(columns, length);
        });
  }

  private int groupsAtOnce() {
    long stateBytes = accumulators.stream().mapToLong(Accumulator::bytes).sum();
    return Math.clamp(COPIED_BYTES * table.size() / (stateBytes + 1), 1, query.batchRows());
  }

  /// Fails before the copies of one group's state fill the heap, which would fail other statements.
  private void requireRoom(long bytes) {
    query.memory().requireFit(bytes, GROUP_STATE, SMALLER_GROUPS);
  }

  /// Gives `sink` the keys and then the value of each pair that a DISTINCT call has put aside.
  void drainPairs(int call, Worker worker, Sink sink) {
    Distinct distinct = distincts[call];
    if (distinct != null) {
      distinct.drain(
          (groups, values) -> {
            List<Vector> columns = keys(groups, values.rows(), worker.scratch());
            columns.add(values);
            sink.accept(Batch.of(columns, values.rows()));
          },
          worker.scratch());
    }
  }

  private List<Vector> keys(int[] groups, int length, Scratch scratch) {
    List<Vector> keys = new ArrayList<>();
    for (int column = 0; column < grouping.keys().size(); column++) {
      keys.add(table.key(column, groups, length, scratch));
    }
    return keys;
  }

  /// @param rows makes a row for each of some groups, given the first and their number
  private void emit(
      int from,
      int to,
      int batchRows,
      Worker worker,
      Sink sink,
      BiFunction<Integer, Integer, Batch> rows) {
    Scratch scratch = worker.scratch();
    for (int group = from; group < to; group += batchRows) {
      query.checkCancelled();
      int first = group;
      int length = Math.min(batchRows, to - first);
      worker.emit(
          sink,
          () -> rows.apply(first, length).select(table.occurring(first, length, scratch), scratch));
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
