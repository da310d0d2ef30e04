package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// Integers, dates, times and narrow decimals.
record LongEncoding(PackedInts values) implements Encoding {
  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return new Longs(values.longs(from, rows, keep, scratch), keep == null ? rows : keep.count());
  }

  @Override
  public @Nullable Bounds bounds() {
    return values.count() == 0 ? null : new Bounds(Longs.of(values.ends()), false);
  }

  @Override
  public Bounds bounds(int from, int rows) {
    return new Bounds(Longs.of(values.ends(from, rows)), false);
  }
}
