package dev.galena.segment;

import dev.galena.column.SqlType;

/// An immutable file of rows. Any thread may read it.
public interface Segment {
  int rows();

  /// The column of that permanent number, as `type`. A missing column reads as NULL, and one stored
  /// narrower is widened. Its checksum is verified before its first value is used.
  StoredColumn column(int number, SqlType type);

  /// The first row whose entity id is at least `id`, or `rows()`. NULL has id 0. Only for a segment
  /// of a table with an entity.
  int firstRowOfId(int id);
}
