package dev.galena.cli;

import dev.galena.Session;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.server.text.CsvFormat;
import dev.galena.server.text.JsonFormat;
import dev.galena.server.text.RowWriter;
import dev.galena.server.text.Rows;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Results go to standard output, and failures to standard error.
final class Output {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n]]");

  enum Format {
    TABLE,
    CSV,
    JSON,
    NDJSON;

    RowWriter writer() {
      return switch (this) {
        case TABLE -> TableFormat::write;
        case CSV -> CsvFormat::write;
        case JSON -> JsonFormat::writeDocument;
        case NDJSON -> JsonFormat::writeLines;
      };
    }
  }

  private Output() {}

  /// Runs a statement, prints its result, and returns the time taken, as text.
  static String printResult(Session session, String sql, Format format) throws IOException {
    // Unlike System.out, this stream reports a closed pipe or a full disk.
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    try (var rows = new Rows(session, sql, List.of())) {
      format.writer().write(rows, out);
      return String.format(
          Locale.ROOT, "%,.1f ms, %,d rows scanned", rows.elapsedMillis(), rows.rowsScanned());
    } finally {
      out.flush();
    }
  }

  /// Prints lines that may quote users' data.
  static void printLines(Iterable<String> lines) {
    lines.forEach(line -> System.out.println(printable(line)));
  }

  static void printFailure(Throwable failure) {
    GalenaException error =
        switch (failure) {
          case IOException e -> new GalenaException(SqlState.IO_ERROR, e.toString());
          case UncheckedIOException e ->
              new GalenaException(SqlState.IO_ERROR, String.valueOf(e.getCause()));
          default -> GalenaException.from(failure);
        };
    System.err.println(printable("ERROR " + error.state().code() + ": " + error.getMessage()));
    if (error.state() == SqlState.INTERNAL_ERROR) {
      failure.printStackTrace(System.err);
    }
  }

  /// Spells out control characters, which a terminal would obey.
  static String printable(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(control ->
            Matcher.quoteReplacement("\\x%02x".formatted((int) control.group().charAt(0))));
  }
}
