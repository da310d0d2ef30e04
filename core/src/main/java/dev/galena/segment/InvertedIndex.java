package dev.galena.segment;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A Roaring bitmap of rows for each rare code of a text column. Scanning beats a bitmap for a
/// common code, and a column of very many codes would spend more on bitmaps than on itself.
final class InvertedIndex {
  private static final int MIN_MEAN_ROWS_PER_CODE = 64;

  /// A code is rare if less than one row in this many holds it.
  private static final int RARITY = 32;

  private InvertedIndex() {}

  /// Writes nothing if no code is worth a bitmap.
  static void write(int[] codes, int rows, int codeCount, Output out) {
    if (codeCount > rows / MIN_MEAN_ROWS_PER_CODE) {
      return;
    }
    int[] counts = new int[codeCount];
    for (int row = 0; row < rows; row++) {
      counts[codes[row]]++;
    }
    if (Arrays.stream(counts).noneMatch(count -> count > 0 && count < rows / RARITY)) {
      return;
    }
    int[] starts = Arrays.copyOf(counts, codeCount + 1);
    for (int code = 1; code <= codeCount; code++) {
      starts[code] += starts[code - 1];
    }
    int[] rowsByCode = new int[rows];
    for (int row = rows - 1; row >= 0; row--) {
      rowsByCode[--starts[codes[row]]] = row;
    }
    writeBitmaps(starts, rowsByCode, rows / RARITY, out);
  }

  /// Writes a bitmap for each code that has fewer rows than `limit`.
  ///
  /// @param starts where each code's rows begin in `rowsByCode`, and where the last end
  static void writeBitmaps(int[] starts, int[] rowsByCode, int limit, Output out) {
    int codeCount = starts.length - 1;
    int directory = out.skip((codeCount + 1L) * Integer.BYTES);
    for (int code = 0; code < codeCount; code++) {
      out.setInt(directory + code * Integer.BYTES, out.size());
      int count = starts[code + 1] - starts[code];
      if (count < limit) {
        RoaringBitmap bitmap = new RoaringBitmap();
        bitmap.addN(rowsByCode, starts[code], count);
        bitmap.runOptimize();
        bitmap.serialize(out.reserve(bitmap.serializedSizeInBytes()));
      }
    }
    out.setInt(directory + codeCount * Integer.BYTES, out.size());
  }

  /// As [StoredColumn#rowsOfCode].
  static @Nullable ImmutableRoaringBitmap read(Part part, int code) {
    if (part.isEmpty()) {
      return null;
    }
    MemorySegment index = part.bytes();
    int start = index.getAtIndex(Format.INT, code);
    int length = index.getAtIndex(Format.INT, code + 1L) - start;
    return length == 0
        ? null
        : new ImmutableRoaringBitmap(index.asSlice(start, length).asByteBuffer());
  }
}
