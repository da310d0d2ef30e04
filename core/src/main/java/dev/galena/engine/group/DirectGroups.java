package dev.galena.engine.group;

import dev.galena.column.Compares;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.Arrays;

/// Which numbers of a lexicon have occurred, where they serve as the groups themselves.
final class DirectGroups {
  private byte[] occurs = {};
  private int size;

  int size() {
    return size;
  }

  long bytes() {
    return occurs.length;
  }

  void reserve(int count) {
    if (count > occurs.length) {
      occurs = Arrays.copyOf(occurs, Math.max(count, occurs.length + occurs.length / 2));
    }
    if (count > size) {
      size = count;
    }
  }

  /// Threads may add different groups at once.
  void add(int[] groups, int length) {
    byte[] marks = occurs;
    for (int index = 0; index < length; index++) {
      marks[groups[index]] = 1;
    }
  }

  Mask occurring(int first, int length, Scratch scratch) {
    int[] marks = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      marks[index] = occurs[first + index];
    }
    return Compares.between(marks, length, 1, 1, scratch);
  }
}
