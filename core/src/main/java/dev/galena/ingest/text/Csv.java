package dev.galena.ingest.text;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.galena.base.GalenaException;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Piece;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Separated values under a header, quoted as in RFC 4180.
///
/// The parser is given one character for each byte. Its syntax is ASCII, so fields come back as the
/// UTF-8 that a vector holds, and nothing is decoded.
final class Csv implements TextFormat {
  private static final String SEPARATORS = ",\t;|";

  /// Where semicolons separate fields, `12.000` may mean twelve thousand, so it stays text.
  private static final Pattern THOUSANDS = Pattern.compile(" *-?[1-9][0-9]{0,2}\\.[0-9]{3}");

  private final char separator;
  private @Nullable List<String> names;

  private Csv(char separator) {
    this.separator = separator;
  }

  /// Takes the `usual` separator, unless the header at `from` lacks it and has another.
  static Csv guess(byte[] head, int from, char usual) {
    int[] counts = new int[256];
    boolean quoted = false;
    for (int at = from; at < head.length && (quoted || !isBreak(head[at])); at++) {
      quoted ^= head[at] == '"';
      counts[head[at] & 0xFF] += quoted ? 0 : 1;
    }
    char best = usual;
    for (int index = 0; index < SEPARATORS.length() && counts[usual] == 0; index++) {
      char other = SEPARATORS.charAt(index);
      best = counts[other] > counts[best] ? other : best;
    }
    return new Csv(best);
  }

  private static boolean isBreak(byte next) {
    return next == '\n' || next == '\r';
  }

  /// As in the parser, a quote opens only at the start of a field or just after a closing one.
  @Override
  public int lastBoundary(byte[] bytes, int length) {
    int boundary = 0;
    int closed = -1;
    // The last byte is left out, because it may be the first half of a CRLF.
    for (int at = 0; at < length - 1; at++) {
      byte next = bytes[at];
      if (next > '"') {
        continue;
      }
      if (next == '\n' || (next == '\r' && bytes[at + 1] != '\n')) {
        boundary = at + 1;
      } else if (next == '"'
          && (at == boundary || at == closed + 1 || bytes[at - 1] == separator)) {
        do {
          at++;
        } while (at < length && bytes[at] != '"');
        closed = at;
      }
    }
    return boundary;
  }

  @Override
  public Piece.Decoder decoder(Chunk chunk, Predicate<String> wanted) {
    long headerLine = names == null ? readHeader(chunk) : 0;
    List<String> header = Objects.requireNonNull(names);
    return (_, sink) -> {
      chunk.requireUtf8();
      TextRows rows = new TextRows(chunk, wanted, sink);
      Fields fields =
          new Fields(header.stream().map(rows::addColumn).toList(), headerLine, separator == ';');
      try {
        for (Fields record : reader(fields, chunk)) {
          if (record.count != header.size()) {
            throw record.ragged(chunk, header);
          }
          rows.endRow((int) record.line);
        }
      } catch (CsvParseException failure) {
        String column = header.get(Math.min(fields.count, header.size() - 1));
        throw badQuote(chunk.place(fields.line), "column " + column, failure);
      }
      rows.flush();
    };
  }

  private <T> CsvReader<T> reader(CsvCallbackHandler<T> handler, Chunk chunk) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .build(handler, new String(chunk.bytes(), 0, chunk.length(), StandardCharsets.ISO_8859_1));
  }

  /// Sets the names, and returns their line.
  private long readHeader(Chunk chunk) {
    chunk.requireUtf8();
    Iterator<CsvRecord> records =
        reader(CsvRecordHandler.of(), chunk).stream()
            .filter(record -> record.getFields().stream().anyMatch(field -> !field.isBlank()))
            .iterator();
    try {
      if (!records.hasNext()) {
        throw BadInput.malformed(chunk.file(), "the file has no header.");
      }
      CsvRecord header = records.next();
      names =
          CsvHeader.names(
              chunk.place(header.getStartingLineNumber()),
              header.getFields().stream().map(Csv::decode).toList(),
              () -> records.hasNext() ? records.next().getFields() : List.of());
      return header.getStartingLineNumber();
    } catch (CsvParseException failure) {
      throw badQuote(chunk.place(1), "the first lines", failure);
    }
  }

  private static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  private static GalenaException badQuote(String place, String where, CsvParseException failure) {
    String message = String.valueOf(failure.getMessage());
    if (message.startsWith("Unclosed")) {
      return BadInput.malformed(place, "a quote in " + where + " is never closed.");
    }
    if (message.startsWith("Unexpected character")) {
      return BadInput.malformed(
          place,
          "text follows the closing quote in " + where + ". Double each quote inside a field.");
    }
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    return cause instanceof CsvParseException
        ? BadInput.malformed(place, cause.getMessage() + ".")
        : GalenaException.from(cause);
  }

  /// Hands each field of a record to its column.
  private static final class Fields extends CsvCallbackHandler<Fields> {
    private final TextRows.Column[] columns;
    private final long headerLine;
    private final boolean pointsMayGroup;
    private long line;
    private int count;
    private @Nullable String blank;
    private String extra = "";

    Fields(List<TextRows.Column> columns, long headerLine, boolean pointsMayGroup) {
      this.pointsMayGroup = pointsMayGroup;
      this.columns = columns.toArray(TextRows.Column[]::new);
      this.headerLine = headerLine;
    }

    @Override
    protected void beginRecord(long startingLine) {
      line = startingLine;
      count = 0;
      blank = null;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
      if (line <= headerLine) {
        return;
      }
      // Spaces alone are a value only if another field follows: otherwise the line is blank.
      if (count == 0 && !quoted && length > 0 && buffer[offset] <= ' ') {
        String field = new String(buffer, offset, length);
        if (field.isBlank()) {
          blank = field;
          count++;
          return;
        }
      } else if (blank != null) {
        columns[0].setBytes(blank.toCharArray(), 0, blank.length());
        blank = null;
      }
      if (count == columns.length) {
        extra = new String(buffer, offset, length);
      } else if (count < columns.length && (quoted || length > 0)) {
        columns[count].setBytes(buffer, offset, length);
        if (pointsMayGroup && mayBeThousands(buffer, offset, length)) {
          columns[count].markStrings();
        }
      }
      count++;
    }

    private static boolean mayBeThousands(char[] buffer, int offset, int length) {
      return length > 4
          && buffer[offset + length - 4] == '.'
          && THOUSANDS.matcher(CharBuffer.wrap(buffer, offset, length)).matches();
    }

    @Override
    protected @Nullable Fields buildRecord() {
      return count == 0 || blank != null ? null : this;
    }

    GalenaException ragged(Chunk chunk, List<String> header) {
      String detail =
          count < header.size()
              ? "Column " + header.get(count) + " is missing."
              : header.size() == 1 && line < 10 + headerLine && chunk.firstLine() == 1
                  ? "Remove any title or notes above the header, and quote fields that hold commas."
                  : "The first extra one is " + BadInput.quote(decode(extra)) + ".";
      return BadInput.malformed(
          chunk.place(line),
          "the row has %s %s, and the header has %s. %s"
              .formatted(count, count == 1 ? "field" : "fields", header.size(), detail));
    }

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return count;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}
  }
}
