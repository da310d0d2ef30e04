package dev.galena.server.text;

import dev.galena.base.GalenaException;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.column.nested.Json;
import dev.galena.function.ValueText;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/// Results and errors as JSON. A number that JavaScript would round is a string.
public final class JsonFormat {
  private static final long MAX_EXACT_IN_DOUBLE = 1L << 53;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .rootValueSeparator("")
          .build();

  private JsonFormat() {}

  /// One object with `columns`, `rows` and `stats`.
  public static void writeDocument(Rows rows, OutputStream out) throws IOException {
    generate(
        out,
        json -> {
          json.writeStartObject().writeArrayPropertyStart("columns");
          for (Field column : rows.columns()) {
            json.writeStartObject()
                .writeStringProperty("name", column.name())
                .writeStringProperty("type", column.type().toString())
                .writeEndObject();
          }
          json.writeEndArray().writeArrayPropertyStart("rows");
          while (rows.next()) {
            json.writeStartArray();
            for (int column = 0; column < rows.columns().size(); column++) {
              writeValue(json, rows, column);
            }
            json.writeEndArray();
          }
          json.writeEndArray()
              .writeObjectPropertyStart("stats")
              .writeNumberProperty("elapsedMs", rows.elapsedMillis())
              .writeNumberProperty("rowsScanned", rows.rowsScanned())
              .writeEndObject()
              .writeEndObject()
              .writeRaw('\n');
        });
  }

  /// An object for each row, each on a line.
  public static void writeLines(Rows rows, OutputStream out) throws IOException {
    List<String> keys = uniqueNames(rows.columns());
    generate(
        out,
        json -> {
          while (rows.next()) {
            json.writeStartObject();
            for (int column = 0; column < keys.size(); column++) {
              writeValue(json.writeName(keys.get(column)), rows, column);
            }
            json.writeEndObject().writeRaw('\n');
          }
        });
  }

  public static void writeError(GalenaException error, OutputStream out) throws IOException {
    generate(
        out,
        json ->
            json.writeStartObject()
                .writeObjectPropertyStart("error")
                .writeStringProperty("code", error.state().code())
                .writeStringProperty("message", error.getMessage())
                .writeEndObject()
                .writeEndObject()
                .writeRaw('\n'));
  }

  private static void generate(OutputStream out, Consumer<JsonGenerator> content)
      throws IOException {
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
      content.accept(json);
    } catch (JacksonIOException e) {
      throw e.getCause();
    }
  }

  private static void writeValue(JsonGenerator json, Rows rows, int column) {
    writeValue(json, rows.columns().get(column).type(), rows.value(column), rows.zone());
  }

  private static void writeValue(
      JsonGenerator json, SqlType type, @Nullable Object value, ZoneId zone) {
    switch (value) {
      case null -> json.writeNull();
      case String text -> json.writeString(text);
      case Boolean truth -> json.writeBoolean(truth);
      case Long integer when integer >= -MAX_EXACT_IN_DOUBLE && integer <= MAX_EXACT_IN_DOUBLE ->
          json.writeNumber(integer);
      case Double number when Double.isFinite(number) -> {
        if (type.equals(SqlType.REAL)) {
          json.writeNumber(number.floatValue());
        } else {
          json.writeNumber(number);
        }
      }
      case Json nested -> json.writeRawValue(nested.toString());
      case List<?> array -> {
        json.writeStartArray();
        for (Object element : array) {
          writeValue(json, type.element(), element, zone);
        }
        json.writeEndArray();
      }
      default -> json.writeString(ValueText.formatIso(type, value, zone));
    }
  }

  /// A reader keeps one value for each key, so a repeated name becomes `name_2`, `name_3` and so
  /// on.
  private static List<String> uniqueNames(List<Field> columns) {
    Set<String> names = new LinkedHashSet<>();
    for (Field column : columns) {
      String name = column.name();
      for (int repeat = 2; !names.add(name); repeat++) {
        name = column.name() + "_" + repeat;
      }
    }
    return List.copyOf(names);
  }
}
