package dev.galena.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.galena.Galena;
import dev.galena.base.GalenaException;
import dev.galena.ingest.LoadProgress;
import dev.galena.ingest.LoadRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class HttpServerTest {
  private static final int NUMBERS = 300_000;
  private static final String ENDLESS = "SELECT sum(a.n % b.n) FROM numbers a, numbers b";

  private static Galena galena;
  private static HttpServer server;
  private static HttpClient client;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    Path numbers = folder.resolve("numbers.csv");
    Files.writeString(
        numbers,
        IntStream.rangeClosed(1, NUMBERS)
            .mapToObj(Integer::toString)
            .collect(joining("\n", "n\n", "\n")));
    galena = Galena.open(folder.resolve("data"));
    galena.load(LoadRequest.of("numbers", numbers), LoadProgress.SILENT);
    server = HttpServer.start(galena, "127.0.0.1", 0, List.of("galena.test"), Duration.ZERO);
    client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  }

  @AfterAll
  static void stop() {
    client.close();
    server.close();
    galena.close();
  }

  @Test
  void answersWithColumnsRowsAndStats() throws Exception {
    HttpResponse<String> response =
        post("?format=json&cache=off&cubes=off", "SELECT count(DISTINCT n) AS c FROM numbers;");
    JsonNode answer = json(response.body());

    assertThat(response.headers().firstValue("Content-Type")).contains("application/json");
    assertThat(answer.get("columns")).isEqualTo(json("[{\"name\": \"c\", \"type\": \"BIGINT\"}]"));
    assertThat(answer.get("rows")).isEqualTo(json("[[300000]]"));
    assertThat(answer.at("/stats/rowsScanned").asLong()).isEqualTo(NUMBERS);
    assertThat(answer.at("/stats/elapsedMs").asDouble()).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          9007199254740992                        | 9007199254740992
          9007199254740993                        | "9007199254740993"
          -9007199254740993                       | "-9007199254740993"
          CAST(1.5 AS DECIMAL(12, 2))             | "1.50"
          CAST(0.1 AS REAL)                       | 0.1
          CAST('NaN' AS DOUBLE)                   | "NaN"
          CAST('-Infinity' AS DOUBLE)             | "-Infinity"
          1 < 2                                   | true
          CAST(NULL AS INTEGER)                   | null
          '北京 "a"'                              | "北京 \\"a\\""
          DATE '2026-01-02'                       | "2026-01-02"
          TIMESTAMP '2026-01-02 03:04:00'         | "2026-01-02T03:04:00"
          TIMESTAMP '2026-01-02 03:04:05.000006'  | "2026-01-02T03:04:05.000006"
          """)
  void spellsValuesSoThatJavaScriptLosesNothing(String expression, String value) throws Exception {
    assertThat(post("", "SELECT " + expression).body()).contains("\"rows\":[[" + value + "]]");
  }

  @Test
  void aTimeZoneHoldsForOneRequest() throws Exception {
    String sql = "SELECT CAST(CAST('2026-01-01 20:00:00Z' AS TIMESTAMPTZ) AS DATE) AS d";

    assertThat(post("?format=csv&timezone=Asia/Shanghai", sql).body()).isEqualTo("d\n2026-01-02\n");
    assertThat(post("?format=csv&timezone=+08:00", sql).body()).isEqualTo("d\n2026-01-02\n");
    assertThat(post("?format=csv", sql).body()).isEqualTo("d\n2026-01-01\n");
  }

  @Test
  void csvTellsNullFromEmpty() throws Exception {
    assertThat(
            post("?format=csv", "SELECT CAST(NULL AS VARCHAR) AS a, '' AS b, 'x,\"y\"' AS c")
                .body())
        .isEqualTo("a,b,c\n,\"\",\"x,\"\"y\"\"\"\n");
  }

  @Test
  void ndjsonKeepsColumnsOfOneName() throws Exception {
    assertThat(
            post("?format=ndjson", "SELECT n, -n AS n FROM numbers WHERE n < 3 ORDER BY 1").body())
        .isEqualTo("{\"n\":1,\"n_2\":-1}\n{\"n\":2,\"n_2\":-2}\n");
  }

  @Test
  void aStatementWithNoResultAnswersNoRows() throws Exception {
    HttpResponse<String> response = post("", "CREATE TABLE made (a INTEGER)");

    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(json(response.body()).get("rows")).isEqualTo(json("[]"));
  }

  @Test
  void streamsALargeResult() throws Exception {
    assertThat(json(post("", "SELECT n FROM numbers").body()).get("rows").size())
        .isEqualTo(NUMBERS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "ndjson", "csv"})
  void aResultThatFailsMidwayNeverLooksComplete(String format) throws Exception {
    HttpResponse<String> response;
    try {
      response = post("?format=" + format, "SELECT n, 1 / (n - " + NUMBERS + ") FROM numbers");
    } catch (IOException brokenOff) {
      assertThat(brokenOff).hasMessageContaining("chunked");
      return;
    }
    assertError(response, 400, "22012");
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          '',                SELECT nope FROM numbers, 42703
          '',                SELECT 1 / 0,             22012
          '',                SELECT FROM,              42601
          '',                '',                       42601
          '',                SELECT 1; SELECT 2,       42601
          ?format=xml,       SELECT 1,                 22023
          ?cache=no,         SELECT 1,                 22023
          ?timezone=Mars,    SELECT 1,                 22023
          ?timezon=Etc/GMT,  SELECT 1,                 22023
          """)
  void aFaultOfTheRequestHasItsSqlState(String query, String sql, String code) throws Exception {
    assertError(post(query, sql), 400, code);
  }

  @Test
  void takesTheValuesOfParametersAsJson() throws Exception {
    String values =
        "[\"it's; --\", 1.50, 1e2, null, true, [7, 9, -1], \"299999\", [\"a,\\\"\", null]]";
    String sql =
        """
        SELECT $1, $2, $3, $4::date, $5, sum(n), $8::text[] FROM numbers
        WHERE n = ANY($6) OR n > $7
        """;

    assertThat(json(post("?params=" + URLEncoder.encode(values, UTF_8), sql).body()).get("rows"))
        .isEqualTo(
            json("[[\"it's; --\", \"1.50\", 100.0, null, true, \"300016\", [\"a,\\\"\", null]]]"));
  }

  @ParameterizedTest
  @CsvSource({
    "7, 22023",
    "[1] [2], 22023",
    "[ios], 22023",
    "[1, 22023",
    "[{}], 42804",
    "[[[1]]], 0A000",
    "[], 42P02",
    "'[1, 2]', 08P01",
    "[\"x\"], 22P02",
    "[1e999], 22003"
  })
  void refusesValuesThatDoNotFit(String values, String code) throws Exception {
    assertError(post("?params=" + URLEncoder.encode(values, UTF_8), "SELECT $1 + 1"), 400, code);
  }

  @Test
  void refusesABodyThatIsNotUtf8() throws Exception {
    assertError(post("", BodyPublishers.ofString("SELECT 'é'", ISO_8859_1)), 400, "22021");
  }

  @Test
  void refusesALongBodyBeforeReadingIt() throws IOException {
    assertThat(
            exchange(
                "POST /sql",
                "Host: localhost",
                "Content-Length: 999999999",
                "Expect: 100-continue"))
        .startsWith("HTTP/1.1 413")
        .contains("54000");
  }

  @Test
  void namesItsRoutesToAnUnknownOne() throws IOException {
    assertThat(exchange("GET /sql", "Host: localhost"))
        .startsWith("HTTP/1.1 405")
        .contains("POST /sql");
    assertThat(exchange("GET /nope", "Host: localhost"))
        .startsWith("HTTP/1.1 404")
        .contains("POST /sql");
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          127.0.0.1:8420,         ,                            200
          [::1]:8420,             ,                            200
          LOCALHOST,              ,                            200
          localhost:8420,         http://localhost:8420,       200
          galena.test,            https://galena.test,         200
          other.test:8420,        ,                            403
          other.test:8420,        http://other.test:8420,      403
          localhost.other.test,   ,                            403
          127.0.0.1.other.test,   ,                            403
          localhost:8420,         http://other.test,           403
          localhost:8420,         http://localhost:3000,       403
          localhost:8420,         null,                        403
          """)
  void refusesAnotherSitesPage(String host, String origin, int status) throws IOException {
    String second = origin == null ? "Accept: */*" : "Origin: " + origin;

    assertThat(exchange("GET /health", "Host: " + host, second)).startsWith("HTTP/1.1 " + status);
  }

  @Test
  void aRefusedRequestRunsNothing() throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.address().resolve("/sql"))
            .header("Origin", "http://other.test")
            .POST(BodyPublishers.ofString("CREATE TABLE planted (a INTEGER)"))
            .build();

    assertError(client.send(request, BodyHandlers.ofString()), 403, "42501");
    assertError(post("", "SELECT * FROM planted"), 400, "42P01");
  }

  @Test
  void saysThatItsPortIsTaken() {
    int port = server.address().getPort();

    assertThatThrownBy(
            () -> HttpServer.start(galena, "127.0.0.1", port, List.of(), Duration.ZERO).close())
        .isInstanceOf(GalenaException.class)
        .hasMessageContaining("port " + port);
  }

  @Test
  void aTimeoutCancelsTheStatement() throws Exception {
    assertError(post("?timeout=50ms", ENDLESS), 503, "57014");
    assertError(post("?timeout=soon", "SELECT 1"), 400, "22023");
  }

  @Test
  @Timeout(30)
  void aClosedConnectionCancelsTheStatement() throws Exception {
    try (var socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), server.address().getPort())) {
      String request =
          "POST /sql HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
              .formatted(ENDLESS.length(), ENDLESS);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      while (galena.memoryInUse() == 0) {
        Thread.sleep(5);
      }
    }
    while (galena.memoryInUse() > 0) {
      Thread.sleep(5);
    }
    assertThat(post("", "SELECT 1").statusCode()).isEqualTo(200);
  }

  private static void assertError(HttpResponse<String> response, int status, String code) {
    assertThat(json(response.body()).at("/error/code").asString())
        .as(response.body())
        .isEqualTo(code);
    assertThat(response.statusCode()).isEqualTo(status);
  }

  private static HttpResponse<String> post(String query, String sql) throws Exception {
    return post(query, BodyPublishers.ofString(sql));
  }

  private static HttpResponse<String> post(String query, BodyPublisher body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.address().resolve("/sql" + query))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(body)
            .build();
    return client.send(request, BodyHandlers.ofString());
  }

  /// Sends the test's own server headers that Java's client would not.
  private static String exchange(String request, String... headers) throws IOException {
    try (var socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), server.address().getPort())) {
      String head =
          request
              + " HTTP/1.1\r\n"
              + String.join("\r\n", headers)
              + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(head.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text);
  }
}
