package dev.galena.ingest.typing;

import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.nested.Json;
import dev.galena.ingest.source.RawColumn;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What a load has seen of a column's arrays and objects, and the type that follows from it. Any
/// thread may use it.
final class NestedSurvey {
  private final @Nullable SqlType base;
  private final ColumnSurvey elements;
  private final Set<Json.Kind> kinds = EnumSet.noneOf(Json.Kind.class);
  private boolean sawOther;

  /// @param base the column's type in the table or else in its files, if it has one
  NestedSurvey(@Nullable SqlType stored, @Nullable SqlType base) {
    this.base = base;
    elements = new ColumnSurvey("", 0, elementOf(stored), elementOf(base), false, false);
  }

  private static @Nullable SqlType elementOf(@Nullable SqlType type) {
    return type != null && type.isArray() ? type.element() : null;
  }

  ColumnSurvey elements() {
    return elements;
  }

  /// Notes that some value is no array.
  synchronized void noteOther() {
    sawOther = true;
  }

  /// A new column is an array if all its elements are scalars of one kind, which a type holds.
  synchronized SqlType type() {
    if (base != null) {
      return base.isArray() ? elements.type().array() : base;
    }
    if (sawOther
        || kinds.size() > 1
        || kinds.contains(Json.Kind.ARRAY)
        || kinds.contains(Json.Kind.OBJECT)) {
      return SqlType.JSON;
    }
    SqlType element = elements.type();
    boolean unfit = element.equals(SqlType.VARCHAR) && kinds.contains(Json.Kind.NUMBER);
    return unfit ? SqlType.JSON : element.array();
  }

  /// Takes a column of JSON.
  void observe(RawColumn json, ZoneId zone, Scratch scratch) {
    if (type().isArray()) {
      JsonArrays arrays = JsonArrays.of((Texts) ColumnSurvey.present(json.values(), scratch));
      synchronized (this) {
        sawOther |= arrays.firstOther() >= 0;
        kinds.addAll(arrays.kinds());
      }
      elements.observeScalars(arrays.asColumn(json.name()), zone, scratch);
    }
  }
}
