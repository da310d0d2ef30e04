package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.Truth;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Groups;
import dev.galena.plan.AggregateCall;

/// Adds a window's rows, named by position, to groups of an accumulator, a batch at a time.
final class Feed {
  private final AggregateCall call;
  private final Accumulator target;
  private final int groupCount;
  private final PageReader reader;
  private final Scratch scratch;
  private final int capacity;
  private final int[] positions;
  private final int[] groups;
  private int length;

  /// @param groupCount the groups for which `target` has room
  Feed(AggregateCall call, Accumulator target, int groupCount, Stretch rows, int batchRows) {
    this.call = call;
    this.target = target;
    this.groupCount = groupCount;
    this.reader = rows.reader();
    this.scratch = rows.scratch();
    this.capacity = batchRows;
    this.positions = scratch.ints(batchRows);
    this.groups = scratch.ints(batchRows);
  }

  /// The rows of `batch` that the call's FILTER keeps.
  static Mask passing(AggregateCall call, Batch batch, Scratch scratch) {
    return call.filter() == null
        ? Mask.filled(true, batch.rows(), scratch)
        : Truth.of(batch.column(call.filter().index()), scratch);
  }

  /// Adds the rows from `from` up to `to`, at the latest in [#flush].
  void add(int from, int to, int group) {
    for (int row = from; row < to; row++) {
      positions[length] = row;
      groups[length] = group;
      if (++length == capacity) {
        flush();
      }
    }
  }

  void flush() {
    if (length == 0) {
      return;
    }
    reader.checkCancelled();
    long mark = scratch.mark();
    Batch rows = reader.take(positions, length, scratch);
    Mask passing = passing(call, rows, scratch);
    Groups kept = new Groups(groups, null, length, groupCount).select(passing, scratch);
    Batch passed = rows.select(passing, scratch);
    target.add(
        kept, call.inputs().stream().map(input -> passed.column(input.index())).toList(), scratch);
    scratch.release(mark);
    length = 0;
  }
}
