package dev.galena.sort;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.galena.column.Scratch;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;

/// A long for each row of a spilled run, stored as its distance above `base` in `width` bytes.
record Lane(SpillFile file, long start, long base, int width) {
  /// The most values that are moved at once.
  static final int CHUNK = 4096;

  /// Gives a lane's values, chunk by chunk and in order.
  @FunctionalInterface
  interface Source {
    void fill(long[] chunk, int from, int length);
  }

  /// Appends `count` values in `min..max` to the file.
  static Lane write(SpillFile file, int count, long min, long max, Source source) {
    int bytes = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(max - min), Byte.SIZE);
    int width = bytes <= 2 ? bytes : bytes <= 4 ? 4 : 8;
    Lane lane = new Lane(file, file.position(), min, width);
    long[] chunk = new long[Math.min(count, CHUNK)];
    for (int from = 0; from < count && width > 0; from += CHUNK) {
      int length = Math.min(CHUNK, count - from);
      source.fill(chunk, from, length);
      lane.append(chunk, length);
    }
    return lane;
  }

  private void append(long[] values, int length) {
    ByteBuffer buffer = file.room(length * width);
    int at = buffer.position();
    switch (width) {
      case 1 -> {
        for (int index = 0; index < length; index++) {
          buffer.put(at + index, (byte) (values[index] - base));
        }
      }
      case 2 -> {
        for (int index = 0; index < length; index++) {
          buffer.putChar(at + index * 2, (char) (values[index] - base));
        }
      }
      case 4 -> {
        for (int index = 0; index < length; index++) {
          buffer.putInt(at + index * 4, (int) (values[index] - base));
        }
      }
      default -> {
        for (int index = 0; index < length; index++) {
          buffer.putLong(at + index * 8, values[index] - base);
        }
      }
    }
    buffer.position(at + length * width);
  }

  long get(int row) {
    MemorySegment bytes = file.contents();
    long at = start + (long) row * width;
    return base
        + switch (width) {
          case 0 -> 0;
          case 1 -> Byte.toUnsignedLong(bytes.get(JAVA_BYTE, at));
          case 2 -> bytes.get(JAVA_CHAR_UNALIGNED, at);
          case 4 -> Integer.toUnsignedLong(bytes.get(JAVA_INT_UNALIGNED, at));
          default -> bytes.get(JAVA_LONG_UNALIGNED, at);
        };
  }

  /// The values at positions that ascend strictly.
  long[] take(int[] positions, int length, Scratch scratch) {
    if (positions[length - 1] - positions[0] == length - 1) {
      return read(positions[0], length, scratch);
    }
    long[] values = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      values[index] = get(positions[index]);
    }
    return values;
  }

  long[] read(int from, int length, Scratch scratch) {
    MemorySegment bytes = file.contents().asSlice(start + (long) from * width);
    long[] values = scratch.longs(length);
    switch (width) {
      case 0 -> Arrays.fill(values, 0, length, base);
      case 1 -> {
        for (int index = 0; index < length; index++) {
          values[index] = base + Byte.toUnsignedLong(bytes.getAtIndex(JAVA_BYTE, index));
        }
      }
      case 2 -> {
        for (int index = 0; index < length; index++) {
          values[index] = base + bytes.getAtIndex(JAVA_CHAR_UNALIGNED, index);
        }
      }
      case 4 -> {
        for (int index = 0; index < length; index++) {
          values[index] =
              base + Integer.toUnsignedLong(bytes.getAtIndex(JAVA_INT_UNALIGNED, index));
        }
      }
      default -> {
        for (int index = 0; index < length; index++) {
          values[index] = base + bytes.getAtIndex(JAVA_LONG_UNALIGNED, index);
        }
      }
    }
    return values;
  }
}
