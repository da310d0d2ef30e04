package dev.galena.segment;

import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// Reads integers that [Packer] wrote: blocks of bit-packed offsets from each block's minimum.
final class PackedInts {
  static final int BLOCK_SHIFT = 10;
  static final int BLOCK_SIZE = 1 << BLOCK_SHIFT;

  // A block's entry in the directory.
  static final int MIN = 0;
  static final int LAYOUT = 8;
  static final int MAX = 16;
  static final int ENTRY_BYTES = 24;

  /// Single reads beat decoding a range when less than one value in this many is wanted.
  private static final int POINT_READ_RATIO = 16;

  private static final int LEAST_TOUCHED = 8;
  private static final int GUESS_RADIUS = 31;

  private final MemorySegment file;
  private final long partBit;
  private final int count;
  private final long directory;
  private final long divisor;
  private final long min;
  private final long max;

  PackedInts(ByteBuffer description, Part part) {
    file = part.file();
    partBit = part.start() * 8;
    count = description.getInt();
    directory = part.start() + description.getInt();
    divisor = description.getLong();
    min = description.getLong();
    max = description.getLong();
  }

  int count() {
    return count;
  }

  /// The least and the greatest value. It reads only the footer.
  long[] ends() {
    return new long[] {min, max};
  }

  /// Whether every value has at most so many bits beside its sign.
  boolean fitIn(int bits) {
    return min >= -(1L << bits) && max < 1L << bits;
  }

  /// The least and the greatest value of the blocks that hold a range, which is not empty.
  long[] ends(int from, int length) {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (long entry = entry(from), last = entry(from + length - 1);
        entry <= last;
        entry += ENTRY_BYTES) {
      least = Math.min(least, file.get(Format.LONG, entry + MIN));
      greatest = Math.max(greatest, file.get(Format.LONG, entry + MAX));
    }
    return new long[] {least, greatest};
  }

  /// The values of a range, or only those in `keep`.
  long[] longs(int from, int length, @Nullable Mask keep, Scratch scratch) {
    if (keep == null) {
      return longs(from, length, scratch);
    }
    return isFew(keep)
        ? pick(from, keep, scratch)
        : Gather.select(longs(from, length, scratch), keep, scratch);
  }

  /// The same for values that fit an int.
  int[] ints(int from, int length, @Nullable Mask keep, Scratch scratch) {
    if (keep == null) {
      return ints(from, length, scratch);
    }
    return isFew(keep)
        ? new Longs(pick(from, keep, scratch), keep.count()).toInts(scratch)
        : Gather.select(ints(from, length, scratch), keep, scratch);
  }

  /// The index of the first value that is at least `target`, or `count()`. The values must be ints
  /// that ascend.
  int firstAtLeast(int target) {
    if (target <= min || target > max) {
      return target > max ? count : 0;
    }
    int first = 0;
    for (int blocks = Math.ceilDiv(count, BLOCK_SIZE); blocks > 1; blocks -= blocks >>> 1) {
      int middle = first + (blocks >>> 1 << BLOCK_SHIFT);
      first = file.get(Format.LONG, entry(middle - 1) + MAX) < target ? middle : first;
    }
    return first + countBelow(entry(first), Math.min(BLOCK_SIZE, count - first), target);
  }

  /// The number of a block's values that are below `target`, which its last value is not.
  private int countBelow(long entry, int length, int target) {
    long layout = file.get(Format.LONG, entry + LAYOUT);
    long base = file.get(Format.LONG, entry + MIN);
    long wanted = Math.max(0, target - base);
    // Where even spacing would put it is most often near enough, and saves cache misses.
    int guess = (int) (wanted * length / (file.get(Format.LONG, entry + MAX) - base + 1));
    int low = Math.max(0, guess - GUESS_RADIUS);
    int high = Math.min(length - 1, guess + GUESS_RADIUS);
    int first = offset(layout, low) * divisor < wanted ? low : 0;
    int last = offset(layout, high) * divisor < wanted ? length - 1 : high;
    for (int left = last - first + 1; left > 1; left -= left >>> 1) {
      int middle = first + (left >>> 1);
      first = offset(layout, middle - 1) * divisor < wanted ? middle : first;
    }
    return first;
  }

  private static boolean isFew(Mask keep) {
    return keep.count() <= keep.rows() / POINT_READ_RATIO;
  }

  private long[] longs(int from, int length, Scratch scratch) {
    long[] values = scratch.longs(length);
    values[0] = touch(from, length);
    for (int done = 0, end; done < length; done = end) {
      int index = from + done;
      end = Math.min(length, done + leftInBlock(index));
      long layout = file.get(Format.LONG, entry(index) + LAYOUT);
      long base = file.get(Format.LONG, entry(index) + MIN);
      Unpacker.unpack(file, bit(layout, index), width(layout), base, divisor, values, done, end);
    }
    return values;
  }

  private int[] ints(int from, int length, Scratch scratch) {
    int[] values = scratch.ints(length);
    values[0] = touch(from, length);
    for (int done = 0, end; done < length; done = end) {
      int index = from + done;
      end = Math.min(length, done + leftInBlock(index));
      long layout = file.get(Format.LONG, entry(index) + LAYOUT);
      int base = (int) file.get(Format.LONG, entry(index) + MIN);

      Unpacker.unpack(
          file, bit(layout, index), width(layout), base, (int) divisor, values, done, end);
    }
    return values;
  }

  /// Reads a byte of each cache line of a range, in a loop so short that many misses overlap. The
  /// caller stores the result, which keeps the reads from being optimised away.
  private int touch(int from, int length) {
    int last = from + length - 1;
    int sum = 0;
    if (length > 0) {
      long start = bit(file.get(Format.LONG, entry(from) + LAYOUT), from) >>> 3;
      long end = bit(file.get(Format.LONG, entry(last) + LAYOUT), last) >>> 3;
      for (int line = 0, lines = (int) ((end - start) >> 6); line <= lines; line++) {
        sum += file.get(ValueLayout.JAVA_BYTE, start + line * 64L);
      }
    }
    return sum;
  }

  /// The same for some positions of a range. It takes the blocks to be equally wide, as most are.
  private int touch(int from, int length, int[] positions, int count) {
    int last = from + length - 1;
    int sum = 0;
    if (count > LEAST_TOUCHED) {
      long start = bit(file.get(Format.LONG, entry(from) + LAYOUT), from);
      long width = (bit(file.get(Format.LONG, entry(last) + LAYOUT), last) - start) / (length - 1);
      for (int index = 0; index < count; index++) {
        sum += file.get(ValueLayout.JAVA_BYTE, (start + positions[index] * width) >>> 3);
      }
    }
    return sum;
  }

  private long[] pick(int from, Mask keep, Scratch scratch) {
    int[] positions = keep.positions(scratch);
    long[] values = scratch.longs(keep.count());
    values[0] = touch(from, keep.rows(), positions, keep.count());
    for (int done = 0; done < keep.count(); ) {
      done = pickInBlock(from, positions, done, keep.rows(), values);
    }
    return values;
  }

  /// Reads the positions from `first` on that lie in one block, and returns where they end.
  private int pickInBlock(int from, int[] positions, int first, int length, long[] values) {
    int index = from + positions[first];
    int end = Math.min(length, positions[first] + leftInBlock(index));
    long layout = file.get(Format.LONG, entry(index) + LAYOUT);
    long base = file.get(Format.LONG, entry(index) + MIN);
    int width = width(layout);

    long origin = bit(layout, index) - (long) positions[first] * width;
    int at = first;
    for (; positions[at] < end; at++) {
      values[at] =
          base + Unpacker.get(file, origin + (long) positions[at] * width, width) * divisor;
    }
    return at;
  }

  private long offset(long layout, int index) {
    return Unpacker.get(file, bit(layout, index), width(layout));
  }

  private long entry(int index) {
    return directory + (long) (index >>> BLOCK_SHIFT) * ENTRY_BYTES;
  }

  private long bit(long layout, int index) {
    return partBit + (layout >>> 8) * 8 + (long) (index & (BLOCK_SIZE - 1)) * width(layout);
  }

  private static int width(long layout) {
    return (int) layout & 0xFF;
  }

  private static int leftInBlock(int index) {
    return BLOCK_SIZE - (index & (BLOCK_SIZE - 1));
  }
}
