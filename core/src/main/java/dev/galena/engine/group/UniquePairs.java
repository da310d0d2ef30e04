package dev.galena.engine.group;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The distinct pairs of one partition of some [PairLog]s.
public final class UniquePairs {
  /// A pair's position plus one, or 0 if free.
  private int[] slots = {};

  private int shift;
  private long[] keys = {};
  private int[] groups = {};
  private int size;

  /// Forgets all pairs, and makes room for `pairs` more.
  public void restart(long pairs) {
    int capacity = 2;
    while (capacity < 3 * pairs) {
      capacity = Capacity.doubled(capacity);
    }
    if (capacity > slots.length) {
      slots = new int[capacity];
      keys = new long[capacity / 3 + 1];
      groups = new int[keys.length];
    } else {
      Arrays.fill(slots, 0, capacity, 0);
    }
    shift = Long.numberOfLeadingZeros(capacity - 1);
    size = 0;
  }

  void add(long[] newKeys, int[] newGroups, int @Nullable [] renumbered, int from, int to) {
    int lastSlot = (int) (-1L >>> shift);
    for (int pair = from; pair < to; pair++) {
      long key = newKeys[pair];
      int group = renumbered == null ? newGroups[pair] : renumbered[newGroups[pair]];
      int slot = (int) (PairLog.hash(key, group) >>> shift);
      // The pair is first written where a new one goes, so that a free slot leads to a match too.
      // The usual cases, new and repeated, then share one path with no branch between them.
      keys[size] = key;
      groups[size] = group;
      while (true) {
        int free = (slots[slot] - 1) >> 31;
        int held = (slots[slot] - 1) + ((size + 1) & free);
        if (((keys[held] ^ key) | (groups[held] ^ group)) == 0) {
          slots[slot] = held + 1;
          size -= free;
          break;
        }
        slot = (slot + 1) & lastSlot;
      }
    }
  }

  public int size() {
    return size;
  }

  public long[] keys() {
    return keys;
  }

  public int[] groups() {
    return groups;
  }
}
