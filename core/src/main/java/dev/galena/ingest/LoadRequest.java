package dev.galena.ingest;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Files to load into a table, which is created if it does not exist.
///
/// @param time the name of a new table's time column, [#NONE], or null to let the data decide
/// @param entity the name of a new table's entity, [#NONE], or null to let the data decide
/// @param sortKey the columns that order a new table, which then has no entity, or none
/// @param again whether to load even the files that the table already holds
public record LoadRequest(
    String table,
    List<Path> files,
    @Nullable String time,
    @Nullable String entity,
    List<String> sortKey,
    boolean again) {
  /// Stands for no column, unless the files have a column of this name.
  public static final String NONE = "none";

  public LoadRequest {
    files = List.copyOf(files);
    sortKey = List.copyOf(sortKey);
  }

  /// A load with no options.
  public static LoadRequest of(String table, Path... files) {
    return new LoadRequest(table, List.of(files), null, null, List.of(), false);
  }

  public LoadRequest withTime(@Nullable String column) {
    return new LoadRequest(table, files, column, entity, sortKey, again);
  }

  public LoadRequest withEntity(@Nullable String column) {
    return new LoadRequest(table, files, time, column, sortKey, again);
  }

  public LoadRequest withSortKey(List<String> columns) {
    return new LoadRequest(table, files, time, entity, columns, again);
  }

  public LoadRequest withAgain(boolean reload) {
    return new LoadRequest(table, files, time, entity, sortKey, reload);
  }
}
