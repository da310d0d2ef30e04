package dev.galena.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// ClickHouse, as the library chdb inside a Node.js process that also holds the clock.
///
/// @param installation the folder in which npm keeps chdb
record ClickHouseEngine(Path installation) implements Engine {
  private static final String PACKAGE = "chdb@3.4.0";

  @Override
  public Load load(Dataset dataset, Path database) throws Exception {
    try (Client client = start(dataset, database)) {
      double millis = 0;
      for (String sql : dataset.workload().statements("clickhouse.sql")) {
        millis += client.run(sql).millis();
      }
      // The folder also holds the parts that the merge replaced.
      Run size = client.run("SELECT sum(bytes_on_disk) FROM system.parts WHERE active");
      return new Load(millis / 1e3, size.rows().get(0).get(0).asLong());
    }
  }

  @Override
  public Client start(Dataset dataset, Path database) throws Exception {
    Path script = install();
    var client =
        new NodeClient(
            new ProcessBuilder("node", script.toString(), library().toString(), database.toString())
                .directory(dataset.folder().toFile())
                .redirectError(Redirect.INHERIT)
                .start());
    for (String sql : dataset.workload().statements("clickhouse.sql")) {
      if (sql.startsWith("SET ")) {
        client.run(sql);
      }
    }
    return client;
  }

  private Path library() {
    return installation.resolve("node_modules/chdb");
  }

  /// Installs chdb if it is missing, and returns the script that drives it.
  private Path install() throws IOException, InterruptedException {
    if (!Files.exists(library())) {
      Files.createDirectories(installation);
      Processes.run(
          new ProcessBuilder("npm", "install", "--ignore-scripts", "--prefix", ".", PACKAGE)
              .directory(installation.toFile()));
    }
    Path script = installation.resolve("clickhouse.js");
    try (InputStream source = ClickHouseEngine.class.getResourceAsStream("clickhouse.js")) {
      Files.copy(Objects.requireNonNull(source), script, StandardCopyOption.REPLACE_EXISTING);
    }
    return script;
  }

  private record NodeClient(Process node) implements Client {
    @Override
    public Run run(String sql) throws QueryFailure {
      // ClickHouse's MD5 returns bytes.
      String spelled = sql.replaceAll("md5\\(([^()]*)\\)", "lower(hex(MD5($1)))");
      BufferedWriter requests = node.outputWriter(UTF_8);
      BufferedReader replies = node.inputReader(UTF_8);
      try {
        requests.write(JsonMapper.shared().writeValueAsString(spelled) + "\n");
        requests.flush();
        String line = replies.readLine();
        if (line == null) {
          throw new QueryFailure("ClickHouse's process ended.");
        }
        JsonNode reply = JsonMapper.shared().readTree(line);
        if (reply.has("error")) {
          throw new QueryFailure(reply.get("error").asString());
        }
        return new Run(reply.get("millis").asDouble(), reply.get("rows"));
      } catch (IOException e) {
        throw new QueryFailure(e);
      }
    }

    @Override
    public void close() {
      try {
        node.getOutputStream().close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      node.onExit().join();
    }
  }
}
