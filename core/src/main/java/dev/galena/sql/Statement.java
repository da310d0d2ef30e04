package dev.galena.sql;

import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Target;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.plan.Plan;
import dev.galena.sql.syntax.Alteration;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A statement that is ready to run. It holds nothing of Calcite.
public sealed interface Statement {
  record Query(Plan plan, List<Field> columns) implements Statement {}

  record Explain(Plan plan, boolean analyze) implements Statement {}

  /// A statement that writes.
  sealed interface Change extends Statement {}

  /// @param zone null for the database's
  /// @param rows null for an empty table
  record CreateTable(
      String table,
      boolean replace,
      boolean ifNotExists,
      List<Field> columns,
      @Nullable String time,
      @Nullable String entity,
      List<String> sortKey,
      @Nullable ZoneId zone,
      @Nullable Plan rows)
      implements Change {}

  record CreateView(View view, boolean replace, boolean ifNotExists) implements Change {}

  /// @param views whether `names` are views rather than tables
  /// @param cascade whether the views that use them go too
  record Drop(boolean views, List<String> names, boolean ifExists, boolean cascade)
      implements Change {}

  /// @param rows has every column of the table, in its order and of its type
  record Insert(TableSchema table, Plan rows) implements Change {}

  /// A DELETE or an UPDATE. Both plans read the table as a [Target].
  ///
  /// @param matches the position of each segment that has matching rows, and their number
  /// @param rows what the segments are to hold instead
  record Modify(TableSchema table, boolean deletes, Plan matches, Plan rows) implements Change {}

  record Truncate(List<String> tables) implements Change {}

  record Alter(String table, List<Alteration> actions) implements Change {}

  record ShowTables() implements Statement {}

  record ShowTimeZone() implements Statement {}

  /// A view is described as a table of its columns.
  record Describe(TableSchema table) implements Statement {}

  /// A null zone is the database's.
  record SetTimeZone(@Nullable ZoneId zone) implements Statement {}
}
