package dev.galena.ingest.parquet;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/// Reads Parquet's mix of repeated and bit-packed runs, and can stop at any value. The library's
/// decoder resumes only at a multiple of eight.
final class PackedInts {
  /// The bytes that must follow the data in its array.
  static final int SLACK = Long.BYTES;

  private static final int BITS_PER_READ = Long.SIZE - 7;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final byte[] bytes;
  private final int end;
  private final int width;
  private final long mask;
  private int nextRun;
  private int leftInRun;
  private boolean repeats;
  private int repeated;
  private long bit;

  PackedInts(byte[] bytes, int from, int end, int width) {
    this.bytes = bytes;
    this.nextRun = from;
    this.end = end;
    this.width = Objects.checkIndex(width, Integer.SIZE + 1);
    this.mask = (1L << width) - 1;
  }

  /// Passes over the next `count` values if they are all one run of `value`.
  boolean skipRun(int value, int count) {
    enterRun();
    boolean all = repeats && repeated == value && leftInRun >= count;
    leftInRun -= all ? count : 0;
    return all;
  }

  void read(int[] values, int count) {
    for (int from = 0; from < count; ) {
      enterRun();
      int to = from + Math.min(leftInRun, count - from);
      if (repeats) {
        Arrays.fill(values, from, to, repeated);
      } else {
        unpack(values, from, to);
      }
      leftInRun -= to - from;
      from = to;
    }
  }

  private void unpack(int[] values, int from, int to) {
    long at = bit;
    int index = from;
    for (; index < to - 3 && 4 * width <= BITS_PER_READ; index += 4, at += 4L * width) {
      long bits = bitsAt(at);
      values[index] = (int) (bits & mask);
      values[index + 1] = (int) (bits >>> width & mask);
      values[index + 2] = (int) (bits >>> (2 * width) & mask);
      values[index + 3] = (int) (bits >>> (3 * width) & mask);
    }
    for (; index < to; index++, at += width) {
      values[index] = (int) (bitsAt(at) & mask);
    }
    bit = at;
  }

  private long bitsAt(long at) {
    return (long) LONGS.get(bytes, (int) (at >>> 3)) >>> (at & 7);
  }

  private void enterRun() {
    if (width == 0) {
      repeats = true;
      leftInRun = Integer.MAX_VALUE;
    }
    while (leftInRun == 0) {
      if (nextRun >= end) {
        throw new IllegalStateException("a page has too few values");
      }
      long header = 0;
      for (int shift = 0; shift == 0 || bytes[nextRun - 1] < 0; shift += 7) {
        header |= (bytes[nextRun++] & 0x7FL) << shift;
      }
      int length = Objects.checkIndex(Math.toIntExact(header >>> 1), Integer.MAX_VALUE);
      repeats = (header & 1) == 0;
      if (repeats) {
        repeated = (int) ((long) LONGS.get(bytes, nextRun) & mask);
        leftInRun = length;
        nextRun += Math.ceilDiv(width, 8);
      } else {
        // Some writers leave out the padding of the last run.
        long size = Math.clamp(end - nextRun, 0, (long) length * width);
        bit = 8L * nextRun;
        leftInRun = Math.toIntExact(8 * size / width);
        nextRun += (int) size;
      }
    }
  }
}
