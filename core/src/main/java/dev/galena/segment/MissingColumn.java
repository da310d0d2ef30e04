package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column that was added after the segment was written, and so is all NULL.
final class MissingColumn implements StoredColumn {
  private final @Nullable Dictionary dictionary;
  private final Vector value;

  MissingColumn(Physical physical) {
    dictionary = physical == Physical.TEXT ? SmallDictionary.EMPTY : null;
    value =
        dictionary == null
            ? Constant.ofNull(physical, 1).value()
            : new Coded(new int[1], 1, dictionary);
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return new Constant(value, keep == null ? rows : keep.count());
  }

  @Override
  public @Nullable Bounds bounds() {
    return null;
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return null;
  }

  @Override
  public @Nullable Dictionary dictionary() {
    return dictionary;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return null;
  }
}
