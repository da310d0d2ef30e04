package dev.galena.server.http;

import dev.galena.Galena;
import dev.galena.Session;
import dev.galena.server.text.Rows;
import dev.galena.server.text.SqlText;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;

/// `POST /sql`: runs the body in a session of its own, and streams the result.
record SqlRoute(Galena galena) implements Handler {
  static final int MAX_BODY_BYTES = 16 << 20;

  @Override
  public void handle(Context context) throws IOException {
    String sql = readBody(context);
    SqlOptions options = SqlOptions.parse(context.queryParamMap());
    Session session = galena.session();
    if (options.timeZone() != null) {
      session.setTimeZone(options.timeZone());
    }
    if (options.timeout() != null) {
      session.setTimeout(options.timeout());
    }
    try (var _ = HangUpWatch.start(context.req(), session::cancel);
        var rows = new Rows(session, sql, options.values())) {
      SqlOptions.Format format = rows.columns().isEmpty() ? SqlOptions.JSON : options.format();
      context.contentType(format.contentType());
      format.writer().write(rows, context.res().getOutputStream());
    }
  }

  private static String readBody(Context context) throws IOException {
    if (context.req().getContentLengthLong() <= MAX_BODY_BYTES) {
      byte[] body = context.bodyInputStream().readNBytes(MAX_BODY_BYTES + 1);
      if (body.length <= MAX_BODY_BYTES) {
        return SqlText.decode(body);
      }
    }
    throw new ContentTooLargeResponse(
        "The statement is longer than %d MiB. Load large data from a file."
            .formatted(MAX_BODY_BYTES >> 20));
  }
}
