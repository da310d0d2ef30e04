package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;

/// The rows of a batch in which some leading inputs are not NULL.
public record FilledRows(Groups groups, List<Vector> inputs) {
  /// Drops the rows in which one of the first `count` inputs is NULL.
  public static FilledRows of(Groups groups, List<Vector> inputs, int count, Scratch scratch) {
    FilledRows rows = new FilledRows(groups, inputs);
    for (int index = 0; index < count; index++) {
      Mask present = rows.inputs.get(index).present(scratch);
      rows = present == null ? rows : rows.select(present, scratch);
    }
    return rows;
  }

  FilledRows select(Mask keep, Scratch scratch) {
    return keep.isFull()
        ? this
        : new FilledRows(
            groups.select(keep, scratch),
            inputs.stream().map(input -> input.select(keep, scratch)).toList());
  }

  /// One of the inputs that hold no NULL.
  public Flat flat(int index, Scratch scratch) {
    return (Flat) inputs.get(index).flatten(scratch);
  }
}
