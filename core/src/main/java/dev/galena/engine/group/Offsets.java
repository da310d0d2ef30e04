package dev.galena.engine.group;

import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// The longs from `base` on, so that values which lie close together take half the memory.
record Offsets(long base, int size) implements Dictionary {
  /// The same values as codes, or null if they lie too far apart. There is at least one.
  static @Nullable Coded encode(Longs longs, Scratch scratch) {
    long[] values = longs.values();
    // Offsets from a point far below the first value need no pass to find the least.
    long base = values[0] - (1 << 29);
    int[] codes = scratch.ints(longs.rows());
    long bits = 0;
    for (int row = 0; row < longs.rows(); row++) {
      bits |= values[row] - base;
    }
    if (bits >>> 30 != 0) {
      return null;
    }
    for (int row = 0; row < longs.rows(); row++) {
      codes[row] = (int) (values[row] - base);
    }
    return new Coded(codes, longs.rows(), new Offsets(base, 1 << 30));
  }

  @Override
  public Vector take(int[] codes, int length, Scratch scratch) {
    long[] values = scratch.longs(length);
    for (int row = 0; row < length; row++) {
      values[row] = base + codes[row];
    }
    return new Longs(values, length);
  }

  @Override
  public @Nullable Mask present(int[] codes, int length, Scratch scratch) {
    return null;
  }
}
