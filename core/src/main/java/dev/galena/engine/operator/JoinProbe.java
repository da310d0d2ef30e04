package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Compares;
import dev.galena.column.Constant;
import dev.galena.column.Flags;
import dev.galena.column.Gather;
import dev.galena.column.LazyBatch;
import dev.galena.column.Mask;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.Evaluator;
import dev.galena.engine.group.GroupTable;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One worker's matching of left rows against a [JoinTable].
final class JoinProbe implements Sink {
  private static final int LEAST_ROWS_TO_SWEEP = 48;

  private final Query query;
  private final JoinKind kind;
  private final List<Integer> keys;
  private final List<SqlType> rightTypes;
  private final boolean needsRows;
  private final @Nullable Evaluator residual;
  private final JoinTable table;
  private final @Nullable Passes passes;
  private final Worker worker;
  private final Scratch scratch;
  private final Sink sink;
  private GroupTable lookup;

  /// @param passes is given if `table` holds only some of the rows that may match
  JoinProbe(
      Query query,
      Plan.Join join,
      JoinTable table,
      @Nullable Passes passes,
      Worker worker,
      Sink sink) {
    this.query = query;
    this.kind = join.kind();
    this.keys = join.keys().stream().map(JoinKey::left).toList();
    this.rightTypes = join.right().types();
    this.needsRows = Join.needsRightRows(join);
    this.residual = join.residual() == null ? null : query.expressions().compile(join.residual());
    this.table = table;
    this.passes = passes;
    this.worker = worker;
    this.scratch = worker.scratch();
    this.sink = sink;
    this.lookup = table.lookup();
  }

  /// Must follow each change of the table.
  void refresh() {
    lookup = table.lookup();
  }

  @Override
  public void accept(Batch left) {
    if (table.isEmpty()) {
      finish(left, Mask.filled(false, left.rows(), scratch));
      return;
    }
    // Where one match is enough, pairing stops at the first, which beats a sweep of many rows.
    boolean findsAll = kind == JoinKind.INNER || kind == JoinKind.LEFT;
    if (keys.isEmpty() && residual != null && findsAll && left.rows() >= LEAST_ROWS_TO_SWEEP) {
      finish(left, sweep(left, residual));
      return;
    }
    RunAlignment runs = RunAlignment.of(left.columns(keys), left.rows(), scratch);
    int[] groups = lookup.number(runs.values(), runs.entries(), scratch);
    Mask found = Compares.between(groups, runs.entries(), 0, Integer.MAX_VALUE, scratch);
    if (!needsRows || found.isEmpty()) {
      finish(left, runs.spread(found, scratch));
    } else if (kind == JoinKind.ASOF) {
      addNearest(left, runs.spread(groups, scratch));
    } else if (table.isUnique() && residual == null && passes == null) {
      extend(left, runs, groups, found);
    } else {
      Mask candidates = runs.spread(found, scratch);
      int[] candidateGroups = Gather.select(runs.spread(groups, scratch), candidates, scratch);
      Mask matched = pairUp(left.select(candidates, scratch).computed(), candidateGroups);
      finish(left, candidates.narrow(matched, scratch));
    }
  }

  /// With at most one match for each row, the left columns stay as they are, runs and all.
  private void extend(Batch left, RunAlignment runs, int[] groups, Mask found) {
    int count = found.count();
    int[] matched = found.isFull() ? groups : Gather.select(groups, found, scratch);
    int[] rows = table.onlyRows(matched, count, scratch);
    Batch right =
        new LazyBatch(
            left.rows(),
            rightTypes.size(),
            column -> runs.spread(Sparse.of(found, table.take(column, rows, count, scratch))));
    Batch joined = left.beside(right);
    sink.accept(
        kind == JoinKind.LEFT || found.isFull()
            ? joined
            : joined.select(runs.spread(found, scratch), scratch));
  }

  /// Joins without keys. Each right row is tested as constants against all the left rows, so that
  /// no pair is made that does not match. Returns the rows that matched.
  private Mask sweep(Batch offered, Evaluator condition) {
    Batch left = offered.computed();
    long[] matched = Mask.clearWords(left.rows(), scratch);
    for (int row = 0; row < table.starts()[1]; row++) {
      query.checkCancelled();
      long mark = scratch.mark();
      int[] taken = scratch.sequence(row, 1);
      Batch pairs =
          left.beside(
              new LazyBatch(
                  left.rows(),
                  rightTypes.size(),
                  column -> new Constant(table.take(column, taken, 1, scratch), left.rows())));
      Mask passing = condition.test(pairs, scratch);
      for (int word = 0; word < Mask.wordCount(left.rows()); word++) {
        matched[word] |= passing.words()[word];
      }
      if (!passing.isEmpty()) {
        sink.accept(pairs.select(passing, scratch));
      }
      scratch.release(mark);
    }
    return new Mask(matched, left.rows());
  }

  private void addNearest(Batch left, int[] groups) {
    int[] matches = table.asofIndex().nearest(left, groups, scratch);
    Mask found = Compares.between(matches, left.rows(), 0, Integer.MAX_VALUE, scratch);
    int[] rows = Gather.select(matches, found, scratch);
    sink.accept(
        left.beside(
            new LazyBatch(
                left.rows(),
                rightTypes.size(),
                column -> Sparse.of(found, table.take(column, rows, found.count(), scratch)))));
  }

  /// Tests and emits every pair of a left row and a row of its group. Returns the rows that
  /// matched.
  private Mask pairUp(Batch left, int[] groups) {
    int capacity = query.batchRows();
    int[] starts = table.starts();
    long[] matched = Mask.clearWords(left.rows(), scratch);
    int[] leftRows = scratch.ints(capacity);
    int[] entries = scratch.ints(capacity);
    int length = 0;
    for (int row = 0; row < left.rows(); row++) {
      int end = starts[groups[row] + 1];
      for (int entry = starts[groups[row]]; entry < end; ) {
        // Writes four, even past the group's end: most groups are short and of unforeseeable
        // length.
        for (int step = 0; step < 4; step++) {
          leftRows[length + step] = row;
          entries[length + step] = entry + step;
        }
        int added = Math.min(Math.min(4, end - entry), capacity - length);
        entry += added;
        length += added;
        if (length == capacity) {
          emitPairs(left, leftRows, entries, length, matched);
          length = 0;
          boolean onlyExistence = kind != JoinKind.INNER && kind != JoinKind.LEFT;
          if (onlyExistence && (matched[row >>> 6] >>> row & 1) != 0) {
            break;
          }
        }
      }
    }
    if (length > 0) {
      emitPairs(left, leftRows, entries, length, matched);
    }
    return new Mask(matched, left.rows());
  }

  private void emitPairs(Batch left, int[] leftRows, int[] entries, int length, long[] matched) {
    query.checkCancelled();
    long mark = scratch.mark();
    int[] rightRows = Gather.take(table.rows(), entries, length, scratch);
    Batch pairs =
        left.take(leftRows, length, scratch)
            .beside(
                new LazyBatch(
                    length,
                    rightTypes.size(),
                    column -> table.take(column, rightRows, length, scratch)));
    Mask passing =
        residual == null ? Mask.filled(true, length, scratch) : residual.test(pairs, scratch);
    if (kind != JoinKind.INNER) {
      int[] rows = Gather.select(leftRows, passing, scratch);
      for (int index = 0; index < passing.count(); index++) {
        matched[rows[index] >>> 6] |= 1L << rows[index];
      }
    }
    if ((kind == JoinKind.INNER || kind == JoinKind.LEFT) && !passing.isEmpty()) {
      sink.accept(pairs.select(passing, scratch));
    }
    scratch.release(mark);
  }

  /// Emits what the join returns beside the matching pairs.
  private void finish(Batch left, Mask matchedHere) {
    Mask matched = passes == null ? matchedHere : passes.add(matchedHere);
    if (passes != null && !passes.isLast()) {
      return;
    }
    switch (kind) {
      case INNER -> {}
      case LEFT, ASOF ->
          worker.emit(sink, () -> padded(left.select(matched.not(scratch), scratch)));
      case SEMI -> worker.emit(sink, () -> left.select(matched, scratch));
      case ANTI -> worker.emit(sink, () -> left.select(matched.not(scratch), scratch));
      case MARK -> sink.accept(left.beside(Batch.of(List.of(new Flags(matched)), left.rows())));
    }
  }

  private Batch padded(Batch left) {
    return left.beside(
        new LazyBatch(
            left.rows(),
            rightTypes.size(),
            column -> Constant.ofNull(rightTypes.get(column).physical(), left.rows())));
  }
}
