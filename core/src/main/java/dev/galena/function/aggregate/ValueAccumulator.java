package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import java.util.List;

/// An accumulator that ignores NULLs, and gives NULL for a group that has had no value.
abstract class ValueAccumulator implements Accumulator {
  /// Adds at least one row.
  abstract void addValues(Groups groups, Flat values, Scratch scratch);

  abstract boolean hasValue(int group);

  /// The results of the first `length` of `groups`, which all have a value.
  abstract Flat results(int[] groups, int length, Scratch scratch);

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    Vector flattened = inputs.getFirst().flatten(scratch);
    if (flattened instanceof Sparse(Mask filled, Flat flat)) {
      if (flat.rows() > 0) {
        addValues(groups.select(filled, scratch), flat, scratch);
      }
    } else if (flattened.rows() > 0) {
      addValues(groups, (Flat) flattened, scratch);
    }
  }

  @Override
  public final Vector finish(int first, int length, Scratch scratch) {
    long[] words = Mask.clearWords(length, scratch);
    int[] groups = scratch.ints(length);
    int found = 0;
    for (int index = 0; index < length; index++) {
      int present = hasValue(first + index) ? 1 : 0;
      words[index >>> 6] |= (long) present << index;
      groups[found] = first + index;
      found += present;
    }
    return Sparse.of(new Mask(words, length), results(groups, found, scratch));
  }

  static int grownLength(int length, int needed) {
    return Math.max(needed, length + length / 2);
  }
}
