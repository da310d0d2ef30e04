package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Target;
import dev.galena.catalog.View;
import dev.galena.sql.operator.Positions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.jspecify.annotations.Nullable;

/// The tables and views of a snapshot, and which of them one statement has looked at.
public final class Relations {
  private final Snapshot snapshot;
  private final Set<TableSchema> tables = new LinkedHashSet<>();
  private final Set<View> views = new LinkedHashSet<>();
  private boolean listed;
  private @Nullable TableSchema target;

  /// What a plan depends on.
  ///
  /// @param version that of the snapshot, if the plan lists the catalog
  public record Seen(List<TableSchema> tables, List<View> views, @Nullable Long version) {
    public boolean holdsIn(Snapshot snapshot) {
      for (TableSchema planned : tables) {
        Table table = snapshot.table(planned.name());
        if (table == null || !table.schema().equals(planned)) {
          return false;
        }
      }
      for (View planned : views) {
        if (!planned.equals(snapshot.view(planned.name()))) {
          return false;
        }
      }
      return version == null || version == snapshot.version();
    }
  }

  public Relations(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  public Seen seen() {
    return new Seen(List.copyOf(tables), List.copyOf(views), listed ? snapshot.version() : null);
  }

  public @Nullable TableSchema table(String name) {
    if (target != null && Names.fold(name).equals(Names.fold(target.name()))) {
      return target;
    }
    Table table = snapshot.table(name);
    if (table == null) {
      return null;
    }
    tables.add(table.schema());
    return table.schema();
  }

  public @Nullable View view(String name) {
    View view = snapshot.view(name);
    if (view != null) {
      views.add(view);
    }
    return view;
  }

  /// The table that a statement writes to or describes.
  public TableSchema require(SqlIdentifier name) {
    TableSchema table = table(name.getSimple());
    if (table != null) {
      return table;
    }
    throw view(name.getSimple()) != null
        ? Positions.unsupported(name.getParserPosition(), "Writing to a view")
        : Positions.error(
            name.getParserPosition(),
            SqlState.UNDEFINED_TABLE,
            ValidationErrors.noTable(name.getSimple(), names()));
  }

  /// As [#require], and lets queries read the table's [Target].
  public TableSchema requireTarget(SqlIdentifier name) {
    TableSchema table = require(name);
    target = Target.schemaOf(table);
    return table;
  }

  /// The snapshot, for a plan that lists what it holds.
  Snapshot all() {
    listed = true;
    return snapshot;
  }

  List<String> names() {
    return Stream.concat(
            snapshot.tables().stream().map(table -> table.schema().name()),
            snapshot.views().stream().map(View::name))
        .toList();
  }
}
