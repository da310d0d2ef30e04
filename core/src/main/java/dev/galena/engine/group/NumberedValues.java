package dev.galena.engine.group;

import dev.galena.column.Compares;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;

/// A dictionary of NULL and then the values of a table.
final class NumberedValues implements Dictionary {
  private final ValueTable table;
  private final Flat values;

  NumberedValues(ValueTable table) {
    this.table = table;
    this.values = table.values();
  }

  /// Whether a code is the number that `other` gives its entry.
  boolean isNumberedBy(ValueTable other) {
    return table.equals(other);
  }

  @Override
  public int size() {
    return values.rows() + 1;
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    Mask present = present(codes, length, scratch);
    int[] numbers = present.isFull() ? codes : Gather.select(codes, present, scratch);
    int[] rows = scratch.ints(present.count());
    for (int index = 0; index < present.count(); index++) {
      rows[index] = numbers[index] - 1;
    }
    return Sparse.of(present, values.take(rows, present.count(), scratch));
  }

  @Override
  public Mask present(int[] codes, int length, Scratch scratch) {
    return Compares.between(codes, length, 1, Integer.MAX_VALUE, scratch);
  }
}
