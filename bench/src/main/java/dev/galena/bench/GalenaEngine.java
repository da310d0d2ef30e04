package dev.galena.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/// Galena as its users run it: `galena load`, then `galena serve` and HTTP.
///
/// @param memory the value of `--memory`, or null for the budget of a 2 GB heap
record GalenaEngine(Path launcher, @Nullable String memory) implements Engine {
  private static final Pattern ADDRESS = Pattern.compile("listening on (http://\\S+)");
  private static final int QUERY_TIMEOUT_MILLIS = 120_000;

  @Override
  public Load load(Dataset dataset, Path database) throws IOException, InterruptedException {
    // Any build happens now, off the clock.
    Processes.run(new ProcessBuilder(launcher.toString(), "--version"));
    long start = System.nanoTime();
    for (String table : dataset.workload().tables()) {
      Processes.run(command(database, "load", table, dataset.parquet(table).toString()));
    }
    return new Load((System.nanoTime() - start) / 1e9, PathUtils.sizeOfDirectory(database));
  }

  @Override
  public Server start(Dataset dataset, Path database) throws IOException {
    Process server =
        command(database, "serve", "--http-port", "0").redirectErrorStream(true).start();
    Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
    BufferedReader log = server.inputReader(UTF_8);
    for (String line = log.readLine(); line != null; line = log.readLine()) {
      Matcher address = ADDRESS.matcher(line);
      if (address.find()) {
        Thread.ofPlatform().daemon().start(() -> log.lines().forEach(System.err::println));
        URI sql = URI.create(address.group(1) + "/sql?format=json&cache=off&cubes=off");
        return new Server(server, sql.toURL());
      }
      System.err.println(line);
    }
    throw new IOException("The server did not start.");
  }

  ProcessBuilder command(Path database, String... arguments) {
    var command = new ProcessBuilder(launcher.toString());
    command.command().addAll(List.of(arguments));
    command.command().addAll(List.of("--data", database.toString()));
    if (memory == null) {
      command.environment().merge("GALENA_OPTS", "-Xmx2g", (given, heap) -> heap + " " + given);
    } else {
      command.command().addAll(List.of("--memory", memory));
    }
    return command;
  }

  record Server(Process server, URL endpoint) implements Client {
    @Override
    public Run run(String sql) throws QueryFailure {
      try {
        long start = System.nanoTime();
        byte[] body = post(sql);
        double millis = (System.nanoTime() - start) / 1e6;
        return new Run(millis, JsonMapper.shared().readTree(body).required("rows"));
      } catch (IOException e) {
        throw new QueryFailure(e);
      }
    }

    // This client keeps its connection and works on the calling thread, so it adds the least time.
    private byte[] post(String sql) throws IOException, QueryFailure {
      var request = (HttpURLConnection) endpoint.openConnection();
      request.setReadTimeout(QUERY_TIMEOUT_MILLIS);
      request.setDoOutput(true);
      try (OutputStream body = request.getOutputStream()) {
        body.write(sql.getBytes(UTF_8));
      }
      if (request.getResponseCode() != HttpURLConnection.HTTP_OK) {
        try (InputStream error = request.getErrorStream()) {
          throw new QueryFailure(new String(error.readAllBytes(), UTF_8));
        }
      }
      try (InputStream answer = request.getInputStream()) {
        return answer.readAllBytes();
      }
    }

    @Override
    public void close() {
      server.toHandle().destroy();
      server.onExit().join();
    }
  }
}
