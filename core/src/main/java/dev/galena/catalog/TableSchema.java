package dev.galena.catalog;

import dev.galena.base.Names;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a table is apart from its rows. The time and the entity are among `columns`.
///
/// @param zone the zone whose days segments follow
public record TableSchema(
    String name,
    List<TableColumn> columns,
    @Nullable TableColumn time,
    @Nullable TableColumn entity,
    ZoneId zone) {

  /// The column of that name in any case, if there is one.
  public @Nullable TableColumn column(String columnName) {
    String folded = Names.fold(columnName);
    for (TableColumn column : columns) {
      if (Names.fold(column.name()).equals(folded)) {
        return column;
      }
    }
    return null;
  }
}
