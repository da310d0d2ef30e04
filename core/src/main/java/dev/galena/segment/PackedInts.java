package dev.galena.segment;

import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.lang.foreign.MemorySegment;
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

  long get(int index) {
    long entry = entry(index);
    long layout = file.get(Format.LONG, entry + LAYOUT);
    return file.get(Format.LONG, entry + MIN) + offset(layout, index) * divisor;
  }

  /// The values of a range, or only those in `keep`.
  long[] longs(int from, int length, @Nullable Mask keep, Scratch scratch) {
    if (keep == null) {
      return longs(from, length, scratch);
    }
    return isFew(keep)
        ? pickLongs(from, keep.positions(scratch), keep.count(), scratch)
        : Gather.select(longs(from, length, scratch), keep, scratch);
  }

  /// The same for values that fit an int.
  int[] ints(int from, int length, @Nullable Mask keep, Scratch scratch) {
    if (keep == null) {
      return ints(from, length, scratch);
    }
    return isFew(keep)
        ? pickInts(from, keep.positions(scratch), keep.count(), scratch)
        : Gather.select(ints(from, length, scratch), keep, scratch);
  }

  /// The index of the first value that is at least `target`, or `count()`. The values must ascend.
  int firstAtLeast(long target) {
    if (target > max) {
      return count;
    }
    int first = 0;
    for (int blocks = Math.ceilDiv(count, BLOCK_SIZE); blocks > 1; blocks -= blocks >>> 1) {
      int middle = first + (blocks >>> 1 << BLOCK_SHIFT);
      first = file.get(Format.LONG, entry(middle - 1) + MAX) < target ? middle : first;
    }
    long layout = file.get(Format.LONG, entry(first) + LAYOUT);
    long wanted = target - file.get(Format.LONG, entry(first) + MIN);
    for (int left = Math.min(BLOCK_SIZE, count - first); left > 1; left -= left >>> 1) {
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
    for (int done = 0, end; done < length; done = end) {
      int index = from + done;
      end = Math.min(length, done + leftInBlock(index));
      long layout = file.get(Format.LONG, entry(index) + LAYOUT);
      int base = (int) file.get(Format.LONG, entry(index) + MIN);
      if (width(layout) <= Unpacker.MAX_INT_WIDTH) {
        Unpacker.unpack(
            file, bit(layout, index), width(layout), base, (int) divisor, values, done, end);
      } else {
        for (int at = done; at < end; at++) {
          values[at] = (int) get(from + at);
        }
      }
    }
    return values;
  }

  private long[] pickLongs(int from, int[] positions, int length, Scratch scratch) {
    long[] values = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      values[index] = get(from + positions[index]);
    }
    return values;
  }

  private int[] pickInts(int from, int[] positions, int length, Scratch scratch) {
    int[] values = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      values[index] = (int) get(from + positions[index]);
    }
    return values;
  }

  private long offset(long layout, int index) {
    long bit = bit(layout, index);
    return (file.get(Format.LONG, bit >>> 3) >>> (bit & 7)) & Unpacker.lowBits(width(layout));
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
