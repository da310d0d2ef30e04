package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;

/// The `length` rows from `from` on, whose results are wanted. There is at least one.
record Stretch(PageReader reader, int from, int length, Scratch scratch) {
  Batch rows() {
    return reader.slice(from, length, scratch);
  }

  int[] partitionStarts() {
    return peerStarts(0, 0);
  }

  int[] partitionEnds() {
    return peerStarts(0, 1);
  }

  /// For each row, the start of the group of peers that is `shift` after its own. That may be in
  /// another partition.
  int[] peerStarts(int orderKeys, long shift) {
    return reader.pages().starts(orderKeys).groupStarts(from, length, shift, scratch);
  }
}
