package dev.galena.engine.operator;

import dev.galena.base.GalenaException;
import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorDictionary;
import dev.galena.function.Arguments;
import dev.galena.function.table.TableKernel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// The rows that a table function gives for each array or JSON value of a dictionary. They come
/// coded, so that later work on them is done once for each.
///
/// @param starts where each entry's rows begin in `columns`, and where the last one's end
record ExpandedEntries(int[] starts, List<Dictionary> columns) {
  /// A guess at the memory that one entry's rows take.
  static final int BYTES_PER_ENTRY = 256;

  /// Is empty if the function fails, perhaps for an entry that no row uses.
  static Optional<ExpandedEntries> of(Dictionary dictionary, TableKernel kernel, int width) {
    Scratch heap = Scratch.HEAP;
    Vector entries = dictionary.entries();
    Mask present = entries.present(heap);
    Mask called = present == null ? Mask.filled(true, entries.rows(), heap) : present;
    if (called.isEmpty()) {
      return Optional.empty();
    }
    try {
      List<Vector> argument = List.of(entries.select(called, heap).flatten(heap));
      return Optional.of(
          of(kernel.apply(new Arguments(argument, called.count(), heap)), called, width));
    } catch (GalenaException _) {
      return Optional.empty();
    }
  }

  private static ExpandedEntries of(TableKernel.Output output, Mask called, int width) {
    Scratch heap = Scratch.HEAP;
    int[] starts = new int[called.rows() + 1];
    for (int entry = 0, row = 0; entry < called.rows(); entry++) {
      starts[entry + 1] = starts[entry] + (called.get(entry) ? (int) output.counts()[row++] : 0);
    }
    int total = starts[called.rows()];
    int[] rows = heap.ints(total);
    long[] positions = heap.longs(total);
    for (int row = 0, at = 0; row < called.count(); row++) {
      for (int position = 0; position < output.counts()[row]; position++, at++) {
        rows[at] = row;
        positions[at] = position;
      }
    }
    List<Dictionary> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      Vector values = output.reader().read(column, rows, positions, total, heap);
      columns.add(new VectorDictionary(values.flatten(heap)));
    }
    return new ExpandedEntries(starts, columns);
  }

  /// What the function gives for these codes of the dictionary.
  TableKernel.Output apply(Coded argument, Scratch scratch) {
    int[] codes = argument.codes();
    long[] counts = scratch.longs(argument.rows());
    for (int row = 0; row < argument.rows(); row++) {
      counts[row] = (long) starts[codes[row] + 1] - starts[codes[row]];
    }
    return new TableKernel.Output(
        counts,
        (column, rows, positions, length, lent) -> {
          int[] taken = lent.ints(length);
          for (int index = 0; index < length; index++) {
            taken[index] = starts[codes[rows[index]]] + (int) positions[index];
          }
          return new Coded(taken, length, columns.get(column));
        });
  }
}
