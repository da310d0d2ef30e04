package dev.galena.ingest.typing;

import dev.galena.column.Physical;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Elements;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.ValueWriter;
import dev.galena.ingest.source.RawColumn;
import java.util.EnumSet;
import java.util.Set;

/// The elements of some JSON arrays, as the untyped texts of a column.
///
/// @param kinds those of the elements, `null` aside
/// @param firstOther the first value that is no array, or -1. It counts as empty.
record JsonArrays(Elements elements, Set<Json.Kind> kinds, int firstOther) {
  static JsonArrays of(Texts values) {
    VectorBuilder texts = new VectorBuilder(Physical.TEXT);
    ValueWriter buffer = new ValueWriter();
    Set<Json.Kind> kinds = EnumSet.noneOf(Json.Kind.class);
    int[] starts = new int[values.rows() + 1];
    int firstOther = -1;
    for (int row = 0; row < values.rows(); row++) {
      Json value = Json.of(values, row);
      if (value.kind() == Json.Kind.ARRAY) {
        for (Json.Members members = value.members(); members.next(); ) {
          kinds.add(members.value().kind());
          members.value().appendTextTo(texts, buffer);
        }
      } else if (firstOther < 0) {
        firstOther = row;
      }
      starts[row + 1] = texts.rows();
    }
    kinds.remove(Json.Kind.NULL);
    return new JsonArrays(new Elements(texts.build(), starts, values.rows()), kinds, firstOther);
  }

  RawColumn asColumn(String name) {
    return RawColumn.untyped(name, elements.values(), kinds.contains(Json.Kind.STRING));
  }

  /// The array that has an element.
  int arrayOf(int element) {
    int array = 0;
    while (elements.starts()[array + 1] <= element) {
      array++;
    }
    return array;
  }
}
