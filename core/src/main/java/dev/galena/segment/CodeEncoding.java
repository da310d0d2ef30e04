package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// The codes of text, or the ids of the entity.
record CodeEncoding(PackedInts codes, Dictionary dictionary) implements Encoding {
  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return new Coded(
        codes.ints(from, rows, keep, scratch), keep == null ? rows : keep.count(), dictionary);
  }

  /// Ids say nothing of their values' order, so only text has bounds.
  @Override
  public @Nullable Bounds bounds() {
    return dictionary instanceof TextDictionary texts && texts.size() > 1
        ? new Bounds(texts.ends(), codes.ends()[0] == 0)
        : null;
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return bounds();
  }

  @Override
  public int firstRowOfCode(int code) {
    return codes.firstAtLeast(code);
  }
}
