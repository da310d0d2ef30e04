package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column with one value in all rows.
public final class ConstantColumn implements StoredColumn {
  private final @Nullable Dictionary dictionary;
  private final Vector value;
  private final @Nullable Bounds bounds;

  private ConstantColumn(Vector value, @Nullable Dictionary dictionary, @Nullable Bounds bounds) {
    this.value = value;
    this.dictionary = dictionary;
    this.bounds = bounds;
  }

  public static ConstantColumn of(long value) {
    return new ConstantColumn(Longs.of(value), null, new Bounds(Longs.of(value, value), false));
  }

  /// What a segment has for a column that was added after it was written.
  static ConstantColumn ofNull(Physical physical) {
    return physical == Physical.TEXT
        ? new ConstantColumn(
            new Coded(new int[1], 1, SmallDictionary.EMPTY), SmallDictionary.EMPTY, null)
        : new ConstantColumn(Constant.ofNull(physical, 1).value(), null, null);
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return new Constant(value, keep == null ? rows : keep.count());
  }

  @Override
  public @Nullable Bounds bounds() {
    return bounds;
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return bounds;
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
