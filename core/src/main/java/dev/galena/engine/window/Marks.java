package dev.galena.engine.window;

import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.List;

/// Some of a window's rows, such as the first of each partition, by position and by count.
final class Marks {
  /// Has one more row than the window, which is marked.
  private final Mask mask;

  private final int count;

  /// @param pieces the marks of all rows, stretch after stretch
  Marks(List<Mask> pieces) {
    int rows = pieces.stream().mapToInt(Mask::rows).sum();
    long[] words = new long[Mask.wordCount(rows) + 2];
    int start = 0;
    for (Mask piece : pieces) {
      long[] bits = piece.words();
      for (int word = 0, at = start >>> 6; word < Mask.wordCount(piece.rows()); word++, at++) {
        words[at] |= bits[word] << start;
        words[at + 1] |= bits[word] >>> 1 >>> ~start;
      }
      start += piece.rows();
    }
    words[rows >>> 6] |= 1L << rows;
    mask = new Mask(words, rows + 1);
    count = mask.rank(rows);
  }

  /// The number of marks before `row`, which may be the end of the rows.
  int before(int row) {
    return mask.rank(row);
  }

  /// The row of the mark that has `index` others before it, or else the nearer end of the rows.
  int row(long index) {
    if (index < 0 || index >= count) {
      return index < 0 ? 0 : mask.rows() - 1;
    }
    int word = 0;
    for (int last = Mask.wordCount(mask.rows()) - 1; word < last; ) {
      int middle = (word + last + 1) >>> 1;
      if (before(middle << 6) <= index) {
        word = middle;
      } else {
        last = middle - 1;
      }
    }
    long bit = Long.expand(1L << (index - before(word << 6)), mask.words()[word]);
    return (word << 6) + Long.numberOfTrailingZeros(bit);
  }

  /// Reads the marks as the starts of groups. For each of `length` rows from `from` on, returns the
  /// start of the group that is `shift` after its own.
  int[] groupStarts(int from, int length, long shift, Scratch scratch) {
    Mask changes = changes(from, length, scratch);
    int groups = changes.count();
    int[] starts = scratch.ints(groups);
    long first = before(from + 1) - 1 + shift;
    long[] words = mask.words();
    for (int group = 0; group < groups; ) {
      int row = row(first + group);
      starts[group++] = row;
      int word = row >>> 6;
      long bits = first + group > 0 ? words[word] & (-2L << row) : 0;
      // Walks on while the marks are dense, and searches anew after a word without any.
      while (group < groups && first + group > 0 && (bits != 0 || (bits = words[++word]) != 0)) {
        starts[group++] = (word << 6) + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
      }
    }
    return Gather.repeat(starts, changes, scratch);
  }

  /// The marks of a stretch of rows, and its first row.
  private Mask changes(int from, int length, Scratch scratch) {
    long[] all = mask.words();
    long[] words = scratch.longs(Mask.wordCount(length));
    for (int word = 0, at = from >>> 6; word < Mask.wordCount(length); word++, at++) {
      words[word] = all[at] >>> from | all[at + 1] << 1 << ~from;
    }
    words[0] |= 1;
    return new Mask(words, length);
  }
}
