package dev.galena.ingest.parquet;

import dev.galena.column.Scratch;
import dev.galena.ingest.source.RawColumn;
import java.io.IOException;

/// Reads one column of a row group.
interface ColumnReader {
  String name();

  /// The rows that [#read] can give at once, which is at least one.
  int rowsAtOnce() throws IOException;

  RawColumn read(int rows, Scratch scratch);

  /// An array for another reader's pages, once this one is done.
  byte[] buffer();
}
