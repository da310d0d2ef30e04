package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.server.http.HttpServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/// Where `serve` and `demo` listen.
final class ServerOptions {
  @Option(
      names = "--http-port",
      paramLabel = "N",
      description = "The HTTP port (default: 8420); 0 takes a free one.")
  int httpPort = 8420;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on (default: 127.0.0.1). Whoever can reach it can read and change"
              + " all data.")
  String host = "127.0.0.1";

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A DNS name by which clients ask for this server. May be repeated.")
  List<String> hostNames = new ArrayList<>();

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description =
          "The longest time spent on sample queries before /health says 200, so that the first real"
              + " ones are fast (default: 10; none for tables under a million rows).")
  int warmUpSeconds = 10;

  HttpServer start(Galena galena) {
    return HttpServer.start(galena, host, httpPort, hostNames, Duration.ofSeconds(warmUpSeconds));
  }

  /// Says where the server listens, and never returns. Every commit is durable, so any signal may
  /// end the process.
  static void serveForever(HttpServer server) throws InterruptedException {
    System.err.println("Galena is listening on " + server.address() + " (Ctrl-C stops it)");
    Thread.currentThread().join();
  }
}
