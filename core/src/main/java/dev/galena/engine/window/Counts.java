package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import dev.galena.engine.expression.Evaluator;

/// An argument that counts rows, in each of some rows.
///
/// @param values cut to the range of an int, and 1 in the rows that are NULL
/// @param known the rows that are not NULL
@SuppressWarnings("ArrayRecordComponent")
record Counts(int[] values, Mask known) {
  static Counts of(Evaluator argument, Batch rows, Scratch scratch) {
    Vector vector = argument.evaluate(rows, scratch);
    Mask present = vector.present(scratch);
    Mask known = present == null ? Mask.filled(true, rows.rows(), scratch) : present;
    if (present == null && vector instanceof Constant(Vector value, int length)) {
      return new Counts(Gather.fill(narrowed(value, scratch)[0], length, scratch), known);
    }
    return new Counts(Gather.scatter(narrowed(vector, scratch), known, 1, scratch), known);
  }

  /// The values that are not NULL.
  private static int[] narrowed(Vector vector, Scratch scratch) {
    Vector flat = vector.flatten(scratch);
    Longs longs = (Longs) (flat instanceof Sparse sparse ? sparse.values() : flat);
    int[] values = scratch.ints(longs.rows());
    for (int index = 0; index < longs.rows(); index++) {
      values[index] = Math.clamp(longs.values()[index], -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
    return values;
  }
}
