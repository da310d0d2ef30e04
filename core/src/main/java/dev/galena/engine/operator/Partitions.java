package dev.galena.engine.operator;

import dev.galena.engine.group.GroupTable;

/// A table's groups, ordered by a partition that depends only on their keys' values.
///
/// @param starts where each partition begins in `groups`, and where the last ends
record Partitions(int[] groups, int[] starts) {
  static Partitions of(GroupTable table, int count) {
    int[] partitions = table.hashes();
    int[] next = new int[count + 2];
    for (int group = table.firstGroup(); group < partitions.length; group++) {
      // The low bits, as the high ones choose a slot in the partition's own table.
      partitions[group] = ((partitions[group] & 0xFFFF) * count) >>> 16;
      next[partitions[group] + 2]++;
    }
    for (int partition = 0; partition < count; partition++) {
      next[partition + 2] += next[partition + 1];
    }
    int[] groups = new int[partitions.length];
    for (int group = table.firstGroup(); group < partitions.length; group++) {
      groups[next[partitions[group] + 1]++] = group;
    }
    return new Partitions(groups, next);
  }
}
