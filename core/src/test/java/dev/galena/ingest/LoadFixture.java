package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.Galena;
import dev.galena.Result;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.column.nested.JsonKey;
import dev.galena.function.nested.JsonMaker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A database whose table `t` tests load and query. Rows are shown as values between bars.
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LoadFixture {
  private Galena galena;
  private Connection duckDb;
  Path folder;

  @BeforeAll
  void open(@TempDir Path data) throws SQLException {
    galena = Galena.open(data);
    duckDb = DriverManager.getConnection("jdbc:duckdb:");
    duckDb("SET integer_division = false; SET TimeZone = 'UTC'");
  }

  @BeforeEach
  void startAfresh(@TempDir Path files) {
    folder = files;
    query("DROP TABLE IF EXISTS t");
  }

  @AfterAll
  void close() throws SQLException {
    galena.close();
    duckDb.close();
  }

  Path file(String name, String text) {
    return file(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path file(String name, byte[] bytes) {
    try {
      return Files.write(folder.resolve(name), bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Path parquet(String name, String rows) {
    return parquet(name, rows, "COMPRESSION snappy");
  }

  Path parquet(String name, String rows, String options) {
    Path file = folder.resolve(name);
    duckDb("COPY (%s) TO '%s' (FORMAT parquet, %s)".formatted(rows, file, options));
    return file;
  }

  static LoadRequest request(Path... files) {
    return LoadRequest.of("t", files);
  }

  LoadReport load(Path file) {
    return load(request(file));
  }

  LoadReport load(LoadRequest request) {
    return galena.load(request, LoadProgress.SILENT);
  }

  String failure(Path file) {
    return failure(request(file));
  }

  /// The message of a load that must be refused, with short file names.
  String failure(LoadRequest request) {
    GalenaException refusal = assertThrows(GalenaException.class, () -> load(request));
    assertThat(refusal.state()).isNotEqualTo(SqlState.INTERNAL_ERROR);
    assertThat(refusal).hasMessageEndingWith(" Nothing was loaded.");
    return refusal.getMessage().replace(folder + "/", "");
  }

  /// Loads a file, and returns the time column and the entity that were chosen.
  String keys(Path file) {
    return load(file).lines().stream()
        .filter(line -> line.startsWith("Time column: ") || line.startsWith("Entity: "))
        .map(line -> line.substring(line.indexOf(": ") + 2, line.indexOf(", because")))
        .collect(Collectors.joining(", "));
  }

  List<String> columns() {
    try (Result result = galena.session().execute("SELECT * FROM t")) {
      return result.columns().stream().map(field -> field.name() + " " + field.type()).toList();
    }
  }

  List<String> query(String sql) {
    try (Result result = galena.session().execute(sql)) {
      return result.rows().stream().map(LoadFixture::show).toList();
    }
  }

  /// Compares `t` with DuckDB's rows of `source`, both as JSON in any order.
  void assertSameAsJson(String source) {
    List<String> loaded = new ArrayList<>();
    try (Result result = galena.session().execute("SELECT * FROM t")) {
      for (List<Object> row : result.rows()) {
        JsonBuilder json = new JsonBuilder();
        json.openObject();
        for (int column = 0; column < row.size(); column++) {
          Field field = result.columns().get(column);
          json.addKey(JsonKey.of(field.name()));
          JsonMaker.add(json, field.type(), row.get(column), ZoneOffset.UTC);
        }
        json.close();
        loaded.add(json.built().toString());
      }
    }
    assertThat(normalised(loaded))
        .isEqualTo(normalised(duckDb("SELECT to_json(r)::VARCHAR FROM " + source + " AS r")));
  }

  private static List<String> normalised(List<String> rows) {
    return rows.stream()
        .map(row -> normalised(JsonMapper.shared().readTree(row)).toString())
        .sorted()
        .toList();
  }

  private static Object normalised(JsonNode node) {
    if (node.isObject()) {
      Map<String, Object> members = new TreeMap<>();
      node.forEachEntry((key, value) -> members.put(key, normalised(value)));
      return members;
    }
    if (node.isArray()) {
      return node.valueStream().map(LoadFixture::normalised).toList();
    }
    return node.isNumber()
        ? node.decimalValue().stripTrailingZeros()
        : node.toString().replaceAll("T(\\d\\d:[\\d:.]+)(\\+00:00)?", " $1");
  }

  List<String> duckDb(String sql) {
    try (Statement statement = duckDb.createStatement()) {
      List<String> rows = new ArrayList<>();
      ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
      while (result != null && result.next()) {
        List<Object> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(value(result, column));
        }
        rows.add(show(row));
      }
      return rows;
    } catch (SQLException failure) {
      throw new IllegalStateException(failure);
    }
  }

  private static Object value(ResultSet result, int column) throws SQLException {
    Object value = result.getObject(column);
    if (value == null) {
      return null;
    }
    return switch (result.getMetaData().getColumnType(column)) {
      case Types.FLOAT, Types.REAL -> (double) result.getFloat(column);
      case Types.BLOB -> new String(result.getBytes(column), StandardCharsets.UTF_8);
      case Types.TIMESTAMP -> result.getObject(column, LocalDateTime.class);
      case Types.TIMESTAMP_WITH_TIMEZONE -> ((OffsetDateTime) value).toInstant();
      default -> value;
    };
  }

  private static String show(List<Object> row) {
    return row.stream()
        .map(value -> Objects.toString(value, "NULL"))
        .collect(Collectors.joining("|"));
  }
}
