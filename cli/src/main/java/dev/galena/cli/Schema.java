package dev.galena.cli;

import dev.galena.Result;
import dev.galena.Session;
import dev.galena.column.Field;
import java.util.List;

/// Asks a database for the names in it.
final class Schema {
  private Schema() {}

  static List<String> tables(Session session) {
    try (Result result = session.execute("SHOW TABLES")) {
      return result.rows().stream().map(row -> String.valueOf(row.getFirst())).toList();
    }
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
