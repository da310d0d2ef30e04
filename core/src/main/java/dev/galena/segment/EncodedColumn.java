package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column that the file holds, as its stored type.
final class EncodedColumn implements StoredColumn {
  private final ColumnEntry entry;
  private final Part values;
  private final @Nullable Dictionary dictionary;
  private final Encoding encoding;

  /// `ids` is given for the entity alone.
  EncodedColumn(ColumnEntry entry, @Nullable Dictionary ids) {
    this.entry = entry;
    this.values = entry.values();
    this.dictionary =
        ids == null && entry.type().physical() == Physical.TEXT
            ? TextDictionary.open(entry.dictionary(), entry.texts(), entry.textBytes())
            : ids;
    this.encoding =
        Encoding.open(
            entry.description().duplicate().order(ByteOrder.LITTLE_ENDIAN), values, dictionary);
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    values.verifyOnce();
    return encoding.read(from, rows, keep == null || keep.isFull() ? null : keep, scratch);
  }

  @Override
  public @Nullable Bounds bounds() {
    return encoding.bounds();
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    values.verifyOnce();
    return rows == 0 ? null : encoding.bounds(from, rows);
  }

  @Override
  public @Nullable Dictionary dictionary() {
    return dictionary;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return InvertedIndex.read(entry.index(), code);
  }

  int firstRowOfCode(int code) {
    values.verifyOnce();
    return encoding.firstRowOfCode(code);
  }
}
