package dev.galena.segment;

import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// Decodes a whole column, and checks what its checksums cannot: that it makes sense.
final class SegmentChecker {
  private static final int BATCH_ROWS = 8192;

  private SegmentChecker() {}

  /// Throws an unchecked exception whose message states the fault.
  ///
  /// @param idLimit for the entity, the number of ids; otherwise -1
  static void check(ColumnEntry entry, StoredColumn column, int rows, int idLimit) {
    if (entry.texts() > 0) {
      Texts texts = FrontCoding.readAll(entry.dictionary().bytes(), entry.texts());
      for (int row = 1; row < texts.rows(); row++) {
        require(texts.compare(row - 1, texts, row) < 0, "its dictionary is out of order");
      }
    }
    int[] rowsOfCodes = new int[entry.texts() + 1];
    int lastId = 0;
    Scratch scratch = new Scratch();
    for (int from = 0; from < rows; from += BATCH_ROWS) {
      long mark = scratch.mark();
      int length = Math.min(BATCH_ROWS, rows - from);
      Vector batch = column.read(from, length, null, scratch);
      if (column.dictionary() == null) {
        require(batch.flatten(scratch).rows() == length, "it lacks rows");
      } else {
        int[] codes = new RowCodes(batch, true).codes();
        for (int row = 0; row < length; row++) {
          if (idLimit < 0) {
            require(codes[row] >= 0 && codes[row] <= entry.texts(), "a code has no text");
            rowsOfCodes[codes[row]]++;
          } else {
            require(codes[row] >= lastId, "its ids are out of order");
            require(codes[row] < idLimit, "an id is missing from the id dictionary");
            lastId = codes[row];
          }
        }
      }
      scratch.release(mark);
    }
    for (int code = 0; code < rowsOfCodes.length; code++) {
      ImmutableRoaringBitmap indexed = column.rowsOfCode(code);
      require(
          indexed == null || indexed.getCardinality() == rowsOfCodes[code],
          "its index disagrees with its rows");
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalStateException(fault);
    }
  }
}
