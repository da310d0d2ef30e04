package dev.galena.catalog;

import dev.galena.column.SqlType;
import dev.galena.column.nested.Facet;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import org.jspecify.annotations.Nullable;

/// A column of a table. Its number is never reused, and segments know the column by it.
///
/// @param facet in a plan's scan, what is read in place of the stored values. `type` is then its
///   type.
public record TableColumn(int number, String name, SqlType type, @Nullable Facet facet) {
  public TableColumn(int number, String name, SqlType type) {
    this(number, name, type, null);
  }

  public TableColumn with(Facet read) {
    return new TableColumn(number, name + read, read.type(), read);
  }

  public StoredColumn in(Segment segment) {
    return facet == null
        ? segment.column(number, type)
        : segment.column(number, facet.source()).facet(facet);
  }
}
