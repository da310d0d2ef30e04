package dev.galena.cli;

import dev.galena.Result;
import dev.galena.Session;
import dev.galena.column.Field;
import dev.galena.server.text.Rows;
import java.util.ArrayList;
import java.util.List;

/// Asks a database for the names in it.
final class Schema {
  private Schema() {}

  static List<String> tables(Session session) {
    List<String> names = new ArrayList<>();
    try (var rows = new Rows(session, "SHOW TABLES")) {
      while (rows.next()) {
        names.add(String.valueOf(rows.value(0)));
      }
    }
    return names;
  }

  static List<String> columns(Session session, String table) {
    try (Result result = session.execute("SELECT * FROM " + quoted(table) + " LIMIT 0")) {
      return result.columns().stream().map(Field::name).toList();
    }
  }

  /// A name as one types it in SQL.
  static String identifier(String name) {
    return name.matches("[\\p{L}_][\\p{L}\\d_]*") ? name : quoted(name);
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }
}
