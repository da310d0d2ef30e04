package dev.galena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.galena.Galena;
import dev.galena.server.http.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;

/// Does a little of everything in a temporary folder, so that the launcher can record which classes
/// a start needs.
public final class Rehearsal {
  private static final int ROWS = 30_000;

  private static final List<String> STATEMENTS =
      List.of(
          "SHOW TABLES",
          "DESCRIBE demo_events",
          "SELECT * FROM demo_events WHERE app LIKE '%e%' AND amount > 10 ORDER BY ts DESC LIMIT 5",
          """
          SELECT CAST(ts AS DATE), CASE WHEN amount < 5 THEN 'low' ELSE upper(country) END,
                 avg(amount * 0.5), min(ts), max(app), count(DISTINCT app)
          FROM demo_events WHERE ts >= TIMESTAMP '2026-03-28 00:00:00' AND event IN ('pay', 'cart')
          GROUP BY ROLLUP (1, 2) HAVING count(*) > 1 ORDER BY 1, 2
          """,
          """
          WITH first AS (SELECT device_id, min(ts) AS seen FROM demo_events GROUP BY 1)
          SELECT o.owner, count(*) FROM demo_events e JOIN first f ON e.device_id = f.device_id
          LEFT JOIN owners o ON o.app = e.app GROUP BY 1
          """,
          "SELECT app FROM demo_events INTERSECT SELECT app FROM owners EXCEPT SELECT 'maps'",
          "EXPLAIN ANALYZE SELECT count(DISTINCT device_id) FROM demo_events");

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("galena-rehearsal-");
    int failures;
    try {
      failures = rehearse(folder);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
    System.exit(failures);
  }

  /// Returns the number of commands that failed.
  static int rehearse(Path folder) throws IOException {
    Path data = folder.resolve("data");
    try (Galena galena = Galena.open(data);
        HttpServer server = HttpServer.start(galena, "127.0.0.1", 0, List.of(), Duration.ZERO)) {
      DemoCommand.loadSample(galena, ROWS);
      for (DemoCommand.Question question : DemoCommand.QUESTIONS) {
        post(server.address().resolve("/sql"), question.sql());
      }
    }
    Path owners = folder.resolve("owners.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(owners))) {
      out.write(
          "{\"app\": \"chess\", \"owner\": 1, \"since\": \"2026-01-01T00:00:00Z\"}\n"
              .getBytes(UTF_8));
    }
    int failures = run(data, "load", "owners", owners.toString()) + run(data, "check");
    for (Output.Format format : Output.Format.values()) {
      failures += run(data, "sql", "--format", format.name(), "SELECT * FROM owners");
    }
    for (String statement : STATEMENTS) {
      failures += run(data, "sql", statement);
    }
    return failures;
  }

  private static int run(Path data, String... arguments) {
    List<String> command = new ArrayList<>(List.of("--data", data.toString()));
    command.addAll(List.of(arguments));
    return Main.run(command.toArray(String[]::new));
  }

  private static void post(URI address, String sql) throws IOException {
    URLConnection request = address.toURL().openConnection(Proxy.NO_PROXY);
    request.setDoOutput(true);
    request.getOutputStream().write(sql.getBytes(UTF_8));
    try (InputStream answer = request.getInputStream()) {
      answer.transferTo(System.out);
    }
  }
}
