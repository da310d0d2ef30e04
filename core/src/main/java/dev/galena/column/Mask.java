package dev.galena.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A set of a batch's rows, one bit each. It never changes once made.
public final class Mask {
  private final long[] words;
  private final int rows;
  private int count = -1;
  private volatile int @Nullable [] ranks;

  /// Takes over `words`, and clears the bits of the last word that lie past `rows`.
  public Mask(long[] words, int rows) {
    this.words = words;
    this.rows = rows;
    if ((rows & 63) != 0) {
      words[rows >>> 6] &= -1L >>> -rows;
    }
  }

  public static int wordCount(int rows) {
    return (rows + 63) >>> 6;
  }

  /// Lends words for `rows` bits, all clear.
  public static long[] clearWords(int rows, Scratch scratch) {
    long[] words = scratch.longs(wordCount(rows));
    Arrays.fill(words, 0, wordCount(rows) + 1, 0);
    return words;
  }

  /// All of `rows` rows, or none.
  public static Mask filled(boolean set, int rows, Scratch scratch) {
    long[] words = scratch.longs(wordCount(rows));
    Arrays.fill(words, 0, wordCount(rows), set ? -1 : 0);
    return new Mask(words, rows);
  }

  /// The starts of a single run, or of none if there are no rows.
  public static Mask firstRow(int rows, Scratch scratch) {
    long[] words = clearWords(rows, scratch);
    words[0] = 1;
    Mask first = new Mask(words, rows);
    first.count = Math.min(rows, 1);
    return first;
  }

  public long[] words() {
    return words;
  }

  public int rows() {
    return rows;
  }

  public boolean get(int row) {
    return (words[row >>> 6] >>> row & 1) != 0;
  }

  /// The number of rows in the set.
  public int count() {
    if (count < 0) {
      int total = 0;
      for (int word = 0, end = wordCount(rows); word < end; word++) {
        total += Long.bitCount(words[word]);
      }
      count = total;
    }
    return count;
  }

  public boolean isEmpty() {
    return count() == 0;
  }

  public boolean isFull() {
    return count() == rows;
  }

  /// The number of set rows before `row`.
  public int rank(int row) {
    return ranks()[row >>> 6] + Long.bitCount(words[row >>> 6] & ((1L << row) - 1));
  }

  /// For each position, the index among the set rows of the last one at or before it.
  public int[] floorRanks(int[] positions, int length, Scratch scratch) {
    int[] before = ranks();
    int[] result = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      int row = positions[index];
      result[index] = before[row >>> 6] + Long.bitCount(words[row >>> 6] << ~row) - 1;
    }
    return result;
  }

  private int[] ranks() {
    int[] known = ranks;
    if (known == null) {
      known = new int[wordCount(rows)];
      for (int word = 1; word < known.length; word++) {
        known[word] = known[word - 1] + Long.bitCount(words[word - 1]);
      }
      ranks = known;
    }
    return known;
  }

  /// The set rows in ascending order, followed by `rows()`.
  public int[] positions(Scratch scratch) {
    int[] positions = scratch.ints(count() + 1);
    Compaction.positions(words, rows, count(), positions);
    positions[count()] = rows;
    return positions;
  }

  /// The mask whose row `i` is this one's row `positions[i]`.
  public Mask take(int[] positions, int length, Scratch scratch) {
    int[] bits = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      bits[index] = (int) (words[positions[index] >>> 6] >>> positions[index]) & 1;
    }
    return Compares.between(bits, length, 1, 1, scratch);
  }

  public Mask and(Mask other, Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      result[word] = words[word] & other.words[word];
    }
    return new Mask(result, rows);
  }

  public Mask or(Mask other, Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      result[word] = words[word] | other.words[word];
    }
    return new Mask(result, rows);
  }

  public Mask not(Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      result[word] = ~words[word];
    }
    return new Mask(result, rows);
  }

  /// Drops the rows outside `keep` and closes the gaps. The result has `keep.count()` rows.
  public Mask select(Mask keep, Scratch scratch) {
    long[] result = scratch.longs(wordCount(keep.count()));
    long pending = 0;
    int written = 0;
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      long bits = Long.compress(words[word], keep.words[word]);
      int next = written + Long.bitCount(keep.words[word]);
      pending |= bits << written;
      result[written >>> 6] = pending;
      pending = unwritten(pending, bits, written, next);
      written = next;
    }
    result[written >>> 6] = pending;
    return new Mask(result, written);
  }

  /// The bits of the word in which bit `next` lies, after `bits` were added to `pending` at bit
  /// `written`. It has no branch, as words fill up at no steady pace.
  private static long unwritten(long pending, long bits, int written, int next) {
    return (pending & (((next ^ written) >>> 6 & 1) - 1)) | bits >>> 1 >>> ~written;
  }

  /// Undoes [#select]: `inner` has a row for each set row of this mask, and the result keeps those
  /// of them that `inner` holds.
  public Mask narrow(Mask inner, Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    int read = 0;
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      result[word] = Long.expand(inner.bitsFrom(read), words[word]);
      read += Long.bitCount(words[word]);
    }
    return new Mask(result, rows);
  }

  /// Reads this mask as the starts of runs, and returns every row of the runs that `runs` holds.
  public Mask rowsOfRuns(Mask runs, Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    int read = 0;
    long carried = 0;
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      long starts = words[word];
      long chosen = Long.expand(runs.bitsFrom(read), starts);
      // Adding one just after a chosen start carries through the rest of its run.
      long inside = ~starts;
      long filled = chosen | (((inside + (chosen << 1 | (carried & inside))) ^ inside) & inside);
      result[word] = filled;
      carried = filled >>> 63;
      read += Long.bitCount(starts);
    }
    return new Mask(result, rows);
  }

  /// Reads this mask as the starts of runs, and returns each run's first row in `keep`.
  public Mask firstOfRuns(Mask keep, Scratch scratch) {
    long[] result = scratch.longs(wordCount(rows));
    long searching = 0;
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      // A start on a dropped row makes a carry, which dropped rows pass on and a kept row stops.
      long dropped = ~keep.words[word];
      long begun = words[word] & dropped;
      long sum = dropped + begun + searching;
      result[word] = (sum | words[word]) & ~dropped;
      searching = (begun | (dropped & ~sum)) >>> 63;
    }
    return new Mask(result, rows);
  }

  /// Reads this mask as the starts of runs, and returns their starts once only `keep` is left.
  public Mask startsWithin(Mask keep, Scratch scratch) {
    return firstOfRuns(keep, scratch).select(keep, scratch);
  }

  /// Reads this mask as the starts of runs, and returns the runs that have a row in `keep`.
  public Mask runsMeeting(Mask keep, Scratch scratch) {
    long[] result = scratch.longs(wordCount(count()));
    long notRowZero = ~1L;
    long searching = 0;
    long pending = 0;
    int written = 0;
    for (int word = 0, end = wordCount(rows); word < end; word++) {
      // As in firstOfRuns. A run is missed if its carry is still alive at the next run's start.
      long dropped = ~keep.words[word];
      long begun = words[word] & dropped;
      long sum = dropped + begun + searching;
      long later = words[word] & notRowZero;
      notRowZero = -1;
      long bits = Long.compress(~(sum ^ dropped ^ begun), later);
      int next = written + Long.bitCount(later);
      pending |= bits << written;
      result[written >>> 6] = pending;
      pending = unwritten(pending, bits, written, next);
      written = next;
      searching = (begun | (dropped & ~sum)) >>> 63;
    }
    result[written >>> 6] = pending | (searching ^ 1) << written;
    return new Mask(result, count());
  }

  /// The 64 bits from `row` on. Those past the last row are arbitrary.
  private long bitsFrom(int row) {
    if (rows == 0) {
      return 0;
    }
    int last = words.length - 1;
    return words[Math.min(row >>> 6, last)] >>> row
        | words[Math.min((row >>> 6) + 1, last)] << 1 << ~row;
  }

  public Mask copy() {
    return new Mask(Arrays.copyOf(words, wordCount(rows) + 1), rows);
  }
}
