package dev.galena.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The single row of `value`, which may be NULL, repeated.
public record Constant(Vector value, int rows) implements Vector {
  public static Constant ofNull(Physical physical, int rows) {
    return new Constant(new Sparse(new Mask(new long[1], 1), Flat.empty(physical)), rows);
  }

  @Override
  public Vector flatten(Scratch scratch) {
    int[] firstRow = scratch.ints(rows);
    Arrays.fill(firstRow, 0, rows, 0);
    return value.flatten(scratch).take(firstRow, rows, scratch).flatten(scratch);
  }

  @Override
  public Constant take(int[] positions, int length, Scratch scratch) {
    return new Constant(value, length);
  }

  @Override
  public Constant select(Mask keep, Scratch scratch) {
    return new Constant(value, keep.count());
  }

  @Override
  public @Nullable Mask present(Scratch scratch) {
    Mask present = value.present(scratch);
    return present == null || present.isFull() ? null : Mask.filled(false, rows, scratch);
  }
}
