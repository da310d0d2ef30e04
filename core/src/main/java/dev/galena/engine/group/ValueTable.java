package dev.galena.engine.group;

import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;

/// Numbers the distinct values of one type from 1, by SQL's equality.
sealed interface ValueTable permits TextTable, JsonTable, NumberTable, Lexicon {
  static ValueTable of(SqlType type) {
    if (type.equals(SqlType.JSON)) {
      return new JsonTable();
    }
    return type.physical() == Physical.TEXT ? new TextTable() : new NumberTable(type);
  }

  int size();

  /// About how much of the heap it holds.
  long bytes();

  /// Each value's number. A new value gets the next one if `add`, and 0 otherwise. Any number of
  /// threads may look up while none adds.
  int[] number(Flat values, boolean add, Scratch scratch);

  /// Value `n` is in row `n - 1`. It lasts while the table grows.
  Flat values();

  /// A hash of each number's value that is the same in every worker. That of 0, for NULL, is 0.
  int[] hashes(int[] numbers, int length);
}
