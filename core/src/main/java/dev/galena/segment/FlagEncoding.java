package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// Booleans, as the set of rows that are true.
record FlagEncoding(RowSet truths) implements Encoding {
  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    Mask mask = new Mask(truths.words(from, rows, scratch), rows);
    return new Flags(keep == null ? mask : mask.select(keep, scratch));
  }

  @Override
  public @Nullable Bounds bounds() {
    return truths.rows() == 0 ? null : boundsOf(truths.count(), truths.rows());
  }

  @Override
  public Bounds bounds(int from, int rows) {
    return boundsOf(truths.rank(from + rows) - truths.rank(from), rows);
  }

  private static Bounds boundsOf(int trueRows, int rows) {
    return new Bounds(Longs.of(trueRows == rows ? 1 : 0, trueRows > 0 ? 1 : 0), false);
  }
}
