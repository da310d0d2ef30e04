package dev.galena.engine.group;

import com.google.common.math.LongMath;
import dev.galena.column.Scratch;
import java.util.Arrays;

/// Numbers distinct longs from 1, in order of arrival. It is a plain array while they lie close
/// together, as ids, codes and dates do, and else a hash table.
final class LongTable {
  private static final int FIRST_SLOTS = 256;

  /// Below this size the table is kept nearly empty, so that the first probe nearly always decides.
  private static final int CACHED_SLOTS = 1 << 14;

  private static final int FREE_CELLS = 1 << 16;

  /// An array with so many cells for each key is no larger than the hash table.
  private static final int CELLS_PER_KEY = 12;

  /// A small array may be emptier, as it saves more time than its memory is worth.
  private static final int CHEAP_CELLS_PER_KEY = 128;

  private static final int MOST_CHEAP_CELLS = 1 << 19;
  private static final int MOST_CELLS = 1 << 28;

  /// The number of the key `base + index`, or 0. The last cell stays 0 and stands for all others.
  private int[] cells = new int[1];

  private long base;

  /// A key and then its number, which is 0 in a free slot. It is empty while the array is used.
  private long[] slots = {};

  private int shift;
  private long[] keys = new long[FIRST_SLOTS];
  private int size;

  int size() {
    return size;
  }

  long bytes() {
    return 8L * (slots.length + keys.length) + 4L * cells.length;
  }

  boolean isHashed() {
    return slots.length > 0;
  }

  /// Key `n` is at index `n - 1`. Adding keys leaves the array's used part as it is.
  long[] keys() {
    return keys;
  }

  /// Writes each key's number. A new key gets the next one if `add`, and 0 otherwise.
  void number(long[] input, int length, boolean add, int[] numbers, Scratch scratch) {
    if (slots.length == 0) {
      if (lookUp(input, length, numbers) || !add) {
        return;
      }
      if (makeRoom(input, length)) {
        addToCells(input, length, numbers);
        return;
      }
    }
    int[] missed = scratch.ints(length);
    int misses = probeOnce(input, length, add, numbers, missed);
    int before = slots.length;
    for (int miss = 0; miss < misses; miss++) {
      numbers[missed[miss]] = probe(input[missed[miss]], add);
    }
    if (slots.length > before) {
      // Keys that arrive in no order fill their range only with time.
      fitCells(Long.MAX_VALUE, Long.MIN_VALUE, size / 2);
    }
  }

  /// Returns whether every key was known.
  private boolean lookUp(long[] input, int length, int[] numbers) {
    int[] table = cells;
    long first = base;
    long spare = table.length - 1L;
    int unknown = 0;
    for (int index = 0; index < length; index++) {
      long offset = input[index] - first;
      int number = table[(int) (Long.compareUnsigned(offset, spare) < 0 ? offset : spare)];
      numbers[index] = number;
      unknown |= number - 1;
    }
    return unknown >= 0;
  }

  /// Makes the array hold these keys too, or else changes to hashing and returns false.
  private boolean makeRoom(long[] input, int length) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int index = 0; index < length; index++) {
      low = Math.min(low, input[index]);
      high = Math.max(high, input[index]);
    }
    if (size + length >= keys.length) {
      keys = Arrays.copyOf(keys, Math.max(size + length + 1, Capacity.doubled(size)));
    }
    if ((low >= base && Long.compareUnsigned(high - base, cells.length - 1) < 0)
        || fitCells(low, high, size + length)) {
      return true;
    }
    cells = new int[1];
    slots = new long[2 * FIRST_SLOTS];
    shift = Long.numberOfLeadingZeros(FIRST_SLOTS - 1);
    int known = size;
    size = 0;
    for (int index = 0; index < known; index++) {
      probe(keys[index], true);
    }
    return false;
  }

  /// Makes an array for the known keys and those from `lowest` to `highest`, if it is small enough
  /// for `expected` keys. It has room to grow, or rising keys would rebuild it for every batch.
  private boolean fitCells(long lowest, long highest, int expected) {
    long low = lowest;
    long high = highest;
    for (int index = 0; index < size; index++) {
      low = Math.min(low, keys[index]);
      high = Math.max(high, keys[index]);
    }
    long cheap = Math.clamp((long) expected * CHEAP_CELLS_PER_KEY, FREE_CELLS, MOST_CHEAP_CELLS);
    long allowed = Math.clamp((long) expected * CELLS_PER_KEY, cheap, MOST_CELLS);
    if (Long.compareUnsigned(high - low, allowed) >= 0) {
      return false;
    }
    long room = (high - low) / 2 + 1;
    base = low >= base && cells.length > 1 ? low : LongMath.saturatedSubtract(low, room);
    cells = new int[(int) (LongMath.saturatedAdd(high, room) - base) + 2];
    slots = new long[0];
    for (int index = 0; index < size; index++) {
      cells[(int) (keys[index] - base)] = index + 1;
    }
    return true;
  }

  /// Has no branch, as new and known keys may come in any pattern.
  private void addToCells(long[] input, int length, int[] numbers) {
    int[] table = cells;
    int next = size;
    for (int index = 0; index < length; index++) {
      int cell = (int) (input[index] - base);
      int isNew = (table[cell] - 1) >> 31;
      int number = table[cell] | ((next + 1) & isNew);
      table[cell] = number;
      numbers[index] = number;
      keys[next] = input[index];
      next -= isNew;
    }
    size = next;
  }

  /// Has no branch that depends on the table, so that the cache misses of many keys overlap.
  private int probeOnce(long[] input, int length, boolean add, int[] numbers, int[] missed) {
    long[] table = slots;
    long addsToFree = add ? -1 : 0;
    int misses = 0;
    for (int index = 0; index < length; index++) {
      int slot = home(input[index]);
      long number = table[slot + 1];
      long difference = table[slot] ^ input[index];
      numbers[index] = (int) number;
      missed[misses] = index;
      long taken = (difference | -difference) & -number;
      misses += (int) ((taken | ((number - 1) & addsToFree)) >>> 63);
    }
    return misses;
  }

  private int probe(long key, boolean add) {
    int slot = home(key);
    for (; slots[slot + 1] != 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] == key) {
        return (int) slots[slot + 1];
      }
    }
    if (!add) {
      return 0;
    }
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, size * 2);
    }
    keys[size++] = key;
    slots[slot] = key;
    slots[slot + 1] = size;
    int capacity = slots.length / 2;
    if (size > (capacity < CACHED_SLOTS ? capacity / 8 : capacity / 2)) {
      grow();
    }
    return size;
  }

  private int home(long key) {
    return (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> shift) << 1;
  }

  /// Walks the old slots in order, which fills the new ones in order too.
  private void grow() {
    long[] old = slots;
    slots = new long[Capacity.doubled(old.length)];
    shift--;
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int slot = home(old[from]);
        while (slots[slot + 1] != 0) {
          slot = (slot + 2) & (slots.length - 1);
        }
        slots[slot] = old[from];
        slots[slot + 1] = old[from + 1];
      }
    }
  }

  void clear() {
    if (size > 0) {
      Arrays.fill(slots, 0);
      Arrays.fill(cells, 0);
      size = 0;
    }
  }
}
