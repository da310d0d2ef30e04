package dev.galena.segment;

import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.List;

/// Writes segment files.
public final class SegmentWriter {
  private SegmentWriter() {}

  /// Writes a whole file, one column at a time, and returns its length. It neither syncs nor closes
  /// `channel`.
  public static long write(
      WritableByteChannel channel, SegmentHeader header, List<ColumnData> columns)
      throws IOException {
    throw new UnsupportedOperationException();
  }
}
