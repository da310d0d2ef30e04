package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// Booleans as bits: 1 in the rows of `mask` and 0 in the others. It flattens to [Longs].
public record Flags(Mask mask) implements Vector {
  @Override
  public int rows() {
    return mask.rows();
  }

  @Override
  public Longs flatten(Scratch scratch) {
    long[] words = mask.words();
    long[] values = scratch.longs(rows());
    for (int row = 0; row < mask.rows(); row++) {
      values[row] = words[row >>> 6] >>> row & 1;
    }
    return new Longs(values, rows());
  }

  @Override
  public Flags take(int[] positions, int length, Scratch scratch) {
    return new Flags(mask.take(positions, length, scratch));
  }

  @Override
  public Flags select(Mask keep, Scratch scratch) {
    return new Flags(mask.select(keep, scratch));
  }

  @Override
  public @Nullable Mask present(Scratch scratch) {
    return null;
  }
}
