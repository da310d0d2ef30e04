package dev.galena.ingest.text;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Piece;
import dev.galena.ingest.source.RawBatch;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/// A JSON object for each row. Numbers keep their digits, and nested values their JSON text.
final class JsonLines implements TextFormat {
  /// Python writes `NaN` and `Infinity` bare.
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  /// A line break before `{` is inside a value only if a comma, colon or bracket precedes it, so
  /// objects that span lines are not cut.
  @Override
  public int lastBoundary(byte[] bytes, int length) {
    for (int start = length - 1; start > 0; start--) {
      if (bytes[start] == '{') {
        int before = start - 1;
        boolean broken = false;
        for (; before >= 0 && bytes[before] >= 0 && bytes[before] <= ' '; before--) {
          broken |= bytes[before] == '\n' || bytes[before] == '\r';
        }
        if (broken && before >= 0 && ",:[".indexOf(bytes[before]) < 0) {
          return start;
        }
      }
    }
    return 0;
  }

  @Override
  public Piece.Decoder decoder(Chunk chunk, Predicate<String> wanted) {
    return (_, sink) -> {
      chunk.requireUtf8();
      try (JsonParser parser =
          JSON.createParser(ObjectReadContext.empty(), chunk.bytes(), 0, chunk.length())) {
        new Reader(chunk, parser, new TextRows(chunk, wanted, sink)).read();
      }
    };
  }

  /// A key in any case, and the last object that had it.
  private static final class Key {
    final TextRows.Column column;
    int object = -1;

    /// What followed it last, and so is likely to follow it again.
    String nextSpelling = "";

    @Nullable Key next;

    Key(TextRows.Column column) {
      this.column = column;
    }
  }

  private static final class Reader {
    private final Chunk chunk;
    private final JsonParser parser;
    private final TextRows rows;
    private final Map<String, Key> bySpelling = new HashMap<>();
    private final Map<String, Key> byFoldedName = new HashMap<>();
    private int line;
    private boolean inObject;
    private @Nullable String name;
    private @Nullable Key latest;

    Reader(Chunk chunk, JsonParser parser, TextRows rows) {
      this.chunk = chunk;
      this.parser = parser;
      this.rows = rows;
    }

    void read() {
      try {
        for (int object = 0; parser.nextToken() != null; object++) {
          line = parser.currentTokenLocation().getLineNr();
          inObject = true;
          readObject(object);
          inObject = false;
          rows.endRow(line);
        }
      } catch (JacksonException failure) {
        throw explain(failure);
      }
      rows.flush();
    }

    private void readObject(int object) {
      if (!parser.isExpectedStartObjectToken()) {
        throw BadInput.malformed(
            chunk.place(line),
            "a row is a JSON object, and this one starts with "
                + BadInput.quote(parser.getString())
                + ".");
      }
      for (name = parser.nextName(); name != null; name = parser.nextName()) {
        Key key = find(name);
        if (key.object == object) {
          throw BadInput.repeatedName(chunk.place(line), name);
        }
        key.object = object;
        readValue(key.column);
      }
    }

    private Key find(String spelling) {
      Key before = latest;
      Key key = before != null && before.nextSpelling.equals(spelling) ? before.next : null;
      if (key == null) {
        key = bySpelling.get(spelling);
        key = key == null ? newSpelling(spelling) : key;
        if (before != null) {
          before.nextSpelling = spelling;
          before.next = key;
        }
      }
      latest = key;
      return key;
    }

    private Key newSpelling(String spelling) {
      String column = spelling.isBlank() ? "unnamed" : spelling;
      Key key =
          byFoldedName.computeIfAbsent(Names.fold(column), _ -> new Key(rows.addColumn(column)));
      if (byFoldedName.size() > RawBatch.MAX_COLUMNS) {
        throw BadInput.tooManyColumns(chunk.place(line));
      }
      bySpelling.put(spelling, key);
      return key;
    }

    private void readValue(TextRows.Column column) {
      JsonToken token = parser.nextToken();
      column.mark(token);
      if (token == JsonToken.VALUE_STRING) {
        readString(column);
      } else if (token.isStructStart()) {
        int from = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren();
        int to = (int) parser.currentLocation().getByteOffset();
        column.set(chunk.bytes(), from, to - from);
      } else if (token != JsonToken.VALUE_NULL) {
        column.setBytes(
            parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
      }
    }

    private void readString(TextRows.Column column) {
      char[] characters = parser.getStringCharacters();
      int from = parser.getStringOffset();
      int length = parser.getStringLength();
      int bits = 0;
      for (int at = from; at < from + length; at++) {
        bits |= characters[at];
      }
      if (bits < 0x80) {
        column.setBytes(characters, from, length);
        return;
      }
      String text = new String(characters, from, length);
      if (bits >= Character.MIN_SURROGATE && !StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
        throw BadInput.at(
            SqlState.CHARACTER_NOT_IN_REPERTOIRE,
            chunk.place(line),
            "%s in column %s holds half of a surrogate pair, which is no character."
                .formatted(BadInput.quote(text), name));
      }
      byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
      column.set(utf8, 0, utf8.length);
    }

    private GalenaException explain(JacksonException failure) {
      String place = chunk.place(inObject ? line : parser.currentLocation().getLineNr());
      String where = name == null ? "" : " at column " + name;
      // What follows a bracket speaks of the parser's own settings and positions.
      String fault =
          failure
              .getOriginalMessage()
              .replaceFirst("(?s)(, from `| \\(for | \\(not recognized).*", "");
      return switch (failure) {
        case UnexpectedEndOfInputException _ ->
            BadInput.malformed(place, "the JSON object is cut short" + where + ".");
        case StreamConstraintsException _ ->
            BadInput.at(
                SqlState.PROGRAM_LIMIT_EXCEEDED,
                place,
                "the JSON is past a limit%s: %s).".formatted(where, fault));
        default -> BadInput.malformed(place, "the JSON is invalid%s: %s.".formatted(where, fault));
      };
    }
  }
}
