package dev.galena.sql;

import dev.galena.catalog.Snapshot;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.function.time.Zones;
import dev.galena.sql.algebra.QueryPlanner;
import dev.galena.sql.algebra.Relations;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.syntax.Parser;
import dev.galena.sql.syntax.Placeholders;
import dev.galena.sql.syntax.Syntax;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// Parses and plans one statement.
final class StatementPlanner {
  private final Operators operators;
  private final QueryPlanner queries;
  private final ZoneId zone;
  private final Placeholders parameters;

  StatementPlanner(Snapshot snapshot, ZoneId zone, Placeholders parameters) {
    this.zone = zone;
    this.parameters = parameters;
    operators = new Operators(new Coercion(zone, parameters::noteCast));
    queries = new QueryPlanner(new Relations(snapshot), operators);
  }

  /// What the statement depends on.
  Relations.Seen seen() {
    return queries.relations().seen();
  }

  Statement plan(String sql) {
    return DeepStack.run(() -> planHere(sql));
  }

  private Statement planHere(String sql) {
    return switch (Parser.parse(sql, operators, parameters)) {
      case Syntax.Query(SqlNode query) -> query(query);
      case Syntax.Explain(SqlNode query, boolean analyze) ->
          new Statement.Explain(query(query).plan(), analyze);
      case Syntax.CreateTable create -> createTable(create);
      case Syntax.CreateView create -> new ViewPlanner(queries, create).plan(zone);
      case Syntax.Drop drop ->
          new Statement.Drop(drop.views(), drop.names(), drop.ifExists(), drop.cascade());
      case Syntax.Insert insert -> new InsertPlanner(queries, operators.coercion(), insert).plan();
      case Syntax.Modify modify -> new ModifyPlanner(queries, operators.coercion(), modify).plan();
      case Syntax.Truncate(List<SqlIdentifier> tables) ->
          new Statement.Truncate(
              tables.stream().map(table -> queries.relations().require(table).name()).toList());
      case Syntax.Alter alter -> alter(alter);
      case Syntax.ShowTables _ -> new Statement.ShowTables();
      case Syntax.ShowTimeZone _ -> new Statement.ShowTimeZone();
      case Syntax.Describe describe -> describe(describe.table());
      case Syntax.SetTimeZone set -> new Statement.SetTimeZone(zone(set.zone()));
    };
  }

  private Statement.Query query(SqlNode query) {
    QueryPlanner.Planned planned = queries.plan(query);
    List<Field> columns = new ArrayList<>();
    for (String name : planned.names()) {
      columns.add(new Field(name, planned.columns().get(columns.size()).expr().type()));
    }
    return new Statement.Query(planned.plan(), List.copyOf(columns));
  }

  private Statement alter(Syntax.Alter alter) {
    String name = alter.table().getSimple();
    return alter.ifExists() && queries.relations().table(name) == null
        ? new Statement.Alter(name, List.of())
        : new Statement.Alter(queries.relations().require(alter.table()).name(), alter.actions());
  }

  private Statement describe(SqlIdentifier name) {
    View view = queries.relations().view(name.getSimple());
    if (view == null) {
      return new Statement.Describe(queries.relations().require(name));
    }
    List<TableColumn> columns = new ArrayList<>();
    for (Field column : queries.columns(view)) {
      columns.add(new TableColumn(columns.size(), column.name(), column.type()));
    }
    return new Statement.Describe(
        new TableSchema(view.name(), columns, null, null, List.of(), view.zone()));
  }

  private Statement createTable(Syntax.CreateTable create) {
    SqlNode source = create.query();
    Statement.Query rows = source == null ? null : query(source);
    return new Statement.CreateTable(
        create.table(),
        create.replace(),
        create.ifNotExists(),
        rows == null ? create.columns() : rows.columns(),
        create.option("time"),
        create.option("entity"),
        create.sortKey(),
        zone(create.option("timezone")),
        rows == null ? null : rows.plan());
  }

  private static @Nullable ZoneId zone(@Nullable String name) {
    return name == null ? null : Zones.require(name);
  }
}
