package dev.galena.segment;

import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/// A stored set of rows, such as those that start a run or hold a value.
sealed interface RowSet {
  /// A set is stored as a list when less than one row in this many is in it.
  int LIST_RATIO = 128;

  static void write(Mask set, Output description, Output data) {
    boolean listed = set.count() < set.rows() / LIST_RATIO;
    description.putByte(listed ? 1 : 0);
    description.putInt(set.rows());
    description.putInt(set.count());
    description.putInt(data.size());
    if (listed) {
      Listed.write(set, data);
    } else {
      Bitmap.write(set, data);
    }
  }

  static RowSet open(ByteBuffer description, Part part) {
    boolean listed = description.get() != 0;
    int rows = description.getInt();
    int count = description.getInt();
    long start = part.start() + description.getInt();
    return listed
        ? new Listed(part.file(), rows, count, start)
        : new Bitmap(part.file(), rows, count, start, start + Bitmap.rankBytes(rows));
  }

  /// The number of rows, in the set or not.
  int rows();

  int count();

  /// The number of members before `row`, which may be `rows()`.
  int rank(int row);

  /// The member that has `rank` members before it.
  int member(int rank);

  /// The bits of a range of rows, as the words of a [Mask].
  long[] words(int from, int length, Scratch scratch);

  /// A bit for each row, and the rank of each group of rows.
  record Bitmap(MemorySegment file, int rows, int count, long ranks, long bits) implements RowSet {
    private static final int GROUP_WORDS = 8;
    private static final int GROUP_ROWS = GROUP_WORDS * Long.SIZE;
    private static final int GUESS_RADIUS = 8;

    private static int groups(int rows) {
      return rows / GROUP_ROWS + 1;
    }

    private static long rankBytes(int rows) {
      return (long) groups(rows) * Integer.BYTES;
    }

    private static void write(Mask set, Output data) {
      for (int group = 0; group < groups(set.rows()); group++) {
        int row = group * GROUP_ROWS;
        data.putInt(row < set.rows() ? set.rank(row) : set.count());
      }
      data.putLongs(set.words(), Mask.wordCount(set.rows()));
      data.putLong(0);
    }

    @Override
    public int rank(int row) {
      int group = row / GROUP_ROWS;
      int rank = rankOfGroup(group) + Long.bitCount(word(row >>> 6) & ((1L << row) - 1));
      for (int word = group * GROUP_WORDS; word < row >>> 6; word++) {
        rank += Long.bitCount(word(word));
      }
      return rank;
    }

    @Override
    public int member(int rank) {
      // Where even spacing would put it is most often near enough, and saves cache misses.
      int guess = (int) ((long) rank * groups(rows) / count);
      int low = Math.max(0, guess - GUESS_RADIUS);
      int high = Math.min(groups(rows) - 1, guess + GUESS_RADIUS);
      int group = rankOfGroup(low) <= rank ? low : 0;
      int end = rankOfGroup(high) <= rank ? groups(rows) : high;
      for (int left = end - group; left > 1; left -= left >>> 1) {
        int middle = group + (left >>> 1);
        group = rankOfGroup(middle) <= rank ? middle : group;
      }
      int word = group * GROUP_WORDS;
      int skipped = rank - rankOfGroup(group);
      for (; skipped >= Long.bitCount(word(word)); word++) {
        skipped -= Long.bitCount(word(word));
      }
      return word * Long.SIZE + Long.numberOfTrailingZeros(Long.expand(1L << skipped, word(word)));
    }

    @Override
    public long[] words(int from, int length, Scratch scratch) {
      int wordCount = Mask.wordCount(length);
      long[] words = scratch.longs(wordCount);
      Unpacker.shiftedWords(file, bits + (from >>> 6) * 8L, from & 63, words, wordCount);
      return words;
    }

    private int rankOfGroup(int group) {
      return file.get(Format.INT, ranks + (long) group * Integer.BYTES);
    }

    private long word(int index) {
      return file.get(Format.LONG, bits + (long) index * Long.BYTES);
    }
  }

  /// The members in ascending order, followed by `rows`.
  record Listed(MemorySegment file, int rows, int count, long start) implements RowSet {
    private static void write(Mask set, Output data) {
      int[] members = set.positions(Scratch.HEAP);
      for (int rank = 0; rank <= set.count(); rank++) {
        data.putInt(members[rank]);
      }
    }

    @Override
    public int rank(int row) {
      int rank = 0;
      for (int left = count + 1; left > 1; left -= left >>> 1) {
        int middle = rank + (left >>> 1);
        rank = member(middle - 1) < row ? middle : rank;
      }
      return rank;
    }

    @Override
    public int member(int rank) {
      return file.get(Format.INT, start + (long) rank * Integer.BYTES);
    }

    @Override
    public long[] words(int from, int length, Scratch scratch) {
      long[] words = Mask.clearWords(length, scratch);
      for (int rank = rank(from); member(rank) - from < length; rank++) {
        int row = member(rank) - from;
        words[row >>> 6] |= 1L << row;
      }
      return words;
    }
  }
}
