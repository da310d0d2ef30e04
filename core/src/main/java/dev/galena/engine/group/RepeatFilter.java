package dev.galena.engine.group;

import dev.galena.column.Mask;

/// Drops most repeats among pairs of a key and a group, in a fixed memory. It may forget a pair,
/// and never drops one that it has not seen.
final class RepeatFilter {
  private static final int MOST_BITS_LOG = 26;
  private static final int RECENT_SLOTS_LOG = 14;

  /// While keys are small: a bit for each pair, at `group << keyBits | key`.
  private long[] seen = {};

  private int keyBits;
  private int groupBits;

  /// Otherwise: by hash, the last key and its group plus one.
  private long[] recent = {};

  long bytes() {
    return 8L * (seen.length + recent.length);
  }

  /// Appends the pairs that seem new to the outputs from `at` on, and returns where they end.
  int keepNew(
      long[] keys,
      int[] groups,
      int groupCount,
      int length,
      long[] newKeys,
      int[] newGroups,
      int at) {
    int neededKeyBits =
        Math.max(keyBits, Long.SIZE - Long.numberOfLeadingZeros(union(keys, length)));
    int neededGroupBits =
        Math.max(groupBits, Integer.SIZE - Integer.numberOfLeadingZeros(groupCount - 1));
    if (seen.length == 0 || neededKeyBits > keyBits || neededGroupBits > groupBits) {
      keyBits = neededKeyBits;
      groupBits = neededGroupBits;
      if (keyBits + groupBits <= MOST_BITS_LOG) {
        seen = new long[Mask.wordCount(1 << (keyBits + groupBits))];
      } else if (recent.length == 0) {
        seen = new long[0];
        recent = new long[2 << RECENT_SLOTS_LOG];
      }
    }
    return recent.length == 0
        ? keepUnseen(keys, groups, length, newKeys, newGroups, at)
        : keepNotRecent(keys, groups, length, newKeys, newGroups, at);
  }

  private static long union(long[] keys, int length) {
    long bits = 0;
    for (int index = 0; index < length; index++) {
      bits |= keys[index];
    }
    return bits;
  }

  private int keepUnseen(
      long[] keys, int[] groups, int length, long[] newKeys, int[] newGroups, int at) {
    long[] words = seen;
    int end = at;
    for (int index = 0; index < length; index++) {
      int bit = groups[index] << keyBits | (int) keys[index];
      long word = words[bit >>> 6];
      words[bit >>> 6] = word | 1L << bit;
      newKeys[end] = keys[index];
      newGroups[end] = groups[index];
      end += (int) (~word >>> bit) & 1;
    }
    return end;
  }

  private int keepNotRecent(
      long[] keys, int[] groups, int length, long[] newKeys, int[] newGroups, int at) {
    long[] slots = recent;
    int end = at;
    for (int index = 0; index < length; index++) {
      long key = keys[index];
      int group = groups[index];
      int slot = (int) (PairLog.hash(key, group) >>> -RECENT_SLOTS_LOG) * 2;
      long difference = (slots[slot] ^ key) | (slots[slot + 1] ^ (group + 1L));
      slots[slot] = key;
      slots[slot + 1] = group + 1L;
      newKeys[end] = key;
      newGroups[end] = group;
      end += (int) ((difference | -difference) >>> 63);
    }
    return end;
  }
}
