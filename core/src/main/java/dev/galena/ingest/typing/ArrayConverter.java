package dev.galena.ingest.typing;

import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.nested.Json;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawColumn;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// Converts JSON arrays to a column's arrays, each element as a value of a column is converted.
final class ArrayConverter {
  private final Field field;
  private final ColumnConverter elements;

  ArrayConverter(Field field, ColumnSurvey elementSurvey, ZoneId zone) {
    this.field = field;
    elements =
        new ColumnConverter(
            new Field(field.name() + "'s element", field.type().element()), elementSurvey, zone);
  }

  /// Returns null if the survey has moved on to another type.
  @Nullable Vector convert(RawColumn json, IntFunction<String> place, Scratch scratch) {
    Vector flat = json.values().flatten(scratch);
    Mask filled =
        Objects.requireNonNullElseGet(
            flat.present(scratch), () -> Mask.filled(true, flat.rows(), scratch));
    IntFunction<String> placeOfArray = array -> place.apply(filled.positions(scratch)[array]);
    Texts values = (Texts) ColumnSurvey.present(flat, scratch);
    JsonArrays arrays = JsonArrays.of(values);
    if (arrays.firstOther() >= 0) {
      throw BadInput.at(
          SqlState.INVALID_TEXT_REPRESENTATION,
          placeOfArray.apply(arrays.firstOther()),
          "%s is not an array, and column %s is %s."
              .formatted(
                  BadInput.quote(Json.of(values, arrays.firstOther()).text()),
                  field.name(),
                  field.type()));
    }
    Vector converted =
        elements.convert(
            arrays.asColumn(field.name()),
            element -> placeOfArray.apply(arrays.arrayOf(element)),
            scratch);
    return converted == null
        ? null
        : Sparse.of(filled, arrays.elements().with(converted).pack(scratch));
  }
}
