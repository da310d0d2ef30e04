package dev.galena.segment;

import dev.galena.column.RandomVectors;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.util.List;
import java.util.UUID;

/// Writes and opens segments in memory.
final class Segments {
  static final UUID IDENTITY = new UUID(1, 2);
  static final String FILE_NAME = "0001.seg";

  private Segments() {}

  static byte[] write(SegmentHeader header, List<ColumnData> columns) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      SegmentWriter.write(Channels.newChannel(bytes), header, columns);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  /// A segment whose only column has number 0.
  static byte[] write(SqlType type, Vector vector) {
    return write(
        new SegmentHeader(IDENTITY, vector.rows(), SegmentHeader.NO_DICTIONARY, 0, List.of()),
        List.of(new ColumnData(0, type, () -> vector)));
  }

  static SegmentReader open(byte[] file) {
    return SegmentReader.open(MemorySegment.ofArray(file), FILE_NAME, IDENTITY, null);
  }

  static StoredColumn store(SqlType type, List<?> values) {
    return open(write(type, RandomVectors.flat(type, values))).column(0, type);
  }
}
