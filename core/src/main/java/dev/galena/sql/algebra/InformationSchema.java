package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.catalog.Table;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The standard's listings of the catalog, with the values that PostgreSQL gives them.
///
/// @param columnsOf finds the columns of a view
record InformationSchema(Relations relations, Function<View, List<Field>> columnsOf) {
  static final String NAME = "information_schema";
  private static final String CATALOG = "galena";
  private static final String PUBLIC = "public";

  /// The tables, each with its columns. Those marked `#` are INTEGER.
  enum Listing {
    COLUMNS(
        "table_catalog table_schema table_name column_name #ordinal_position column_default"
            + " is_nullable data_type #character_maximum_length #numeric_precision"
            + " #numeric_precision_radix #numeric_scale #datetime_precision"),
    SCHEMATA("catalog_name schema_name"),
    TABLES("table_catalog table_schema table_name table_type is_insertable_into"),
    VIEWS("table_catalog table_schema table_name view_definition check_option is_updatable");

    private final String columns;

    Listing(String columns) {
      this.columns = columns;
    }

    String tableName() {
      return Names.fold(name());
    }

    List<Field> fields() {
      return Stream.of(columns.split(" "))
          .map(name ->
              name.startsWith("#")
                  ? new Field(name.substring(1), SqlType.INTEGER)
                  : new Field(name, SqlType.VARCHAR))
          .toList();
    }
  }

  /// The rows are made only if a plan reads them.
  Source source(Listing listing) {
    List<SqlType> types = listing.fields().stream().map(Field::type).toList();
    return Source.computed(
        listing.fields(),
        () -> new Plan.Rows(rows(listing).stream().map(row -> typed(row, types)).toList(), types));
  }

  private static List<Expr.Literal> typed(List<@Nullable Object> row, List<SqlType> types) {
    List<Expr.Literal> literals = new ArrayList<>();
    for (Object value : row) {
      Object held = value instanceof Integer number ? Long.valueOf(number) : value;
      literals.add(new Expr.Literal(held, types.get(literals.size())));
    }
    return literals;
  }

  private List<List<@Nullable Object>> rows(Listing wanted) {
    List<Table> tables = relations.all().tables();
    List<View> views = relations.all().views();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    switch (wanted) {
      case SCHEMATA -> Stream.of(PUBLIC, NAME).forEach(schema -> rows.add(row(schema)));
      case TABLES -> {
        tables.forEach(table -> rows.add(row(PUBLIC, table.schema().name(), "BASE TABLE", "YES")));
        views.forEach(view -> rows.add(row(PUBLIC, view.name(), "VIEW", "NO")));
        for (Listing listing : Listing.values()) {
          rows.add(row(NAME, listing.tableName(), "VIEW", "NO"));
        }
      }
      case VIEWS ->
          views.forEach(view -> rows.add(row(PUBLIC, view.name(), view.sql(), "NONE", "NO")));
      case COLUMNS -> {
        for (Table table : tables) {
          addColumns(rows, PUBLIC, table.schema().name(), Source.fieldsOf(table.schema()));
        }
        views.forEach(view -> addColumns(rows, PUBLIC, view.name(), columnsOf.apply(view)));
        for (Listing listing : Listing.values()) {
          addColumns(rows, NAME, listing.tableName(), listing.fields());
        }
      }
    }
    return rows;
  }

  private static void addColumns(
      List<List<@Nullable Object>> rows, String schema, String table, List<Field> columns) {
    int position = 0;
    for (Field column : columns) {
      SqlType type = column.type();
      boolean decimal = type.kind() == SqlType.Kind.DECIMAL;
      rows.add(
          row(
              schema,
              table,
              column.name(),
              ++position,
              null,
              "YES",
              typeName(type),
              null,
              numericPrecision(type),
              type.isNumber() ? (Integer) (decimal ? 10 : 2) : null,
              decimal || type.isInteger() ? (Integer) type.scale() : null,
              timePrecision(type)));
    }
  }

  private static String typeName(SqlType type) {
    return switch (type.kind()) {
      case DOUBLE -> "double precision";
      case DECIMAL -> "numeric";
      case VARCHAR -> "character varying";
      case JSON -> "jsonb";
      case ARRAY -> "ARRAY";
      case TIMESTAMP -> "timestamp without time zone";
      case TIMESTAMPTZ -> "timestamp with time zone";
      default -> Names.fold(type.kind().name());
    };
  }

  private static @Nullable Integer numericPrecision(SqlType type) {
    return switch (type.kind()) {
      case SMALLINT -> 16;
      case INTEGER -> 32;
      case BIGINT -> 64;
      case REAL -> 24;
      case DOUBLE -> 53;
      case DECIMAL -> type.precision();
      default -> null;
    };
  }

  private static @Nullable Integer timePrecision(SqlType type) {
    return switch (type.kind()) {
      case DATE -> 0;
      case TIMESTAMP, TIMESTAMPTZ, INTERVAL -> 6;
      default -> null;
    };
  }

  private static List<@Nullable Object> row(@Nullable Object... afterCatalog) {
    List<@Nullable Object> row = new ArrayList<>();
    row.add(CATALOG);
    row.addAll(Arrays.<@Nullable Object>asList(afterCatalog));
    return row;
  }
}
