package dev.galena;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.function.time.Zones;
import dev.galena.plan.Plan;
import dev.galena.sql.syntax.Alteration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Applies the actions of ALTER TABLE to one table.
record Alterations(Transaction transaction, RowChanges rows, String table, ZoneId defaultZone) {
  void apply(Alteration alteration) {
    switch (alteration) {
      case Alteration.AddColumn(Field column, boolean ifNotExists) -> {
        if (!ifNotExists || schema().column(column.name()) == null) {
          transaction.addColumn(table, column);
        }
      }
      case Alteration.DropColumn(String column, boolean ifExists) -> {
        if (!ifExists || schema().column(column) != null) {
          requireNoView();
          transaction.dropColumn(table, column);
        }
      }
      case Alteration.RenameColumn(String column, String name) -> {
        requireNoView();
        transaction.renameColumn(table, column, name);
      }
      case Alteration.WidenColumn(String column, SqlType type) ->
          transaction.widenColumn(table, column, type);
      case Alteration.Rename(String name) -> {
        requireNoView();
        transaction.renameTable(table, name);
      }
      case Alteration.SetOptions(Map<String, List<String>> options) -> reorganize(options);
    }
  }

  private TableSchema schema() {
    return Objects.requireNonNull(transaction.schema(table));
  }

  /// A view is kept as text, which would then mean something else or nothing.
  private void requireNoView() {
    for (View view : transaction.base().views()) {
      if (view.uses().containsKey(Names.fold(table))) {
        throw new GalenaException(
            SqlState.DEPENDENT_OBJECTS_STILL_EXIST,
            "View %s uses %s. Drop the view first.".formatted(view.name(), table));
      }
    }
  }

  private void reorganize(Map<String, List<String>> options) {
    TableSchema old = schema();
    String zone = only(options.getOrDefault("timezone", List.of(old.zone().getId())));
    TableSchema changed =
        transaction.reorganize(
            table,
            only(options.getOrDefault("time", names(Stream.ofNullable(old.time())))),
            only(options.getOrDefault("entity", names(Stream.ofNullable(old.entity())))),
            options.getOrDefault("sort_key", names(old.sortKey().stream())),
            zone == null ? defaultZone : Zones.require(zone));
    rows.add(changed, new Plan.Scan(old.name(), old.columns()));
  }

  private static List<String> names(Stream<TableColumn> columns) {
    return columns.map(TableColumn::name).toList();
  }

  private static @Nullable String only(List<String> values) {
    return values.isEmpty() ? null : values.getFirst();
  }
}
