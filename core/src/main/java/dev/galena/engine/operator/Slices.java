package dev.galena.engine.operator;

import dev.galena.base.Settings;
import dev.galena.catalog.IdDictionary;
import dev.galena.engine.group.Slice;
import java.util.Locale;

/// A cut of one dictionary's ids into ranges of equal width, after the slice of the NULL entity.
public record Slices(IdDictionary ids, int width, int count) {
  /// Each thread gets several slices, so that a heavy one does not leave the others idle.
  private static final int SLICES_PER_THREAD = 8;

  private static final int NARROWEST = 256;

  public static Slices of(IdDictionary ids, Settings settings) {
    int entities = Math.max(ids.size() - 1, 1);
    int even = Integer.highestOneBit(entities / (settings.threads() * SLICES_PER_THREAD));
    // One short of a power of two, which NULL fills in the tables that a slice indexes.
    int width = Math.min(settings.sliceIds(), Math.max(even, NARROWEST) - 1);
    return new Slices(ids, width, 1 + Math.ceilDiv(entities, width));
  }

  Slice get(int index) {
    return index == 0 ? new Slice(0, 1) : new Slice(1 + (index - 1) * width, width);
  }

  int indexOf(int id) {
    return Math.ceilDiv(id, width);
  }

  String describe() {
    return String.format(Locale.ROOT, "by slice: %,d slices of %,d ids", count, width);
  }
}
