package dev.galena.function.nested;

import dev.galena.column.SqlType;
import dev.galena.function.Form;
import dev.galena.function.Parameters;
import dev.galena.function.Signature;
import dev.galena.function.Types;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Parameters among which arrays and elements are cast to one element type, `T`.
record ArrayParameters(List<Slot> slots, int required) implements Parameters {
  enum Slot {
    ARRAY,
    ELEMENT,
    INTEGER,
    TEXT
  }

  static ArrayParameters taking(Slot... slots) {
    return new ArrayParameters(List.of(slots), slots.length);
  }

  ArrayParameters optionally(Slot slot) {
    return new ArrayParameters(Stream.concat(slots.stream(), Stream.of(slot)).toList(), required);
  }

  /// A form whose result is a `T[]`.
  Form givesArray(Form.Binder binder) {
    return gives(
        "T[]", (types, _) -> new Signature(types, types.get(slots.indexOf(Slot.ARRAY))), binder);
  }

  /// A form whose result is a `T`, and whose first argument is the array.
  Form givesElement(Form.Binder binder) {
    return gives("T", (types, _) -> new Signature(types, types.getFirst().element()), binder);
  }

  @Override
  public int cost(List<@Nullable SqlType> arguments) {
    if (arguments.size() < required
        || arguments.size() > slots.size()
        || element(arguments) == null) {
      return UNFIT;
    }
    // Without an array among the arguments, any other form that fits is likelier to be meant.
    return arguments.stream().anyMatch(type -> type != null && type.isArray()) ? 0 : UNFIT / 2;
  }

  /// `T`, or null if the arguments do not fit.
  private @Nullable SqlType element(List<@Nullable SqlType> arguments) {
    SqlType common = null;
    for (int index = 0; index < arguments.size(); index++) {
      SqlType type = arguments.get(index);
      Slot slot = slots.get(index);
      if (type == null) {
        continue;
      }
      if (!fits(slot, type)) {
        return null;
      }
      if (slot == Slot.ARRAY || slot == Slot.ELEMENT) {
        SqlType element = type.isArray() ? type.element() : type;
        common = common == null ? element : Types.common(common, element);
        if (common == null) {
          return null;
        }
      }
    }
    return common == null ? SqlType.VARCHAR : common;
  }

  private static boolean fits(Slot slot, SqlType type) {
    return switch (slot) {
      case ARRAY -> type.isArray();
      case ELEMENT -> type.hasArrays();
      case INTEGER -> type.isInteger();
      case TEXT -> type.equals(SqlType.VARCHAR);
    };
  }

  @Override
  public List<SqlType> types(List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    SqlType element = Objects.requireNonNull(element(arguments));
    return slots.stream()
        .limit(arguments.size())
        .map(slot ->
            switch (slot) {
              case ARRAY -> element.array();
              case ELEMENT -> element;
              case INTEGER -> SqlType.BIGINT;
              case TEXT -> SqlType.VARCHAR;
            })
        .toList();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < slots.size(); index++) {
      String next =
          (index == 0 ? "" : ", ")
              + switch (slots.get(index)) {
                case ARRAY -> "T[]";
                case ELEMENT -> "T";
                case INTEGER -> "BIGINT";
                case TEXT -> "VARCHAR";
              };
      text.append(index < required ? next : "[" + next + "]");
    }
    return text.toString();
  }
}
