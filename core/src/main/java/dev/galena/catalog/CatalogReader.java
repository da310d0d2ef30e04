package dev.galena.catalog;

import dev.galena.catalog.Manifest.TableEntry;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Reads the catalog's SQLite file. Whatever it returns has matched its checksum.
///
/// It is plain JDBC, so that a process that only queries loads neither JDBI nor Flyway.
final class CatalogReader implements AutoCloseable {
  static final String FILE = "catalog.db";

  /// The number of the last migration, which each one records as SQLite's `user_version`.
  static final int FORMAT = 3;

  private final String file;
  private final Connection connection;
  private @Nullable PreparedStatement versionQuery;

  CatalogReader(FileStore store) {
    file = store.describe(FILE);
    try {
      connection = store.database(FILE).getConnection();
    } catch (SQLException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  /// The format, which is refused unless this release can read or migrate it.
  synchronized int format() {
    int format = ((Number) column("PRAGMA user_version").getFirst()).intValue();
    if (format < 1) {
      throw StorageErrors.damaged(file, "it is not a Galena catalog");
    }
    if (format > FORMAT) {
      throw StorageErrors.newerFormat(file, format, FORMAT);
    }
    return format;
  }

  /// The version of the last commit. It is not verified, and only tells when to [#read].
  synchronized long version() {
    try {
      if (versionQuery == null) {
        versionQuery = connection.prepareStatement("SELECT version FROM head");
      }
      try (ResultSet result = versionQuery.executeQuery()) {
        return result.next() ? result.getLong(1) : -1;
      }
    } catch (SQLException failure) {
      // The driver ends a statement that has failed.
      versionQuery = null;
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  synchronized Manifest read() {
    return consistently(this::readManifest);
  }

  private Manifest readManifest() {
    format();
    List<Row> rows = new ArrayList<>();
    for (Relation relation : Relation.values()) {
      if (relation != Relation.TOKENS) {
        rows.addAll(select(relation, "true"));
      }
    }
    long version = version();
    List<Object> stored = column("SELECT checksum FROM head");
    if (stored.size() != 1
        || !(stored.getFirst() instanceof Number checksum)
        || checksum.longValue() != checksum(version, rows)) {
      throw StorageErrors.damaged(file, "its content does not match its checksum");
    }
    return ManifestRows.toManifest(version, rows);
  }

  /// What the head row holds for a manifest of these rows.
  static long checksum(long version, Collection<Row> rows) {
    return version * 0x9E3779B97F4A7C15L + Row.checksum(rows);
  }

  /// The tokens of a table of the last commit.
  synchronized Map<String, String> tokens(TableEntry table) {
    List<Row> rows = select(Relation.TOKENS, "table_id = " + table.id());
    if (Row.checksum(rows) != table.tokenChecksum()) {
      throw StorageErrors.damaged(
          file, "the tokens of table " + table.schema().name() + " do not match their checksum");
    }
    Map<String, String> tokens = new HashMap<>();
    rows.forEach(row -> tokens.put(row.getText(1), row.getText(2)));
    return tokens;
  }

  /// Verifies SQLite's structure and every row.
  synchronized void verify() {
    consistently(() -> {
      Object verdict = column("PRAGMA integrity_check(1)").getFirst();
      if (!verdict.equals("ok")) {
        throw StorageErrors.damaged(file, verdict.toString().replace('\n', ' '));
      }
      Manifest manifest = readManifest();
      manifest.tables().forEach(this::tokens);
      return manifest;
    });
  }

  /// Runs several reads against one commit.
  private Manifest consistently(Supplier<Manifest> reads) {
    try (Statement statement = connection.createStatement()) {
      statement.execute("BEGIN");
      try {
        return reads.get();
      } finally {
        endRead(statement);
      }
    } catch (SQLException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  private static void endRead(Statement statement) {
    try {
      statement.execute("ROLLBACK");
    } catch (SQLException _) {
      // After some errors SQLite has already rolled back, and that error is the one to report.
    }
  }

  private List<Row> select(Relation relation, String condition) {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(relation.select(condition))) {
      List<Row> rows = new ArrayList<>();
      @Nullable Object[] values = new Object[result.getMetaData().getColumnCount()];
      while (result.next()) {
        for (int index = 0; index < values.length; index++) {
          values[index] = result.getObject(index + 1);
        }
        rows.add(relation.row(values));
      }
      return rows;
    } catch (SQLException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  private List<Object> column(String sql) {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<Object> values = new ArrayList<>();
      while (result.next()) {
        values.add(result.getObject(1));
      }
      return values;
    } catch (SQLException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException failure) {
      throw StorageErrors.ofDatabase(file, failure);
    }
  }
}
