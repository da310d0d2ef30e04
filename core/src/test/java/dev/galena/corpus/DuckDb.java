package dev.galena.corpus;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;

/// A DuckDB in memory, set to divide and sort as PostgreSQL does.
final class DuckDb implements AutoCloseable {
  private static final String BORROWED_DAY = "-1 month 29 days ";

  private final Connection connection =
      DriverManager.getConnection("jdbc:duckdb:;disable_database_invalidation=true");

  DuckDb(List<String> setup) throws SQLException {
    execute("SET autoinstall_known_extensions = false; SET threads = 1; SET memory_limit = '1GB'");
    execute("SET integer_division = true; SET TimeZone = 'UTC'; SET Calendar = 'gregorian'");
    execute("SET default_null_order = 'nulls_last_on_asc_first_on_desc'");
    for (String sql : setup) {
      execute(Mode.withoutOptions(Spelling.forDuckDb(sql)));
    }
  }

  /// Returns a failure if DuckDB refuses the query.
  Answer ask(String sql) {
    String asText = "SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (" + Spelling.forDuckDb(sql) + ")";
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(asText)) {
      int width = result.getMetaData().getColumnCount();
      List<List<String>> rows = new ArrayList<>();
      while (result.next()) {
        List<String> row = new ArrayList<>();
        while (row.size() < width) {
          row.add(asWritten(result.getString(row.size() + 1)));
        }
        rows.add(row);
      }
      return Answer.of(rows);
    } catch (SQLException refusal) {
      return Answer.failure("refused", refusal.getMessage());
    }
  }

  /// Some of DuckDB's operators return `-02:55:00` as the equal `-1 month 29 days 21:05:00`.
  private static String asWritten(String text) {
    return text == null || !text.startsWith(BORROWED_DAY)
        ? text
        : "-"
            + LocalTime.MIDNIGHT
                .minusNanos(LocalTime.parse(text.substring(BORROWED_DAY.length())).toNanoOfDay())
                .format(DateTimeFormatter.ISO_LOCAL_TIME);
  }

  /// A second opinion, as DuckDB's optimizer has faults of its own.
  Answer askUnoptimized(String sql) throws SQLException {
    execute("PRAGMA disable_optimizer");
    Answer answer = ask(sql);
    execute("PRAGMA enable_optimizer");
    return answer;
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
