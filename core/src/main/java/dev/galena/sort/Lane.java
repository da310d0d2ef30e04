package dev.galena.sort;

import dev.galena.column.Scratch;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// A long for each row of a spilled run, stored as its distance above `base` in `width` bytes.
record Lane(SpillFile file, long start, long base, int width) {
  /// The most values that are moved at once.
  static final int CHUNK = 4096;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong STORED_WORD =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  /// Gives a lane's values, chunk by chunk and in order.
  @FunctionalInterface
  interface Source {
    void fill(long[] chunk, int from, int length);
  }

  /// Appends `count` values in `min..max` to the file.
  static Lane write(SpillFile file, int count, long min, long max, Source source) {
    int width = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(max - min), Byte.SIZE);
    Lane lane = new Lane(file, file.position(), min, width);
    long[] chunk = new long[Math.min(count, CHUNK)];
    for (int from = 0; from < count && width > 0; from += CHUNK) {
      int length = Math.min(CHUNK, count - from);
      source.fill(chunk, from, length);
      lane.append(chunk, length);
    }
    return lane;
  }

  /// Stores whole longs, each over the unused end of the one before.
  private void append(long[] values, int length) {
    ByteBuffer buffer = file.room(length * width + Long.BYTES);
    byte[] bytes = buffer.array();
    int at = buffer.arrayOffset() + buffer.position();
    for (int index = 0; index < length; index++, at += width) {
      WORD.set(bytes, at, values[index] - base);
    }
    buffer.position(at - buffer.arrayOffset());
  }

  long get(int row) {
    return base + (file.contents().get(STORED_WORD, start + (long) row * width) & mask());
  }

  private long mask() {
    return width == Long.BYTES ? -1 : (1L << (width * Byte.SIZE)) - 1;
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
    byte[] bytes = scratch.bytes(length * width);
    file.read(start + (long) from * width, bytes, 0, length * width);
    long[] values = scratch.longs(length);
    long mask = mask();
    for (int index = 0, at = 0; index < length; index++, at += width) {
      values[index] = base + ((long) WORD.get(bytes, at) & mask);
    }
    return values;
  }
}
