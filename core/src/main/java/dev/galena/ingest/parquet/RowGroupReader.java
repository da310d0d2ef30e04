package dev.galena.ingest.parquet;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Scratch;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import dev.hardwood.metadata.RowGroup;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Reads the first rows of a row group in batches, none of which crosses the end of a page.
final class RowGroupReader {
  private final String name;
  private final List<ColumnReader> chunks = new ArrayList<>();
  private final long endRow;
  private long nextRow;

  /// @param done a reader of the same columns that has ended, whose buffers this one takes over
  RowGroupReader(
      String name,
      MemorySegment file,
      RowGroup group,
      List<ParquetColumn> columns,
      long firstRow,
      long rows,
      @Nullable RowGroupReader done) {
    this.name = name;
    this.nextRow = firstRow;
    this.endRow = firstRow + rows;
    try {
      for (ParquetColumn column : columns) {
        byte[] buffer = done == null ? new byte[0] : done.chunks.get(chunks.size()).buffer();
        chunks.add(column.open(file, group, buffer));
      }
    } catch (RuntimeException failure) {
      throw BadInput.malformed(place(name, firstRow), "the Parquet footer is damaged.");
    }
  }

  boolean hasNext() {
    return nextRow < endRow;
  }

  /// The number of the next row in the file, from 0.
  long nextRow() {
    return nextRow;
  }

  RawBatch next(Scratch scratch) {
    long first = nextRow;
    int rows = (int) Math.min(RawBatch.MAX_ROWS, endRow - first);
    List<RawColumn> columns = new ArrayList<>();
    int index = 0;
    try {
      for (; index < chunks.size(); index++) {
        rows = Math.min(rows, chunks.get(index).rowsAtOnce());
      }
      for (index = 0; index < chunks.size(); index++) {
        columns.add(chunks.get(index).read(rows, scratch));
      }
    } catch (IOException | RuntimeException failure) {
      throw explain(chunks.get(index).name(), failure);
    }
    nextRow += rows;
    // The batch may be kept, so it must not hold on to this reader's pages.
    String file = name;
    return new RawBatch(columns, rows, row -> place(file, first + row));
  }

  private static String place(String file, long row) {
    return file + ", row " + (row + 1);
  }

  /// Damaged bytes fail in many ways, inside the library too, so every failure is the file's.
  private GalenaException explain(String column, Exception failure) {
    String place = place(name, nextRow) + " or later";
    return switch (failure) {
      case GalenaException known ->
          BadInput.at(known.state(), place, "column " + column + " " + known.getMessage());
      case UnsupportedOperationException _ ->
          BadInput.unsupported(
              place, "column %s cannot be loaded yet: %s.".formatted(column, failure.getMessage()));
      default ->
          new GalenaException(
              SqlState.BAD_COPY_FILE_FORMAT,
              "%s: column %s is damaged (%s).".formatted(place, column, failure.getMessage()),
              failure);
    };
  }
}
