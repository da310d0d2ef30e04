package dev.galena.catalog;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/// Where the parts of a run of ids lie, in a file or in memory. [IdFile] describes them.
///
/// @param capacity the most keys
/// @param width the length of every key, or [#VARIED]
/// @param keyBytes the room for keys
record IdLayout(int capacity, int width, int keyBytes, int slots) {
  static final int VARIED = -1;
  static final int KEYS_AT = 64;
  static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(LITTLE_ENDIAN);

  /// The width of keys of both widths together.
  static int commonWidth(int one, int other) {
    return one == other ? one : VARIED;
  }

  /// Leaves room to read a whole word at the end of any key.
  long offsetsAt() {
    return (KEYS_AT + (long) keyBytes + 15) & -8;
  }

  long slotsAt() {
    return offsetsAt() + (width == VARIED ? 4L * (capacity + 1) : 0);
  }

  long end() {
    return slotsAt() + 4L * slots;
  }

  /// The bits of a slot that hold one more than a key's index. The others are bits of its hash.
  int indexMask() {
    return -1 >>> Integer.numberOfLeadingZeros(capacity | 1);
  }

  /// The slot at which the search for a hash begins.
  int home(long hash) {
    return (int) (((hash >>> 32) * slots) >>> 32);
  }

  int after(int slot) {
    return slot + 1 == slots ? 0 : slot + 1;
  }

  /// Enters a key that `table`, the slots alone, does not have yet.
  void enter(MemorySegment table, long hash, int index) {
    int slot = home(hash);
    while (table.get(INT, 4L * slot) != 0) {
      slot = after(slot);
    }
    table.set(INT, 4L * slot, ((int) hash & ~indexMask()) | (index + 1));
  }
}
