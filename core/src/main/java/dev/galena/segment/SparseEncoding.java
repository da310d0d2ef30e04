package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// One row of `values` for each row that is not NULL.
record SparseEncoding(RowSet filled, Encoding values) implements Encoding {
  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    Mask present = new Mask(filled.words(from, rows, scratch), rows);
    Mask kept = keep == null ? null : keep.select(present, scratch);
    return Sparse.of(
        keep == null ? present : present.select(keep, scratch),
        values.read(filled.rank(from), present.count(), kept, scratch));
  }

  @Override
  public @Nullable Bounds bounds() {
    return withNull(values.bounds());
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    int first = filled.rank(from);
    int count = filled.rank(from + rows) - first;
    Bounds bounds = count == 0 ? null : values.bounds(first, count);
    return count == rows ? bounds : withNull(bounds);
  }

  private static @Nullable Bounds withNull(@Nullable Bounds bounds) {
    return bounds == null ? null : new Bounds(bounds.ends(), true);
  }
}
