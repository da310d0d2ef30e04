package dev.galena.column;

import java.util.List;

/// About how much memory the values of rows take.

public final class Footprint {
  private Footprint() {}

  public static long of(Batch flattened) {
    long bytes = 0;
    for (int column = 0; column < flattened.width(); column++) {
      bytes += of(flattened.column(column));
    }
    return bytes;
  }

  /// The bytes of each row of a batch of any shape.
  public static int[] byRow(Batch batch, List<SqlType> types, Scratch scratch) {
    int[] sizes = Gather.fill(Long.BYTES * types.size(), batch.rows(), scratch);
    for (int column = 0; column < types.size(); column++) {
      if (types.get(column).physical() == Physical.TEXT) {
        int[] lengths =
            PerValue.ints(batch.column(column), texts -> lengths((Texts) texts, scratch), scratch);
        for (int row = 0; row < batch.rows(); row++) {
          sizes[row] += lengths[row];
        }
      }
    }
    return sizes;
  }

  private static int[] lengths(Texts texts, Scratch scratch) {
    int[] lengths = scratch.ints(texts.rows());
    for (int row = 0; row < texts.rows(); row++) {
      lengths[row] = texts.length(row);
    }
    return lengths;
  }

  public static long of(Vector flattened) {
    return switch (flattened) {
      case Sparse(Mask filled, Vector values) -> filled.rows() / Byte.SIZE + of(values);
      case Texts(_, int[] offsets, int rows) -> 4L * rows + offsets[rows] - offsets[0];
      case Wides wides -> 16L * wides.rows();
      default -> 8L * flattened.rows();
    };
  }
}
