package dev.galena.catalog;

import dev.galena.base.Names;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What a table is apart from its rows. The time, the entity and the sort key are among `columns`.
///
/// @param sortKey empty in a table with an entity
/// @param zone the zone whose days segments follow
public record TableSchema(
    String name,
    List<TableColumn> columns,
    @Nullable TableColumn time,
    @Nullable TableColumn entity,
    List<TableColumn> sortKey,
    ZoneId zone) {
  /// The columns that order the rows of each segment, ascending and with NULL first: the entity by
  /// its id, or the sort key, and then the time.
  public List<TableColumn> rowOrder() {
    return Stream.of(Stream.ofNullable(entity), sortKey.stream(), Stream.ofNullable(time))
        .flatMap(part -> part)
        .distinct()
        .toList();
  }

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
