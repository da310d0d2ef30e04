package dev.galena.engine.operator;

import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.PairSet;
import dev.galena.engine.group.Slice;
import dev.galena.function.aggregate.Accumulator;
import dev.galena.function.aggregate.Count;
import dev.galena.function.aggregate.Groups;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Removes the repeats among the pairs of group and value that one slice holds, and gives the rest
/// to an accumulator. That is exact where no pair occurs in two slices: where the value is the
/// entity, or the entity is among the group's keys.
final class SliceDistinct implements Distinct {
  private final Numbering values;
  private final Accumulator accumulator;
  private final boolean groupsAreLocal;
  private final int batchRows;
  private final PairSet pairs = new PairSet();

  SliceDistinct(Numbering values, Accumulator accumulator, boolean groupsAreLocal, int batchRows) {
    this.values = values;
    this.accumulator = accumulator;
    this.groupsAreLocal = groupsAreLocal;
    this.batchRows = batchRows;
  }

  void begin(Slice slice) {
    values.restart(slice);
  }

  @Override
  public void add(int[] groups, int groupCount, Vector vector, Scratch scratch) {
    int[] numbers = values.number(vector, scratch);
    if (groupsAreLocal) {
      pairs.add(
          groups, Integer.highestOneBit(groupCount) * 2, numbers, values.size(), vector.rows());
    } else {
      pairs.add(numbers, values.size(), groups, groupCount, vector.rows());
    }
  }

  @Override
  public long bytes() {
    return pairs.bytes() + values.bytes();
  }

  @Override
  public void drain(PairSink sink, Scratch scratch) {
    drain(null, sink, scratch);
  }

  /// Ends the slice, in a table that has `groupCount` groups.
  void end(int groupCount, Scratch scratch) {
    drain(
        !groupsAreLocal && accumulator instanceof Count count ? count : null,
        (groups, unique) ->
            accumulator.add(
                new Groups(groups, null, unique.rows(), groupCount), List.of(unique), scratch),
        scratch);
  }

  /// @param count if given, takes the size of each bitmap in place of its pairs
  private void drain(@Nullable Count count, PairSink sink, Scratch scratch) {
    pairs.drain(
        new PairSet.Reader() {
          @Override
          public void acceptLabel(int label, Mask locals) {
            if (count != null) {
              count.add(label, locals.count() - (locals.get(0) ? 1 : 0));
            } else {
              int length = locals.count();
              acceptPairs(locals.positions(scratch), Gather.fill(label, length, scratch), length);
            }
          }

          @Override
          public void acceptPairs(int[] locals, int[] labels, int length) {
            for (int from = 0; from < length; from += batchRows) {
              long mark = scratch.mark();
              int rows = Math.min(batchRows, length - from);
              int[] groups = Gather.range(groupsAreLocal ? locals : labels, from, rows, scratch);
              int[] numbers = Gather.range(groupsAreLocal ? labels : locals, from, rows, scratch);
              sink.accept(groups, values.decode(numbers, rows, scratch));
              scratch.release(mark);
            }
          }
        },
        scratch);
  }
}
