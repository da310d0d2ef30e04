package dev.galena.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/// DuckDB in this process, on tables of its own format.
final class DuckDbEngine implements Engine {
  @Override
  public Load load(Dataset dataset, Path database) throws IOException, SQLException {
    long start = System.nanoTime();
    try (Connection connection = connect(database);
        Statement statement = connection.createStatement()) {
      for (String table : dataset.workload().tables()) {
        statement.execute(
            "CREATE TABLE %s AS FROM %s".formatted(table, Dataset.literal(dataset.parquet(table))));
      }
      statement.execute("CHECKPOINT");
    }
    return new Load((System.nanoTime() - start) / 1e9, PathUtils.sizeOfDirectory(database));
  }

  @Override
  public Client start(Dataset dataset, Path database) throws SQLException {
    Connection connection = connect(database);
    return new Client() {
      @Override
      public Run run(String sql) throws QueryFailure {
        long start = System.nanoTime();
        try (Statement statement = connection.createStatement();
            ResultSet result = statement.executeQuery(sql)) {
          ArrayNode rows = read(result);
          return new Run((System.nanoTime() - start) / 1e6, rows);
        } catch (SQLException e) {
          throw new QueryFailure(e);
        }
      }

      @Override
      public void close() {
        try {
          connection.close();
        } catch (SQLException e) {
          throw new IllegalStateException(e);
        }
      }
    };
  }

  private static Connection connect(Path database) throws SQLException {
    Connection connection =
        DriverManager.getConnection("jdbc:duckdb:" + database.resolve("bench.db"));
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          "SET TimeZone = 'UTC'; SET integer_division = true; SET memory_limit = '6GB'");
    }
    return connection;
  }

  /// Reads rows in the form that [Answers] expects.
  private static ArrayNode read(ResultSet result) throws SQLException {
    ArrayNode rows = JsonNodeFactory.instance.arrayNode();
    int columns = result.getMetaData().getColumnCount();
    while (result.next()) {
      ArrayNode row = rows.addArray();
      for (int column = 1; column <= columns; column++) {
        switch (result.getObject(column)) {
          case null -> row.addNull();
          case String text -> row.add(text);
          case Boolean truth -> row.add(truth);
          case Double number -> row.add(number);
          case Float number -> row.add(number);
          case Number number -> row.addObject().put(Answers.EXACT_NUMBER, number.toString());
          case Timestamp time ->
              row.addObject().put(Answers.TIME, time.toLocalDateTime().toString());
          case Object time -> row.addObject().put(Answers.TIME, time.toString());
        }
      }
    }
    return rows;
  }
}
