package dev.galena.server.http;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.server.text.JsonFormat;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Tells a client why its request failed.
final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  /// As a status for `sendError`, makes Jetty drop the connection.
  private static final int ABORT = -1;

  private Failures() {}

  static void report(Throwable failure, HttpServletResponse response) {
    try {
      switch (failure) {
        // The only I/O that fails without an SQLSTATE is that with the client.
        case IOException _, UncheckedIOException _ -> response.sendError(ABORT);
        case HttpResponseException refusal -> send(explain(refusal), refusal.getStatus(), response);
        default -> {
          GalenaException error = GalenaException.from(failure);
          if (error.state() == SqlState.INTERNAL_ERROR) {
            LOG.error("A request met a bug.", failure);
          }
          send(error, status(error.state()).getCode(), response);
        }
      }
    } catch (IOException e) {
      LOG.debug("The client has gone.", e);
    }
  }

  private static void send(GalenaException error, int status, HttpServletResponse response)
      throws IOException {
    ServletOutputStream body = response.getOutputStream();
    if (response.isCommitted()) {
      // The status has been sent. Without its last chunk, the response is broken to every client.
      body.write('\n');
      JsonFormat.writeError(error, body);
      body.flush();
      response.sendError(ABORT);
    } else {
      response.resetBuffer();
      response.setStatus(status);
      response.setContentType(SqlOptions.JSON.contentType());
      JsonFormat.writeError(error, body);
    }
  }

  private static GalenaException explain(HttpResponseException refusal) {
    return refusal.getStatus() == HttpStatus.CONTENT_TOO_LARGE.getCode()
        ? new GalenaException(SqlState.PROGRAM_LIMIT_EXCEEDED, String.valueOf(refusal.getMessage()))
        : new GalenaException(
            SqlState.FEATURE_NOT_SUPPORTED,
            refusal.getMessage() + ". The routes are GET /health and POST /sql.");
  }

  private static HttpStatus status(SqlState state) {
    return switch (state) {
      case INTERNAL_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
      case DATA_CORRUPTED, IO_ERROR, OUT_OF_MEMORY, QUERY_CANCELED ->
          HttpStatus.SERVICE_UNAVAILABLE;
      case DISK_FULL -> HttpStatus.INSUFFICIENT_STORAGE;
      case SERIALIZATION_FAILURE, OBJECT_IN_USE -> HttpStatus.CONFLICT;
      case INSUFFICIENT_PRIVILEGE -> HttpStatus.FORBIDDEN;
      default -> HttpStatus.BAD_REQUEST;
    };
  }
}
