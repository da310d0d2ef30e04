package dev.galena.segment;

import dev.galena.column.SqlType;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/// What the footer says of one column.
///
/// @param texts the number of texts in its dictionary
/// @param textBytes their total length
/// @param description of its encoding
record ColumnEntry(
    int number,
    SqlType type,
    Part values,
    Part dictionary,
    Part index,
    int texts,
    int textBytes,
    ByteBuffer description) {

  /// Reads the next entry of `footer`, for a column whose parts begin at `start`.
  static ColumnEntry read(ByteBuffer footer, MemorySegment file, String fileName, long start) {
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
        number, type, values, dictionary, index, texts, textBytes, ByteBuffer.wrap(description));
  }
}
