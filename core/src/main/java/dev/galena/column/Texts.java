package dev.galena.column;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/// UTF-8 strings, end to end. Row `i` is the bytes from `offsets[i]` up to `offsets[i + 1]`.
public record Texts(byte[] bytes, int[] offsets, int rows) implements Flat {
  /// The most bytes in one vector.
  public static final int MAX_BYTES = Integer.MAX_VALUE - 1024;

  /// More bytes than this are taken to be out of the CPU's cache.
  private static final int CACHED_BYTES = 1 << 19;

  private static final int FETCH_ROWS = 128;

  /// Returns `length` as an int, or refuses it if no vector can hold that many bytes.
  public static int checkedLength(long length) {
    if (length > MAX_BYTES) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "A column holds more than 2 GB of text at once.");
    }
    return (int) length;
  }

  public int length(int row) {
    return offsets[row + 1] - offsets[row];
  }

  public String get(int row) {
    return new String(bytes, offsets[row], length(row), StandardCharsets.UTF_8);
  }

  /// Compares by code point, which is the order of the bytes.
  public int compare(int row, Texts other, int otherRow) {
    return Arrays.compareUnsigned(
        bytes,
        offsets[row],
        offsets[row + 1],
        other.bytes,
        other.offsets[otherRow],
        other.offsets[otherRow + 1]);
  }

  @Override
  public Texts take(int[] positions, int length, Scratch scratch) {
    int[] starts = scratch.ints(length);
    int[] ends = scratch.ints(length + 1);
    long total = 0;
    ends[0] = 0;
    for (int index = 0; index < length; index++) {
      int row = positions[index];
      starts[index] = offsets[row];
      total += length(row);
      ends[index + 1] = (int) total;
    }
    byte[] taken = scratch.bytes(checkedLength(total));
    for (int from = 0; from < length; from += FETCH_ROWS) {
      int to = Math.min(length, from + FETCH_ROWS);
      if (bytes.length > CACHED_BYTES) {
        fetch(starts, ends, from, to, taken);
      }
      for (int index = from; index < to; index++) {
        System.arraycopy(bytes, starts[index], taken, ends[index], ends[index + 1] - ends[index]);
      }
    }
    return new Texts(taken, ends, length);
  }

  /// Reads both ends of some texts. Here their cache misses overlap; in copies of varied lengths
  /// they would come one by one. The store only keeps the compiler from dropping the reads.
  private void fetch(int[] starts, int[] ends, int from, int to, byte[] taken) {
    int last = bytes.length - 1;
    int seen = 0;
    for (int index = from; index < to; index++) {
      int end = starts[index] + ends[index + 1] - ends[index];
      seen += bytes[Math.min(starts[index], last)] + bytes[Math.min(end, last)];
    }
    taken[ends[from]] = (byte) seen;
  }
}
