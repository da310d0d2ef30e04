package dev.galena.catalog;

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
    ZoneId zone) {}
