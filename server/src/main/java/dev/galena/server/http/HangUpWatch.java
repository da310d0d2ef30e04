package dev.galena.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/// Notices a client that closes its connection while its statement runs. Jetty would notice only at
/// the next write, as it does not read during a request.
final class HangUpWatch implements AutoCloseable {
  private static final Duration PERIOD = Duration.ofMillis(20);

  private final Request request;
  private final Runnable onHangUp;
  private Scheduler.@Nullable Task nextLook;
  private boolean closed;

  private HangUpWatch(Request request, Runnable onHangUp) {
    this.request = request;
    this.onHangUp = onHangUp;
  }

  /// The request's body must have been read. `onHangUp` may run more than once.
  static HangUpWatch start(HttpServletRequest request, Runnable onHangUp) {
    HangUpWatch watch =
        new HangUpWatch(ServletContextRequest.getServletContextRequest(request), onHangUp);
    watch.schedule();
    return watch;
  }

  private synchronized void schedule() {
    nextLook = request.getComponents().getScheduler().schedule(this::look, PERIOD);
  }

  private synchronized void look() {
    if (closed) {
      return;
    }
    Object transport = request.getConnectionMetaData().getConnection().getEndPoint().getTransport();
    if (transport instanceof SocketChannel channel && hasEnded(channel)) {
      onHangUp.run();
    }
    schedule();
  }

  /// Readable with nothing to read is the end of the stream. Reading would steal a next request.
  private static boolean hasEnded(SocketChannel channel) {
    try (Selector selector = Selector.open()) {
      channel.register(selector, SelectionKey.OP_READ);
      return selector.selectNow() > 0 && channel.socket().getInputStream().available() == 0;
    } catch (IOException _) {
      return !channel.isOpen();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (nextLook != null) {
      nextLook.cancel();
    }
  }
}
