package dev.galena.server.http;

import dev.galena.Galena;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/// A database's HTTP port. Requests run on platform threads, as planning is heavy work.
public final class HttpServer implements AutoCloseable {
  /// A response up to this size leaves in one write, and can still become an error until then.
  private static final int RESPONSE_BUFFER_BYTES = 64 << 10;

  /// The address and the headers together. The address holds the values of parameters.
  private static final int MAX_HEAD_BYTES = 64 << 10;

  private final Javalin javalin;
  private final String host;

  private HttpServer(Javalin javalin, String host) {
    this.javalin = javalin;
    this.host = host;
  }

  /// Listens on `host`, at any free port if `port` is 0.
  ///
  /// @param hostNames the DNS names by which clients may ask for this server, besides `host`
  /// @param warmUp the longest that it may spend on [WarmUp] before it is healthy and returns
  public static HttpServer start(
      Galena galena, String host, int port, List<String> hostNames, Duration warmUp) {
    AtomicBoolean warm = new AtomicBoolean();
    HttpServer server = listen(galena, host, port, hostNames, warm);
    List<String> queries;
    try {
      queries = warmUp.isZero() ? List.of() : galena.warmUpQueries();
    } catch (GalenaException _) {
      // A damaged table is reported to whoever reads it, and must not keep the others from being
      // served.
      queries = List.of();
    }
    if (!queries.isEmpty()) {
      WarmUp.run(server.javalin.jettyServer().server(), queries, warmUp);
    }
    warm.set(true);
    return server;
  }

  private static HttpServer listen(
      Galena galena, String host, int port, List<String> hostNames, AtomicBoolean warm) {
    List<String> names = new ArrayList<>(hostNames);
    names.add(host);
    Javalin javalin =
        Javalin.create(config -> {
          configure(config);
          route(config, galena, names, warm);
        });
    try {
      return new HttpServer(javalin.start(host, port), host);
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new GalenaException(
          SqlState.IO_ERROR,
          "Cannot listen on %s, port %d (%s). Choose another with --host or --http-port."
              .formatted(
                  host, port, cause.getMessage() == null ? "no such address" : cause.getMessage()),
          e);
    }
  }

  public URI address() {
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + javalin.port());
  }

  @Override
  public void close() {
    javalin.stop();
  }

  private static void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.concurrency.useVirtualThreads = false;
    config.http.prefer405over404 = true;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.modifyHttpConfiguration(http -> {
      http.setRequestHeaderSize(MAX_HEAD_BYTES);
      http.setOutputBufferSize(RESPONSE_BUFFER_BYTES);
      http.setOutputAggregationSize(RESPONSE_BUFFER_BYTES);
    });
  }

  private static void route(
      JavalinConfig config, Galena galena, Collection<String> hostNames, AtomicBoolean warm) {
    config.routes.before(context -> context.header("X-Content-Type-Options", "nosniff"));
    config.routes.before(new SiteGuard(hostNames));
    config.routes.get(
        "/health",
        context ->
            context.status(warm.get() ? 200 : 503).result(warm.get() ? "ok\n" : "warming up\n"));
    config.routes.post("/sql", new SqlRoute(galena));
    config.routes.exception(Exception.class, (e, context) -> Failures.report(e, context.res()));
    config.routes.exception(
        HttpResponseException.class, (e, context) -> Failures.report(e, context.res()));
    config.router.javaLangErrorHandler((response, error) -> Failures.report(error, response));
  }
}
