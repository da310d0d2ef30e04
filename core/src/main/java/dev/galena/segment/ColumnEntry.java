package dev.galena.segment;

import dev.galena.column.SqlType;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What the footer says of one column.
///
/// @param texts the number of texts in its dictionary
/// @param textBytes their total length
/// @param description of its encoding
/// @param paths the columns of a JSON column's common paths, by their keys
/// @param elements the dictionary and the index of an array column's elements, if it has them
record ColumnEntry(
    int number,
    SqlType type,
    Part values,
    Part dictionary,
    Part index,
    int texts,
    int textBytes,
    ByteBuffer description,
    Map<List<String>, ColumnEntry> paths,
    @Nullable ColumnEntry elements) {

  /// Reads the next entry of `footer`, for a column whose parts begin at `start`.
  static ColumnEntry read(ByteBuffer footer, MemorySegment file, String fileName, long start) {
    ColumnEntry own = readOwn(footer, file, fileName, start);
    Map<List<String>, ColumnEntry> paths = new LinkedHashMap<>();
    ColumnEntry elements = null;
    long end = own.end();
    for (int left = own.type.isNested() ? footer.getInt() : 0; left > 0; left--) {
      List<String> keys = new ArrayList<>();
      for (int key = footer.getInt(); key > 0; key--) {
        byte[] utf8 = new byte[footer.getInt()];
        footer.get(utf8);
        keys.add(new String(utf8, StandardCharsets.UTF_8));
      }
      ColumnEntry side = readOwn(footer, file, fileName, end);
      end = side.end();
      if (own.type.isArray()) {
        elements = side;
      } else {
        paths.put(keys, side);
      }
    }
    return new ColumnEntry(
        own.number,
        own.type,
        own.values,
        own.dictionary,
        own.index,
        own.texts,
        own.textBytes,
        own.description,
        paths,
        elements);
  }

  /// This entry and those that are stored beside it, in the file's order.
  List<ColumnEntry> withSides() {
    return Stream.of(Stream.of(this), paths.values().stream(), Stream.ofNullable(elements))
        .flatMap(each -> each)
        .toList();
  }

  /// Where its last part ends.
  long end() {
    return withSides().getLast().index.end();
  }

  private static ColumnEntry readOwn(
      ByteBuffer footer, MemorySegment file, String fileName, long start) {
    int number = footer.getInt();
    byte[] kind = new byte[footer.get()];
    footer.get(kind);
    SqlType type =
        SqlType.stored(new String(kind, StandardCharsets.US_ASCII), footer.get(), footer.get());
    Part values = new Part(file, fileName, number, start, footer);
    Part dictionary = new Part(file, fileName, number, values.end(), footer);
    Part index = new Part(file, fileName, number, dictionary.end(), footer);
    int texts = footer.getInt();
    int textBytes = footer.getInt();
    byte[] description = new byte[footer.getInt()];
    footer.get(description);
    return new ColumnEntry(
        number,
        type,
        values,
        dictionary,
        index,
        texts,
        textBytes,
        ByteBuffer.wrap(description),
        Map.of(),
        null);
  }
}
