package dev.galena.cli;

import dev.galena.Galena;
import dev.galena.server.http.HttpServer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "serve", description = "Answer SQL over HTTP.")
final class ServeCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Mixin ServerOptions options = new ServerOptions();
  @Mixin TimeoutOption timeout = new TimeoutOption();

  @Option(names = "--pg-port", hidden = true)
  @Nullable Integer postgresPort;

  @Option(names = "--allow-files", hidden = true)
  @Nullable Path allowedFiles;

  @Override
  public Integer call() throws InterruptedException {
    if (postgresPort != null) {
      System.err.println("--pg-port has no effect: this version has no PostgreSQL port.");
    }
    if (allowedFiles != null) {
      System.err.println(
          "--allow-files has no effect: in this version no request can name a file.");
    }
    try (Galena galena = main.open(timeout);
        HttpServer server = options.start(galena)) {
      ServerOptions.serveForever(server);
    }
    return 0;
  }
}
