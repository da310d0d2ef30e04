package dev.galena;

import dev.galena.catalog.Snapshot;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.sql.Statement;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The results of statements that read no rows, as queries of constant rows.
final class Listings {
  static final Statement.Query NOTHING = listing(List.of(), Stream.of());

  private Listings() {}

  static Statement.Query tables(Snapshot snapshot) {
    Map<String, @Nullable Long> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    snapshot.tables().forEach(table -> rows.put(table.schema().name(), table.rows()));
    snapshot.views().forEach(view -> rows.put(view.name(), null));
    return listing(
        List.of(textField("name"), new Field("rows", SqlType.BIGINT)),
        rows.keySet().stream()
            .map(name -> List.of(text(name), new Expr.Literal(rows.get(name), SqlType.BIGINT))));
  }

  static Statement.Query columns(TableSchema table) {
    return listing(
        List.of(textField("name"), textField("type"), textField("role")),
        table.columns().stream()
            .map(column ->
                List.of(
                    text(column.name()),
                    text(column.type().toString()),
                    text(role(table, column)))));
  }

  private static @Nullable String role(TableSchema table, TableColumn column) {
    String role =
        column.equals(table.time()) ? "time" : column.equals(table.entity()) ? "entity" : null;
    int place = table.sortKey().indexOf(column) + 1;
    return place == 0 ? role : (role == null ? "" : role + ", ") + "sort key " + place;
  }

  static Statement.Query plan(List<String> lines) {
    return lines("QUERY PLAN", lines);
  }

  static Statement.Query timeZone(ZoneId zone) {
    return lines("TimeZone", List.of(zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId()));
  }

  /// The columns that the statement's result will have.
  static List<Field> columnsOf(Statement statement, Snapshot snapshot) {
    Statement.Query answer =
        switch (statement) {
          case Statement.Query query -> query;
          case Statement.Explain _ -> plan(List.of());
          case Statement.ShowTables _ -> tables(snapshot);
          case Statement.Describe describe -> columns(describe.table());
          case Statement.ShowTimeZone _ -> timeZone(ZoneOffset.UTC);
          case Statement.SetTimeZone _, Statement.Change _ -> NOTHING;
        };
    return answer.columns();
  }

  private static Statement.Query lines(String heading, List<String> lines) {
    return listing(List.of(textField(heading)), lines.stream().map(line -> List.of(text(line))));
  }

  private static Statement.Query listing(List<Field> columns, Stream<List<Expr.Literal>> rows) {
    return new Statement.Query(
        new Plan.Rows(rows.toList(), columns.stream().map(Field::type).toList()), columns);
  }

  private static Field textField(String name) {
    return new Field(name, SqlType.VARCHAR);
  }

  private static Expr.Literal text(@Nullable String value) {
    return new Expr.Literal(value, SqlType.VARCHAR);
  }
}
