package dev.galena.function.nested;

import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.function.TextParser;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/// Reads the text of JSON values. It belongs to one thread.
public final class JsonReader extends TextParser {
  private static final JsonFactory STRICT = factory(false);
  private static final JsonFactory LENIENT = factory(true);

  private final JsonFactory factory;
  private final JsonBuilder json = new JsonBuilder();
  private byte[] utf8 = new byte[256];
  private String fault = "";

  /// @param forFiles whether to take the bare `NaN` and `Infinity` that Python writes, as strings
  public JsonReader(boolean forFiles) {
    super(SqlType.JSON);
    factory = forFiles ? LENIENT : STRICT;
  }

  /// The limits are those of [JsonBuilder].
  private static JsonFactory factory(boolean lenient) {
    return JsonFactory.builder()
        .configure(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, lenient)
        .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
        .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNumberLength(Integer.MAX_VALUE)
                .maxStringLength(Integer.MAX_VALUE)
                .maxNameLength(Integer.MAX_VALUE)
                .build())
        .build();
  }

  @Override
  public boolean tryAppend(String text, VectorBuilder builder) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    Json value = read(bytes, 0, bytes.length);
    if (value != null) {
      value.appendTo(builder);
    }
    return value != null;
  }

  /// The value, which lasts until the next is read, or null if the text is not JSON. A value past a
  /// limit is an error.
  public @Nullable Json read(byte[] text, int from, int to) {
    json.clear();
    try (JsonParser parser =
        factory.createParser(ObjectReadContext.empty(), text, from, to - from)) {
      do {
        JsonToken token = parser.nextToken();
        if (token == null) {
          return refuse("It is empty");
        }
        add(token, parser);
      } while (!parser.streamReadContext().inRoot());
      return parser.nextToken() == null ? json.built() : refuse("A second value follows the first");
    } catch (UnexpectedEndOfInputException _) {
      return refuse("It is cut short");
    } catch (JacksonException failure) {
      // What follows a bracket or a colon speaks of the parser's own settings and positions.
      return refuse(
          failure.getOriginalMessage().replaceFirst("(?s)(: enable| \\((for|not) ).*", ""));
    } catch (CharacterCodingException _) {
      return refuse("Half of a surrogate pair is no character");
    }
  }

  private @Nullable Json refuse(String why) {
    fault = " " + why + ".";
    return null;
  }

  @Override
  public String advice() {
    return fault;
  }

  private void add(JsonToken token, JsonParser parser) throws CharacterCodingException {
    switch (token) {
      case START_ARRAY -> json.openArray();
      case START_OBJECT -> json.openObject();
      case END_ARRAY, END_OBJECT -> json.close();
      case VALUE_TRUE, VALUE_FALSE -> json.addBoolean(token == JsonToken.VALUE_TRUE);
      case VALUE_NULL -> json.addNull();
      case PROPERTY_NAME -> {
        int length = encode(parser);
        json.addKey(utf8, 0, length);
      }
      default -> {
        char[] text = parser.getStringCharacters();
        int to = parser.getStringOffset() + parser.getStringLength();
        if (token.isNumeric() && text[to - 1] <= '9') {
          json.addNumber(text, parser.getStringOffset(), to);
        } else {
          int length = encode(parser);
          json.addString(utf8, 0, length);
        }
      }
    }
  }

  /// Puts the token's text in `utf8`, and returns its length.
  private int encode(JsonParser parser) throws CharacterCodingException {
    char[] text = parser.getStringCharacters();
    int from = parser.getStringOffset();
    int length = parser.getStringLength();
    if (utf8.length < length) {
      utf8 = new byte[length];
    }
    int bits = 0;
    for (int at = 0; at < length; at++) {
      bits |= text[from + at];
      utf8[at] = (byte) text[from + at];
    }
    if (bits < 0x80) {
      return length;
    }
    ByteBuffer encoded =
        StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text, from, length));
    utf8 = new byte[encoded.remaining()];
    encoded.get(utf8);
    return utf8.length;
  }
}
