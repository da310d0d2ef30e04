package dev.galena.catalog;

import dev.galena.column.Dictionary;
import dev.galena.column.Flat;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;

/// Numbers the values of an entity densely, in order of arrival. Id 0 is NULL. It is one object for
/// as long as the database is open, and only grows. Some ids have no rows, so nothing counts from
/// it.
public interface IdDictionary extends Dictionary {
  /// Whether a column of this type can be a table's entity.
  static boolean supports(SqlType type) {
    return type.physical() != Physical.DOUBLE && !type.equals(SqlType.INTERVAL) && !type.isNested();
  }

  /// The id of each value, or -1 for a value that has none.
  int[] find(Flat values, Scratch scratch);
}
