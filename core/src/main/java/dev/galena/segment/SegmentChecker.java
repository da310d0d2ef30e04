package dev.galena.segment;

import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Json;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// Decodes a whole column, and checks what its checksums cannot: that it makes sense.
final class SegmentChecker {
  private static final int BATCH_ROWS = 8192;

  private SegmentChecker() {}

  /// Throws an unchecked exception whose message states the fault.
  ///
  /// @param idLimit for the entity, the number of ids; otherwise -1
  static void check(ColumnEntry entry, StoredColumn column, int rows, int idLimit) {
    checkDictionary(entry);
    for (ColumnEntry path : entry.paths().values()) {
      check(path, new EncodedColumn(path, null), rows, -1);
    }
    ColumnEntry elements = entry.elements();
    if (elements != null) {
      checkDictionary(elements);
      for (int code = 0; code <= elements.texts(); code++) {
        ImmutableRoaringBitmap holders = InvertedIndex.read(elements.index(), code);
        require(
            holders != null && (holders.isEmpty() ? code == 0 : holders.last() < rows),
            "its index of elements disagrees with its rows");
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

  private static void checkDictionary(ColumnEntry entry) {
    if (entry.texts() == 0) {
      return;
    }
    Texts texts = FrontCoding.readAll(entry.dictionary().bytes(), entry.texts());
    for (int row = 0; row < texts.rows(); row++) {
      require(row == 0 || texts.compare(row - 1, texts, row) < 0, "its dictionary is out of order");
      int at = texts.offsets()[row];
      int end = texts.offsets()[row + 1];
      while (entry.type().isArray() && at < end) {
        at = ArrayBytes.end(texts.bytes(), at);
      }
      at = entry.type().equals(SqlType.JSON) ? Json.end(texts.bytes(), at) : at;
      require(!entry.type().isNested() || at == end, "a value is malformed");
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalStateException(fault);
    }
  }
}
