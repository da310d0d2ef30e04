package dev.galena.server.http;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/// Reads the values of a statement's parameters from a JSON array. Each has the type that the same
/// text would have as a literal.
final class JsonParameters {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonParameters() {}

  static List<@Nullable Object> parse(String text) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
      if (parser.nextToken() == JsonToken.START_ARRAY) {
        List<@Nullable Object> values = elements(parser);
        if (parser.nextToken() == null) {
          return values;
        }
      }
    } catch (JacksonException | NumberFormatException _) {
      // Refused below, as anything else that is not one array.
    }
    throw new GalenaException(
        SqlState.INVALID_PARAMETER_VALUE,
        "The parameter params must be one JSON array, such as [\"ios\", 7, null].");
  }

  private static List<@Nullable Object> elements(JsonParser parser) {
    List<@Nullable Object> values = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      values.add(value(parser));
    }
    return values;
  }

  private static Number fraction(JsonParser parser) {
    boolean isDouble = parser.getString().matches(".*[eE].*");
    return isDouble && Double.isFinite(parser.getDoubleValue())
        ? Double.valueOf(parser.getString())
        : new BigDecimal(parser.getString());
  }

  private static @Nullable Object value(JsonParser parser) {
    return switch (parser.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_STRING -> parser.getString();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> fraction(parser);
      case START_ARRAY -> elements(parser);
      default ->
          throw new GalenaException(
              SqlState.DATATYPE_MISMATCH,
              "A value in params cannot be an object. Give its JSON as a string.");
    };
  }
}
