package dev.galena.segment;

import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.nested.ArrayBytes;
import org.jspecify.annotations.Nullable;

/// The distinct elements of a column of arrays, each with a bitmap of the rows that hold it. Code 0
/// stands for the rows whose array is NULL.
///
/// @param starts where each code's rows begin in `rows`, and where the last end
@SuppressWarnings("ArrayRecordComponent")
record ElementIndex(Texts elements, int[] starts, int[] rows) {
  /// Building an index takes four bytes for each element of each row.
  private static final int MOST_ELEMENTS = 1 << 25;

  /// Returns null where an index would cost more than it saves: for floating-point numbers, and for
  /// elements that hardly repeat.
  static @Nullable ElementIndex of(SqlType type, Texts arrays, int[] codes, int rowCount) {
    if (type.element().physical() == Physical.DOUBLE) {
      return null;
    }
    // The elements of the array with code c are those from firsts[c] up to firsts[c + 1].
    int[] firsts = new int[arrays.rows() + 2];
    for (int array = 0; array < arrays.rows(); array++) {
      int count =
          ArrayBytes.count(arrays.bytes(), arrays.offsets()[array], arrays.offsets()[array + 1]);
      firsts[array + 2] = firsts[array + 1] + count;
    }
    long total = 0;
    for (int row = 0; row < rowCount; row++) {
      total += Math.max(1, firsts[codes[row] + 1] - firsts[codes[row]]);
    }
    if (total > MOST_ELEMENTS) {
      return null;
    }
    TextSorter sorter = new TextSorter(ArrayBytes.split(arrays));
    Texts distinct = sorter.distinct();
    if (distinct.rows() > total / 2) {
      return null;
    }
    int[] ranks = sorter.ranks();
    int[] starts = new int[distinct.rows() + 2];
    for (int row = 0; row < rowCount; row++) {
      starts[0] += codes[row] == 0 ? 1 : 0;
      for (int element = firsts[codes[row]]; element < firsts[codes[row] + 1]; element++) {
        starts[ranks[element]]++;
      }
    }
    for (int code = 1; code < starts.length; code++) {
      starts[code] += starts[code - 1];
    }
    int[] rows = new int[starts[starts.length - 1]];
    for (int row = rowCount - 1; row >= 0; row--) {
      if (codes[row] == 0) {
        rows[--starts[0]] = row;
      }
      for (int element = firsts[codes[row]]; element < firsts[codes[row] + 1]; element++) {
        rows[--starts[ranks[element]]] = row;
      }
    }
    return new ElementIndex(distinct, starts, rows);
  }
}
