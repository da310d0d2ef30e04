package dev.galena.segment;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.VectorDictionary;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Reads the file that [SegmentWriter] specifies.
public final class SegmentReader implements Segment {
  private record View(int number, SqlType type) {}

  private final MemorySegment file;
  private final String fileName;
  private final @Nullable Dictionary ids;
  private final SegmentHeader header;
  private final ColumnEntry[] entries;

  /// The entries' column numbers, ascending.
  private final int[] numbers;

  /// The entity's place among the entries, or -1.
  private final int entityIndex;

  private final AtomicReferenceArray<@Nullable EncodedColumn> opened;

  /// Missing and widened columns.
  private final Map<View, StoredColumn> views = new ConcurrentHashMap<>();

  private SegmentReader(MemorySegment file, String fileName, @Nullable Dictionary ids) {
    this.file = file;
    this.fileName = fileName;
    this.ids = ids;
    ByteBuffer footer = footer(file, fileName);
    header = SegmentHeader.read(footer);
    entries = new ColumnEntry[footer.getInt()];
    long end = 0;
    for (int index = 0; index < entries.length; index++) {
      entries[index] = ColumnEntry.read(footer, file, fileName, end);
      end = entries[index].end();
    }
    if (end + footer.capacity() != file.byteSize()) {
      throw Format.damaged(fileName, "its length is not the one that was written", null);
    }
    Arrays.sort(entries, Comparator.comparingInt(ColumnEntry::number));
    numbers = Arrays.stream(entries).mapToInt(ColumnEntry::number).toArray();
    entityIndex =
        IntStream.range(0, numbers.length)
            .filter(index -> header.isEntity(numbers[index]))
            .findFirst()
            .orElse(-1);
    opened = new AtomicReferenceArray<>(entries.length);
  }

  /// Reads the footer alone. `bytes` may be mapped or wrap a `byte[]`, and must outlive every use
  /// of the segment and its dictionaries.
  ///
  /// @param ids the dictionary of the entity's ids, if the segment has an entity
  public static SegmentReader open(
      MemorySegment bytes, String fileName, UUID expected, @Nullable Dictionary ids) {
    // Kernels that have met both heap and native memory are compiled to slower code for both.
    MemorySegment file =
        bytes.isNative() ? bytes : Arena.ofAuto().allocate(bytes.byteSize()).copyFrom(bytes);
    SegmentReader reader = new SegmentReader(file, fileName, ids);
    UUID found = reader.header.identity();
    if (!found.equals(expected)) {
      throw Format.damaged(fileName, "it holds segment " + found + ", not " + expected, null);
    }
    return reader;
  }

  /// Whether a column stored as one type can be read as the other, which holds for equal types.
  public static boolean widens(SqlType stored, SqlType wanted) {
    return WidenedColumn.widens(stored, wanted);
  }

  /// A verified copy of the footer and the trailer, positioned after the padding.
  private static ByteBuffer footer(MemorySegment file, String fileName) {
    long trailer = file.byteSize() - Format.TRAILER_BYTES;
    if (trailer < 0 || file.get(Format.INT, trailer + 8) != Format.MAGIC) {
      throw Format.damaged(fileName, "it does not end as a segment does", null);
    }
    int length = file.get(Format.INT, trailer);
    if (length < 0
        || length > Math.min(trailer, Texts.MAX_BYTES)
        || Format.checksum(file.asSlice(trailer - length, length + 12L).asByteBuffer())
            != file.get(Format.INT, trailer + 12)) {
      throw Format.damaged(fileName, "its footer fails its checksum", null);
    }
    int version = file.get(Format.INT, trailer + 4);
    if (version != Format.VERSION) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED,
          "File %s has format version %s, which this release cannot read. Upgrade Galena."
              .formatted(fileName, version));
    }
    return ByteBuffer.wrap(file.asSlice(trailer - length).toArray(ValueLayout.JAVA_BYTE))
        .order(ByteOrder.LITTLE_ENDIAN)
        .position(Format.PADDING_BYTES);
  }

  public SegmentHeader header() {
    return header;
  }

  /// Checks every byte of the file and decodes every value. Damage is an error that names the file.
  public void verify() {
    footer(file, fileName);
    for (int index = 0; index < entries.length; index++) {
      ColumnEntry entry = entries[index];
      for (ColumnEntry stored : entry.withSides()) {
        stored.values().verify();
        stored.dictionary().verify();
        stored.index().verify();
      }
      int idLimit = ids == null ? Integer.MAX_VALUE : ids.size();
      try {
        SegmentChecker.check(entry, encoded(index), rows(), index == entityIndex ? idLimit : -1);
      } catch (RuntimeException fault) {
        throw Format.damaged(
            fileName, "in column " + entry.number() + ", " + fault.getMessage(), fault);
      }
    }
  }

  @Override
  public int rows() {
    return header.rows();
  }

  @Override
  public StoredColumn column(int number, SqlType type) {
    int index = Arrays.binarySearch(numbers, number);
    if (index >= 0 && (index == entityIndex || entries[index].type().equals(type))) {
      return encoded(index);
    }
    return views.computeIfAbsent(
        new View(number, type),
        _ ->
            index < 0
                ? ConstantColumn.ofNull(type.physical())
                : WidenedColumn.of(encoded(index), entries[index].type(), type));
  }

  @Override
  public int firstRowOfId(int id) {
    return encoded(entityIndex).firstRowOfCode(id);
  }

  private EncodedColumn encoded(int index) {
    EncodedColumn column = opened.get(index);
    return column != null ? column : openColumn(index);
  }

  private EncodedColumn openColumn(int index) {
    Dictionary entity = null;
    if (index == entityIndex) {
      // Without their dictionary the ids can still be read and checked.
      entity = ids == null ? new VectorDictionary(Flat.empty(Physical.LONG)) : ids;
    }
    EncodedColumn column = new EncodedColumn(entries[index], entity);
    return Objects.requireNonNullElse(opened.compareAndExchange(index, null, column), column);
  }
}
