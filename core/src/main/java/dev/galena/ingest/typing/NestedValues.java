package dev.galena.ingest.typing;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.function.nested.ArrayText;
import dev.galena.function.nested.JsonMaker;
import dev.galena.function.nested.JsonReader;
import dev.galena.function.text.Span;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.JsonKinds;
import dev.galena.ingest.source.RawColumn;
import java.time.ZoneId;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// Reads a raw column as JSON, in which form arrays are surveyed and converted too.
final class NestedValues {
  private final RawColumn raw;
  private final SqlType target;
  private final ZoneId zone;
  private final JsonReader reader = new JsonReader(true);
  private final JsonBuilder json = new JsonBuilder();
  private final VectorBuilder values = new VectorBuilder(Physical.TEXT);

  private NestedValues(RawColumn raw, SqlType target, ZoneId zone) {
    this.raw = raw;
    this.target = target;
    this.zone = zone;
  }

  /// @param target the column's type so far, an array or JSON
  static RawColumn asJson(
      RawColumn raw, SqlType target, IntFunction<String> place, ZoneId zone, Scratch scratch) {
    if (SqlType.JSON.equals(raw.type())) {
      return raw;
    }
    NestedValues nested = new NestedValues(raw, target, zone);
    Vector flat = raw.values().flatten(scratch);
    Mask filled = flat.present(scratch);
    Flat present = ColumnSurvey.present(flat, scratch);
    for (int row = 0, index = 0; row < flat.rows(); row++) {
      try {
        if (filled == null || filled.get(row)) {
          nested.append(present, index++, row);
        } else {
          nested.values.appendNull();
        }
      } catch (GalenaException failure) {
        throw BadInput.at(
            failure.state(),
            place.apply(row),
            "in column " + raw.name() + ": " + failure.getMessage());
      }
    }
    return RawColumn.stated(raw.name(), SqlType.JSON, nested.values.build(), raw.rounded());
  }

  private void append(Flat present, int index, int row) {
    SqlType stated = raw.type();
    JsonKinds kinds = raw.kinds();
    if (stated != null && !stated.equals(SqlType.VARCHAR)) {
      JsonMaker.add(json, stated, Values.get(stated, present, index), zone);
      json.moveTo(values);
      return;
    }
    Span text = Span.of((Texts) present, index);
    if (kinds != null && kinds.strings().get(row)) {
      json.addString(text.bytes(), text.from(), text.to());
      json.moveTo(values);
    } else if (kinds == null && text.from() == text.to()) {
      values.appendNull();
    } else if (kinds == null && target.isArray() && text.bytes()[text.from()] != '[') {
      appendBraced(((Texts) present).get(index));
    } else {
      Json value = reader.read(text.bytes(), text.from(), text.to());
      if (value == null) {
        throw invalid(((Texts) present).get(index), "JSON." + reader.advice());
      }
      value.appendTo(values);
    }
  }

  /// Takes PostgreSQL's text of an array.
  private void appendBraced(String text) {
    List<@Nullable String> elements = ArrayText.split(text);
    if (elements == null) {
      throw invalid(text, "an array such as {a,b} or [\"a\", \"b\"].");
    }
    JsonMaker.add(json, SqlType.VARCHAR.array(), elements, zone);
    json.moveTo(values);
  }

  private static GalenaException invalid(String text, String expected) {
    return new GalenaException(
        SqlState.INVALID_TEXT_REPRESENTATION, BadInput.quote(text) + " is not " + expected);
  }
}
