package dev.galena.engine.group;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;

/// The limit of one hash table.
final class Capacity {
  private Capacity() {}

  static int doubled(int slots) {
    if (slots >= 1 << 30) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          "The query has more than 268 million distinct values or groups on one thread.");
    }
    return slots * 2;
  }
}
