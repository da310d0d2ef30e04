package dev.galena.server.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.galena.column.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// CSV with a header line. NULL is nothing and the empty string is `""`, as in PostgreSQL's COPY.
public final class CsvFormat {
  private CsvFormat() {}

  public static void write(Rows rows, OutputStream out) throws IOException {
    if (rows.columns().isEmpty()) {
      return;
    }
    var line = new StringWriter();
    CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QuoteStrategies.EMPTY)
            .bufferSize(0)
            .build(line);
    csv.writeRecord(rows.columns().stream().map(Field::name).toList());
    drain(line, out);
    List<@Nullable String> fields = new ArrayList<>();
    while (rows.next()) {
      fields.clear();
      for (int column = 0; column < rows.columns().size(); column++) {
        fields.add(rows.isoText(column));
      }
      csv.writeRecord(fields);
      drain(line, out);
    }
  }

  private static void drain(StringWriter line, OutputStream out) throws IOException {
    out.write(line.toString().getBytes(UTF_8));
    line.getBuffer().setLength(0);
  }
}
