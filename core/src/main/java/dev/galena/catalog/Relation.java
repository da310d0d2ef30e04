package dev.galena.catalog;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// The SQL tables that hold the catalog's rows. The key of each is its first columns.
enum Relation {
  TABLES("table_id"),
  COLUMNS("table_id, position"),
  SEGMENTS("table_id, position"),
  DICTIONARIES("dictionary_id"),
  ID_FILES("dictionary_id, first_id"),
  RETIRED_FILES("version, name"),
  VIEWS("name"),
  VIEW_COLUMNS("view_name, position"),
  VIEW_USES("view_name, used_name"),
  TOKENS("table_id, name");

  private final String table = name().toLowerCase(Locale.ROOT);
  private final String key;

  Relation(String key) {
    this.key = key;
  }

  /// A row of numbers, strings and nulls.
  Row row(@Nullable Object... values) {
    @Nullable Object[] normal = new Object[values.length];
    for (int index = 0; index < values.length; index++) {
      normal[index] = values[index] instanceof Integer small ? Long.valueOf(small) : values[index];
    }
    return new Row(this, Arrays.asList(normal));
  }

  List<@Nullable Object> keyOf(Row row) {
    return row.values().subList(0, keyWidth());
  }

  String select(String condition) {
    return "SELECT * FROM " + table + " WHERE " + condition + " ORDER BY " + key;
  }

  String insert(int width) {
    return "INSERT INTO " + table + " VALUES (" + parameters(width) + ")";
  }

  String delete() {
    return "DELETE FROM " + table + " WHERE (" + key + ") = (" + parameters(keyWidth()) + ")";
  }

  private int keyWidth() {
    return key.split(",", -1).length;
  }

  private static String parameters(int count) {
    return String.join(", ", Collections.nCopies(count, "?"));
  }
}
