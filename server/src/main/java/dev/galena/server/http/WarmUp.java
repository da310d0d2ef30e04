package dev.galena.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.galena.base.GalenaException;
import dev.galena.column.Simd;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.Server;

/// Runs queries through a server, with no socket, until the JVM has compiled the code that they
/// use. The first real queries would otherwise take several times as long as later ones.
final class WarmUp {
  /// It ends early once the compiler is busy for less than this share of a pass.
  private static final double IDLE_COMPILER = 0.1;

  private WarmUp() {}

  static void run(Server jetty, List<String> queries, Duration limit) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long deadline = System.nanoTime() + limit.toNanos();
    LocalConnector connector = new LocalConnector(jetty);
    try {
      connector.start();
      for (boolean busy = compiler != null; busy && System.nanoTime() - deadline < 0; ) {
        long start = System.nanoTime();
        long compiled = compiler.getTotalCompilationTime();
        for (int index = 0; index < queries.size() && System.nanoTime() - deadline < 0; index++) {
          connector.getResponse(request(queries.get(index)));
        }
        double passMillis = (System.nanoTime() - start) / 1e6;
        busy =
            Simd.isExercising()
                || compiler.getTotalCompilationTime() - compiled > IDLE_COMPILER * passMillis;
      }
      connector.stop();
    } catch (Exception failure) {
      throw GalenaException.from(failure);
    }
  }

  private static ByteBuffer request(String sql) {
    return UTF_8.encode(
        "POST /sql HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(sql.getBytes(UTF_8).length, sql));
  }
}
