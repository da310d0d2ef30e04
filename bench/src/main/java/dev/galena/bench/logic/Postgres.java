package dev.galena.bench.logic;

import dev.galena.base.SqlState;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Asks PostgreSQL the queries of one file that Galena does not pass, in temporary tables.
final class Postgres implements AutoCloseable {
  private final String url;
  private final List<String> behind =
      new ArrayList<>(List.of("SET search_path = pg_temp", "SET statement_timeout = '10s'"));
  private @Nullable Connection connection;

  Postgres(String url) {
    this.url = url;
  }

  /// The statement runs only if a query follows.
  void follow(String statement) {
    behind.add(statement);
  }

  /// Returns null if the time runs out, as it may on a join of dozens of tables.
  @Nullable Reply ask(String query) throws SQLException {
    if (connection == null) {
      connection = DriverManager.getConnection(url);
    }
    for (String statement : behind) {
      run(connection, statement);
    }
    behind.clear();
    Reply reply = run(connection, query);
    return SqlState.QUERY_CANCELED.code().equals(reply.state()) ? null : reply;
  }

  private static Reply run(Connection connection, String sql) {
    try (Statement statement = connection.createStatement()) {
      List<List<@Nullable Object>> rows = new ArrayList<>();
      ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
      while (result != null && result.next()) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getObject(column));
        }
        rows.add(row);
      }
      return Reply.of(rows);
    } catch (SQLException failure) {
      return Reply.failure(failure.getSQLState(), failure.getMessage());
    }
  }

  @Override
  public void close() throws SQLException {
    if (connection != null) {
      connection.close();
    }
  }
}
