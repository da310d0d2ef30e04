package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.galena.base.GalenaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/// Files that others wrote, from a folder beside the project.
class PublicDataTest extends LoadFixture {
  private static final Path DATA = Path.of("../../shared/data");

  @BeforeEach
  void needsTheData() {
    assumeTrue(Files.isDirectory(DATA), "../shared/data is absent");
  }

  @Test
  void wikiticker() {
    assertThat(keys(DATA.resolve("wikiticker/wikiticker-2015-09-12-sampled.json.gz")))
        .isEqualTo("time, user");
    assertThat(
            query(
                "SELECT count(*), count(DISTINCT user), count(DISTINCT page),"
                    + " count(DISTINCT channel), sum(added) FROM t"))
        .containsExactly("39244|10531|35143|51|9385573");
  }

  @Test
  void onlineRetail() {
    assertThat(keys(DATA.resolve("online-retail/online_retail.csv.gz")))
        .isEqualTo("InvoiceDate, CustomerID");
    assertThat(
            query(
                "SELECT count(*), count(DISTINCT CustomerID), count(*) - count(CustomerID),"
                    + " count(DISTINCT InvoiceNo), count(DISTINCT Country) FROM t"))
        .containsExactly("541909|4372|135080|25900|38");
  }

  @Test
  void airline() {
    Path file = DATA.resolve("airline/airlineStats.zstd.parquet");
    load(file);
    assertThat(columns()).contains("RandomAirports VARCHAR[]");
    assertSameAsJson("'" + file + "'");
  }

  @TestFactory
  Stream<DynamicTest> jsonAccepted() throws IOException {
    return each("json-accepted", "*.json", this::loadsAsJackson);
  }

  private void loadsAsJackson(Path value) {
    JsonMapper exact =
        JsonMapper.builder().enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();
    String text = assertDoesNotThrow(() -> Files.readString(value));
    load(file("t.jsonl", "{\"j\": {\"v\": " + text + "}}"));
    Comparator<JsonNode> byValue =
        (a, b) ->
            a.isNumber() && b.isNumber()
                ? a.decimalValue().compareTo(b.decimalValue())
                : a.equals(b) ? 0 : 1;
    assertThat(
            exact
                .readTree(query("SELECT j FROM t").getFirst())
                .get("v")
                .equals(byValue, exact.readTree(text)))
        .isTrue();
  }

  @TestFactory
  Stream<DynamicTest> csvSpectrum() throws IOException {
    // The JSON of location_coordinates has another phone number than its CSV.
    return each("csv-spectrum/csvs", "[!l]*.csv", this::matchesItsJson);
  }

  private void matchesItsJson(Path csv) {
    String name = csv.getFileName().toString().replace(".csv", ".json");
    JsonNode rows = JsonMapper.shared().readTree(DATA.resolve("csv-spectrum/json/" + name));
    load(csv);
    // An empty field among numbers is NULL, and this copy of the files has no carriage returns.
    assertThat(query("SELECT * FROM t").stream().map(row -> row.replace("NULL", "")))
        .containsExactlyInAnyOrderElementsOf(
            rows.valueStream()
                .map(row -> String.join("|", row.valueStream().map(JsonNode::asString).toList()))
                .map(row -> row.replace("\r", ""))
                .toList());
  }

  @TestFactory
  Stream<DynamicTest> parquetTesting() throws IOException {
    return each("parquet-testing", "*.parquet", this::matchesDuckDbOrIsRefused);
  }

  private void matchesDuckDbOrIsRefused(Path file) {
    try {
      load(file);
    } catch (GalenaException refusal) {
      assertThat(refusal).hasMessageFindingMatch("BINARY cannot");
      return;
    }
    if (file.endsWith("map_no_value.parquet")) {
      // DuckDB refuses a map of keys alone. The file has the same keys again as a list.
      assertThat(query("SELECT * FROM t"))
          .contains("{\"1\": null, \"2\": null, \"3\": null}|[1, 2, 3]|[1, 2, 3]");
      return;
    }
    if (columns().stream().anyMatch(column -> column.matches(".*(JSON|])"))) {
      assertSameAsJson("'" + file + "'");
      return;
    }
    List<String> rows = query("SELECT * FROM t");
    switch (file.getFileName().toString()) {
      // DuckDB overflows on the far year that the file's writer gave.
      case "int96_from_spark.parquet" ->
          assertThat(rows).contains("2024-01-01T20:34:56.123456", "+290000-12-30T23:00", "NULL");
      // DuckDB lacks the encoding, but each column has a plain twin before it.
      case "byte_stream_split_extended.gzip.parquet" ->
          assertThat(rows).hasSize(200).allMatch(row -> (row + "|").matches("(([^|]+\\|)\\2){7}"));
      default ->
          assertThat(rows.stream().sorted().toList())
              .isEqualTo(duckDb("FROM '" + file + "'").stream().sorted().toList());
    }
  }

  private Stream<DynamicTest> each(String subfolder, String glob, Consumer<Path> check)
      throws IOException {
    List<Path> files = new ArrayList<>();
    try (var found = Files.newDirectoryStream(DATA.resolve(subfolder), glob)) {
      found.forEach(files::add);
    }
    assertThat(files).isNotEmpty();
    return files.stream()
        .map(file ->
            DynamicTest.dynamicTest(
                file.getFileName().toString(),
                () -> {
                  query("DROP TABLE IF EXISTS t");
                  check.accept(file);
                }));
  }
}
