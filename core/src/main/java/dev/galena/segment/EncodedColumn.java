package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Dictionary;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.nested.Facet;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column that the file holds, as its stored type.
final class EncodedColumn implements StoredColumn {
  private final ColumnEntry entry;
  private final Part values;
  private final @Nullable Dictionary dictionary;
  private final Encoding encoding;

  /// The stored paths that have been read, and the text of those.
  private final Map<Facet.Path, StoredColumn> paths = new ConcurrentHashMap<>();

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

  @Override
  public StoredColumn facet(Facet facet) {
    ColumnEntry elements = entry.elements();
    return switch (facet) {
      case Facet.Path path -> path(path);
      case Facet.Holds holds when elements != null ->
          new HoldsColumn(
              TextDictionary.open(elements.dictionary(), elements.texts(), elements.textBytes()),
              elements.index(),
              holds);
      case Facet.Holds _ -> new ComputedColumn(this, facet::of);
    };
  }

  /// Starts from the longest stored path that leads there.
  private StoredColumn path(Facet.Path path) {
    List<String> keys = path.keys();
    for (int length = keys.size(); length > 0; length--) {
      ColumnEntry stored = entry.paths().get(keys.subList(0, length));
      if (stored != null) {
        StoredColumn json =
            paths.computeIfAbsent(
                new Facet.Path(keys.subList(0, length), SqlType.JSON),
                _ -> new EncodedColumn(stored, null));
        Facet rest = new Facet.Path(keys.subList(length, keys.size()), path.type());
        return length < keys.size()
            ? json.facet(rest)
            : paths.computeIfAbsent(
                path,
                _ -> Objects.requireNonNullElseGet(StringsColumn.of(json), () -> json.facet(rest)));
      }
    }
    return new ComputedColumn(this, path::of);
  }

  int firstRowOfCode(int code) {
    values.verifyOnce();
    return encoding.firstRowOfCode(code);
  }
}
