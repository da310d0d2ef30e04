package dev.galena.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.galena.bench.Engine.QueryFailure;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.Socket;
import java.net.URL;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/// The ways in which a user stops a running query.
enum Interruption {
  /// The request's `timeout`, until the error arrives.
  TIMEOUT,

  /// The client closes its connection, until the error arrives. It closes only the sending half,
  /// which looks the same to the server and leaves a way to see when the query has stopped.
  HANG_UP,

  /// SIGINT to `galena sql`, until the process has ended.
  CTRL_C;

  private static final int PATIENCE_MILLIS = 120_000;
  private static final int INTERRUPTED_STATUS = 130;

  /// A database, and the server that is running on it.
  record Target(GalenaEngine galena, Path database, URL endpoint) {}

  /// Stops `sql` when it has run for `afterMillis`. Returns the milliseconds that it went on, or
  /// nothing if it had ended before.
  OptionalDouble measure(Target target, String sql, long afterMillis)
      throws IOException, InterruptedException, QueryFailure {
    return this == CTRL_C ? signal(target, sql, afterMillis) : request(target, sql, afterMillis);
  }

  private OptionalDouble request(Target target, String sql, long afterMillis)
      throws IOException, InterruptedException, QueryFailure {
    URL url = target.endpoint();
    String request =
        "POST %s&timeout=%d HTTP/1.0\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(
                url.getFile(), this == TIMEOUT ? afterMillis : 0, sql.getBytes(UTF_8).length, sql);
    try (var socket = new Socket(url.getHost(), url.getPort())) {
      socket.setSoTimeout(PATIENCE_MILLIS);
      long stop = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(afterMillis);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      if (this == HANG_UP) {
        Thread.sleep(afterMillis);
        if (socket.getInputStream().available() > 0) {
          return OptionalDouble.empty();
        }
        stop = System.nanoTime();
        socket.shutdownOutput();
      }
      String response = new String(socket.getInputStream().readAllBytes(), UTF_8);
      if (!response.contains("57014") && !response.startsWith("HTTP/1.1 200")) {
        throw new QueryFailure(response);
      }
      return since(stop);
    }
  }

  private static OptionalDouble signal(Target target, String sql, long afterMillis)
      throws IOException, InterruptedException, QueryFailure {
    // The first statement's answer tells that Java has started.
    String script = "SELECT 1 AS started; " + sql;
    Process process =
        target
            .galena()
            .command(target.database(), "sql", "--format", "ndjson", script)
            .redirectErrorStream(true)
            .start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      String first = output.readLine();
      while (first != null && !first.contains("started")) {
        first = output.readLine();
      }
      OptionalDouble delay = OptionalDouble.empty();
      if (!process.waitFor(afterMillis, TimeUnit.MILLISECONDS)) {
        long stop = System.nanoTime();
        new ProcessBuilder("bash", "-c", "kill -INT " + process.pid()).start().waitFor();
        process.waitFor();
        delay = since(stop);
      }
      if (process.exitValue() != 0 && process.exitValue() != INTERRUPTED_STATUS) {
        throw new QueryFailure(output.readAllAsString());
      }
      return delay;
    }
  }

  private static OptionalDouble since(long stopNanos) {
    double millis = (System.nanoTime() - stopNanos) / 1e6;
    return millis < 0 ? OptionalDouble.empty() : OptionalDouble.of(millis);
  }
}
