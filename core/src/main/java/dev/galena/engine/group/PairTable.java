package dev.galena.engine.group;

import dev.galena.column.Compares;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Numbers distinct pairs of small numbers from 0, in order of arrival. It is a plain array while
/// the product of their ranges is small beside the rows that it has numbered, and else a hash
/// table.
final class PairTable {
  private static final int FREE_CELLS = 1 << 17;
  private static final int CELLS_PER_ROW = 64;
  private static final int MOST_CELLS = 1 << 23;

  private long rows;
  private int[] firsts = new int[64];
  private int[] seconds = new int[64];
  private int size;

  /// A pair's number plus one, at `second << shift | first`.
  private int[] cells = {};

  private int shift;
  private @Nullable LongTable hashed;

  static long[] pack(int[] firsts, int[] seconds, int length, Scratch scratch) {
    long[] packed = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      packed[index] = (long) seconds[index] << 32 | Integer.toUnsignedLong(firsts[index]);
    }
    return packed;
  }

  int size() {
    return size;
  }

  long bytes() {
    return 8L * firsts.length + 4L * cells.length + (hashed == null ? 0 : hashed.bytes());
  }

  int[] firsts() {
    return firsts;
  }

  int[] seconds() {
    return seconds;
  }

  /// Numbers pairs whose parts lie below `firstRange` and `secondRange`.
  int[] add(
      int[] first, int firstRange, int[] second, int secondRange, int length, Scratch scratch) {
    if (size + length >= firsts.length) {
      firsts = Arrays.copyOf(firsts, Math.max(size + length + 1, Capacity.doubled(size)));
      seconds = Arrays.copyOf(seconds, firsts.length);
    }
    rows += length;
    if (firstRange > 1 << shift || (long) secondRange << shift > cells.length) {
      reshape(firstRange, secondRange, scratch);
    }
    if (hashed == null) {
      int[] places = places(first, second, length, scratch);
      int[] numbers = Gather.take(cells, places, length, scratch);
      if (!Gather.lower(numbers, length, 1, 1)) {
        addUnknown(places, length, numbers, scratch);
      }
      return numbers;
    }
    int[] numbers = scratch.ints(length);
    hashed.number(pack(first, second, length, scratch), length, true, numbers, scratch);
    long[] keys = hashed.keys();
    for (; size < hashed.size(); size++) {
      firsts[size] = (int) keys[size];
      seconds[size] = (int) (keys[size] >>> 32);
    }
    Gather.lower(numbers, length, 1, 0);
    return numbers;
  }

  private int[] places(int[] first, int[] second, int length, Scratch scratch) {
    int[] places = scratch.ints(length);
    int bits = shift;
    for (int index = 0; index < length; index++) {
      places[index] = second[index] << bits | first[index];
    }
    return places;
  }

  /// Has no branch: where the entity is a key, whether a pair is new is a coin toss.
  private void addUnknown(int[] places, int length, int[] numbers, Scratch scratch) {
    Mask unknown = Compares.between(numbers, length, -1, -1, scratch);
    int[] indexes = unknown.positions(scratch);
    int[] table = cells;
    int next = size;
    for (int at = 0, count = unknown.count(); at < count; at++) {
      int place = places[indexes[at]];
      int isNew = (table[place] - 1) >> 31;
      int stored = table[place] | ((next + 1) & isNew);
      table[place] = stored;
      numbers[indexes[at]] = stored - 1;
      firsts[next] = place & ((1 << shift) - 1);
      seconds[next] = place >>> shift;
      next -= isNew;
    }
    size = next;
  }

  /// Each pair's number, or [Numbering#ABSENT]. Its parts may be absent too.
  int[] find(int[] first, int[] second, int length, Scratch scratch) {
    int[] numbers = scratch.ints(length);
    if (hashed != null) {
      hashed.number(pack(first, second, length, scratch), length, false, numbers, scratch);
    } else if (size == 0) {
      Arrays.fill(numbers, 0, length, 0);
    } else {
      int lastFirst = (1 << shift) - 1;
      int lastSecond = (cells.length >>> shift) - 1;
      for (int index = 0; index < length; index++) {
        int a = first[index];
        int b = second[index];
        int inside = ~(a | b | (lastFirst - a) | (lastSecond - b)) >> 31;
        numbers[index] = cells[(b << shift | a) & inside] & inside;
      }
    }
    Gather.lower(numbers, length, 1, 0);
    return numbers;
  }

  private void reshape(int firstRange, int secondRange, Scratch scratch) {
    shift = Math.max(shift, Integer.SIZE - Integer.numberOfLeadingZeros(firstRange - 1));
    long needed = (long) secondRange << shift;
    long allowed = Math.clamp(rows * CELLS_PER_ROW, FREE_CELLS, MOST_CELLS);
    // Going back to an array needs room to spare, or growing ranges would swap the two forms often.
    if (needed <= (hashed == null ? allowed : allowed / 2)) {
      hashed = null;
      cells = new int[(int) Math.min(allowed, (secondRange + secondRange / 4L) << shift)];
      for (int pair = 0; pair < size; pair++) {
        cells[seconds[pair] << shift | firsts[pair]] = pair + 1;
      }
    } else if (hashed == null) {
      cells = new int[0];
      hashed = new LongTable();
      hashed.number(pack(firsts, seconds, size, scratch), size, true, scratch.ints(size), scratch);
    }
  }

  void clear() {
    if (hashed != null) {
      hashed.clear();
    } else if (size > cells.length / 16) {
      Arrays.fill(cells, 0);
    } else {
      for (int pair = 0; pair < size; pair++) {
        cells[seconds[pair] << shift | firsts[pair]] = 0;
      }
    }
    size = 0;
  }
}
