package dev.galena.engine.group;

import dev.galena.column.Scratch;
import java.util.Arrays;

/// Numbers distinct longs from 1, in order of arrival.
final class LongTable {
  private static final int FIRST_SLOTS = 256;

  /// Below this size the table is kept nearly empty, so that the first probe nearly always decides.
  private static final int CACHED_SLOTS = 1 << 14;

  /// A key and then its number, which is 0 in a free slot.
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int shift = Long.numberOfLeadingZeros(FIRST_SLOTS - 1);
  private long[] keys = new long[FIRST_SLOTS];
  private int size;

  int size() {
    return size;
  }

  /// Key `n` is at index `n - 1`. Adding keys leaves the array's used part as it is.
  long[] keys() {
    return keys;
  }

  /// Writes each key's number. A new key gets the next one if `add`, and 0 otherwise.
  void number(long[] input, int length, boolean add, int[] numbers, Scratch scratch) {
    int[] missed = scratch.ints(length);
    int misses = probeOnce(input, length, numbers, missed);
    for (int miss = 0; miss < misses; miss++) {
      numbers[missed[miss]] = probe(input[missed[miss]], add);
    }
  }

  /// Has no branch that depends on the table, so that the cache misses of many keys overlap.
  private int probeOnce(long[] input, int length, int[] numbers, int[] missed) {
    long[] table = slots;
    int misses = 0;
    for (int index = 0; index < length; index++) {
      int slot = home(input[index]);
      long number = table[slot + 1];
      long difference = table[slot] ^ input[index];
      numbers[index] = (int) number;
      missed[misses] = index;
      misses += (int) ((difference | -difference | (number - 1)) >>> 63);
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
      size = 0;
    }
  }
}
