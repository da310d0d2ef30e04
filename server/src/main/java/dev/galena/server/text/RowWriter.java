package dev.galena.server.text;

import java.io.IOException;
import java.io.OutputStream;

/// One format of results.
@FunctionalInterface
public interface RowWriter {
  /// Streams the rows as UTF-8, and neither flushes nor closes `out`. After a failure it writes
  /// nothing that would end the format.
  void write(Rows rows, OutputStream out) throws IOException;
}
