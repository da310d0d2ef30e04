package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Makes and changes schemas, and refuses those that no table may have.
final class Schemas {
  private Schemas() {}

  /// Numbers the columns from 0.
  static TableSchema create(
      String name,
      List<Field> fields,
      @Nullable String timeName,
      @Nullable String entityName,
      List<String> keyNames,
      ZoneId zone) {
    List<TableColumn> columns = new ArrayList<>();
    for (Field field : fields) {
      columns.add(new TableColumn(columns.size(), field.name(), field.type()));
    }
    TableSchema plain = new TableSchema(name, distinct(name, columns), null, null, List.of(), zone);
    return withOptions(plain, timeName, entityName, keyNames, zone);
  }

  static TableSchema withOptions(
      TableSchema plain,
      @Nullable String timeName,
      @Nullable String entityName,
      List<String> keyNames,
      ZoneId zone) {
    TableColumn time = timeName == null ? null : column(plain, timeName);
    TableColumn entity = entityName == null ? null : column(plain, entityName);
    if (time != null && !canBeTime(time.type())) {
      throw unfit(time, "time column", "a date, a timestamp or an integer such as 20260105");
    }
    if (entity != null && !IdDictionary.supports(entity.type())) {
      throw unfit(entity, "entity", "text, an integer or a UUID");
    }
    if (time != null && time.equals(entity)) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "Column " + time.name() + " cannot be both the time column and the entity.");
    }
    if (entity != null && !keyNames.isEmpty()) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "A table with an entity is sorted by it, and cannot have a sort key too. Leave one out.");
    }
    return new TableSchema(
        plain.name(), plain.columns(), time, entity, sortKey(plain, keyNames), zone);
  }

  private static List<TableColumn> sortKey(TableSchema schema, List<String> names) {
    List<TableColumn> key = new ArrayList<>();
    for (String name : names) {
      if (name.isEmpty()) {
        throw new GalenaException(
            SqlState.INVALID_PARAMETER_VALUE,
            "A sort key is the names of columns with commas between them, and one name is empty.");
      }
      TableColumn column = column(schema, name);
      if (!canSort(column.type())) {
        throw unfit(column, "sort key", "text, a number, a date or time, BOOLEAN or UUID");
      }
      if (key.contains(column)) {
        throw new GalenaException(
            SqlState.DUPLICATE_COLUMN, "The sort key names column " + column.name() + " twice.");
      }
      key.add(column);
    }
    return List.copyOf(key);
  }

  private static boolean canBeTime(SqlType type) {
    return type.isTime() || type.isInteger();
  }

  private static boolean canSort(SqlType type) {
    return !type.isNested() && !type.equals(SqlType.INTERVAL);
  }

  static TableSchema withColumn(TableSchema schema, TableColumn column) {
    List<TableColumn> columns = new ArrayList<>(schema.columns());
    columns.add(column);
    return with(schema, schema.name(), columns);
  }

  static TableSchema withoutColumn(TableSchema schema, TableColumn column) {
    if (schema.rowOrder().contains(column)) {
      String option =
          column.equals(schema.entity())
              ? "entity"
              : column.equals(schema.time()) ? "time" : "sort_key";
      throw new GalenaException(
          SqlState.DEPENDENT_OBJECTS_STILL_EXIST,
          "Table %s is sorted by %s. First run ALTER TABLE with RESET (%s)."
              .formatted(schema.name(), column.name(), option));
    }
    if (schema.columns().size() == 1) {
      throw new GalenaException(
          SqlState.INVALID_TABLE_DEFINITION, "Table " + schema.name() + " must keep a column.");
    }
    return with(
        schema,
        schema.name(),
        schema.columns().stream().filter(other -> !other.equals(column)).toList());
  }

  static TableSchema withName(TableSchema schema, String name) {
    return with(schema, name, schema.columns());
  }

  private static TableSchema with(TableSchema schema, String name, List<TableColumn> columns) {
    return new TableSchema(
        name,
        distinct(name, columns),
        schema.time(),
        schema.entity(),
        schema.sortKey(),
        schema.zone());
  }

  /// A time column, an entity or a column of the sort key that cannot have the new type becomes an
  /// ordinary column.
  static TableSchema replacing(TableSchema schema, TableColumn column, TableColumn changed) {
    SqlType type = changed.type();
    TableColumn time = schema.time();
    if (column.equals(time)) {
      time = canBeTime(type) ? changed : null;
    }
    TableColumn entity = schema.entity();
    if (column.equals(entity)) {
      entity = IdDictionary.supports(type) ? changed : null;
    }
    List<TableColumn> columns =
        schema.columns().stream().map(other -> other.equals(column) ? changed : other).toList();
    List<TableColumn> sortKey =
        schema.sortKey().stream()
            .map(other -> other.equals(column) ? changed : other)
            .filter(each -> canSort(each.type()))
            .toList();
    return new TableSchema(
        schema.name(), distinct(schema.name(), columns), time, entity, sortKey, schema.zone());
  }

  static TableColumn column(TableSchema schema, String name) {
    TableColumn column = schema.column(name);
    if (column == null) {
      List<String> names = schema.columns().stream().map(TableColumn::name).toList();
      throw new GalenaException(
          SqlState.UNDEFINED_COLUMN,
          "Table %s has no column %s.%s"
              .formatted(schema.name(), name, Names.suggestion(name, names)));
    }
    return column;
  }

  private static List<TableColumn> distinct(String table, List<TableColumn> columns) {
    Set<String> names = new HashSet<>();
    for (TableColumn column : columns) {
      if (!names.add(Names.fold(column.name()))) {
        throw new GalenaException(
            SqlState.DUPLICATE_COLUMN,
            "Table %s would have two columns named %s. Names match in any case."
                .formatted(table, column.name()));
      }
    }
    return List.copyOf(columns);
  }

  private static GalenaException unfit(TableColumn column, String role, String fitTypes) {
    return new GalenaException(
        SqlState.DATATYPE_MISMATCH,
        "Column %s is %s, so it cannot be the %s. Choose a column that is %s."
            .formatted(column.name(), column.type(), role, fitTypes));
  }
}
