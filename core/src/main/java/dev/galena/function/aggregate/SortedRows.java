package dev.galena.function.aggregate;

import dev.galena.base.Scheduler;
import dev.galena.column.Constant;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/// Holds each group's rows until the end, and then gives them to the aggregate's own accumulator:
/// in the call's order, with ties in the order of the arguments, and without repeats if it asks.
final class SortedRows extends ByteLists {
  private static final int COMPARISONS_PER_CHECK = 4099;

  private final AggregateFunction function;
  private final Supplier<Accumulator> newAccumulator;
  private final RowCodec codec;

  SortedRows(AggregateFunction function, Supplier<Accumulator> newAccumulator) {
    this.function = function;
    this.newAccumulator = newAccumulator;
    this.codec = new RowCodec(function.totalOrder());
  }

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    FilledRows kept =
        FilledRows.of(groups, inputs, function.has(Trait.KEEPS_NULLS) ? 0 : 1, scratch);
    Texts rows = codec.encode(kept.inputs(), kept.groups().rows(), scratch);
    int[] ids = kept.groups().byRow(scratch);
    for (int row = 0; row < rows.rows(); row++) {
      appendEntry(ids[row], rows, row);
    }
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    VectorBuilder rows = new VectorBuilder(Physical.TEXT);
    IntArrayList groups = new IntArrayList();
    for (int group = 0; group < length; group++) {
      appendSorted(first + group, rows);
      while (groups.size() < rows.rows()) {
        groups.add(group);
      }
    }
    Accumulator accumulator = newAccumulator.get();
    accumulator.reserve(length);
    accumulator.add(
        new Groups(
            Arrays.copyOf(groups.elements(), rows.rows() + Scratch.SLACK),
            null,
            rows.rows(),
            length),
        arguments((Texts) rows.build()),
        scratch);
    return accumulator.finish(0, length, scratch);
  }

  private void appendSorted(int group, VectorBuilder rows) {
    ByteBuffer entries = list(group);
    IntArrayList starts = new IntArrayList();
    for (int at = 0; at < entries.limit(); at += Integer.BYTES + entries.getInt(at)) {
      starts.add(at + Integer.BYTES);
    }
    byte[] bytes = array(group);
    IntComparator order =
        (a, b) ->
            Arrays.compareUnsigned(
                bytes, a, a + length(entries, a), bytes, b, b + length(entries, b));
    starts.sort((a, b) -> {
      // Rows begin at all sorts of positions, so this is one comparison in some thousands.
      if ((a + b) % COMPARISONS_PER_CHECK == 0) {
        Scheduler.checkpoint();
      }
      return order.compare(a, b);
    });
    for (int index = 0; index < starts.size(); index++) {
      int start = starts.getInt(index);
      if (index == 0
          || !function.dropsRepeats()
          || order.compare(start, starts.getInt(index - 1)) != 0) {
        rows.appendText(bytes, start, length(entries, start));
      }
    }
  }

  private static int length(ByteBuffer entries, int start) {
    return entries.getInt(start - Integer.BYTES);
  }

  private List<Vector> arguments(Texts rows) {
    List<Vector> columns = codec.decode(rows);
    List<Integer> held = codec.keys().stream().map(Ordering::input).toList();
    List<Vector> arguments = new ArrayList<>();
    for (int index = 0; index < function.arity(); index++) {
      Object constant = function.constants().get(index);
      arguments.add(
          held.contains(index)
              ? columns.get(held.indexOf(index))
              : new Constant(Values.single(function.parameter(index), constant), rows.rows()));
    }
    return arguments;
  }
}
