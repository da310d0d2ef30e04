package dev.galena.function.nested;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonBuilder;
import dev.galena.column.nested.JsonKey;
import dev.galena.column.nested.JsonPath;
import dev.galena.function.ValueText;
import java.time.ZoneId;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Makes JSON from SQL values and from other JSON. Each result lasts until the next call.
public final class JsonMaker {
  private final JsonBuilder json = new JsonBuilder();
  private final ZoneId zone;

  public JsonMaker(ZoneId zone) {
    this.zone = zone;
  }

  /// Adds a value, which is an object as in [Values], to `json` as `to_jsonb` converts it.
  public static void add(JsonBuilder json, SqlType type, @Nullable Object value, ZoneId zone) {
    switch (value) {
      case null -> json.addNull();
      case Json nested -> json.add(nested);
      case Boolean truth -> json.addBoolean(truth);
      case List<?> array -> {
        json.openArray();
        array.forEach(element -> add(json, type.element(), element, zone));
        json.close();
      }
      case Number number when Double.isFinite(number.doubleValue()) -> {
        char[] text = ValueText.format(type, number, zone).toCharArray();
        json.addNumber(text, 0, text.length);
      }
      default -> json.addString(text(type, value, zone));
    }
  }

  /// The text of a scalar as a string or a key.
  public static String text(SqlType type, Object value, ZoneId zone) {
    if (!type.isTime()) {
      return ValueText.format(type, value, zone);
    }
    String iso = ValueText.formatIso(type, value, zone).replace("Z", "+00:00");
    return iso.startsWith("+") ? iso.substring(1) : iso;
  }

  public static JsonKey key(SqlType type, @Nullable Object value, ZoneId zone) {
    if (value == null || type.isNested()) {
      throw invalid("The key of a JSON object cannot be " + (value == null ? "NULL" : type) + ".");
    }
    return JsonKey.of(text(type, value, zone));
  }

  static GalenaException invalid(String message) {
    return new GalenaException(SqlState.INVALID_PARAMETER_VALUE, message);
  }

  private Json make(Runnable additions) {
    json.clear();
    additions.run();
    return json.built();
  }

  private void addArgument(NestedRow row, int index) {
    add(json, row.site().parameter(index), row.value(index), zone);
  }

  Json convert(NestedRow row) {
    return make(() -> addArgument(row, 0));
  }

  Json array(NestedRow row) {
    return make(() -> {
      json.openArray();
      for (int index = 0; index < row.site().arity(); index++) {
        addArgument(row, index);
      }
      json.close();
    });
  }

  Json object(NestedRow row) {
    if (row.site().arity() % 2 != 0) {
      throw invalid(
          "A JSON object is built from keys and values in turn, and the last key has no value.");
    }
    return make(() -> {
      json.openObject();
      for (int index = 0; index < row.site().arity(); index += 2) {
        json.addKey(key(row.site().parameter(index), row.value(index), zone));
        addArgument(row, index + 1);
      }
      json.close();
    });
  }

  /// Two objects merge. Otherwise what is no array counts as an array of one.
  Json concatenate(NestedRow row) {
    List<Json> sides = List.of(row.json(0), row.json(1));
    boolean merges = sides.stream().allMatch(side -> side.kind() == Json.Kind.OBJECT);
    return make(() -> {
      open(merges);
      for (Json side : sides) {
        if (merges || side.kind() == Json.Kind.ARRAY) {
          addMembers(side, (_, _) -> true, json::add);
        } else {
          json.add(side);
        }
      }
      json.close();
    });
  }

  private void open(boolean object) {
    if (object) {
      json.openObject();
    } else {
      json.openArray();
    }
  }

  /// Hands each member that is `kept`, given its place, to `adder`, after adding its key.
  private void addMembers(
      Json container, BiPredicate<Json.Members, Long> kept, Consumer<Json> adder) {
    Json.Members members = container.members();
    for (long place = 0; members.next(); place++) {
      if (kept.test(members, place)) {
        if (container.kind() == Json.Kind.OBJECT) {
          json.addKey(members.key());
        }
        adder.accept(members.value());
      }
    }
  }

  Json withoutNulls(NestedRow row) {
    return make(() -> addWithoutNulls(row.json(0)));
  }

  private void addWithoutNulls(Json value) {
    if (value.isScalar()) {
      json.add(value);
      return;
    }
    boolean object = value.kind() == Json.Kind.OBJECT;
    open(object);
    addMembers(
        value,
        (member, _) -> !object || member.value().kind() != Json.Kind.NULL,
        this::addWithoutNulls);
    json.close();
  }

  /// Drops keys from an object, or strings from an array.
  Json without(Json container, List<JsonKey> keys) {
    requireContainer(container);
    boolean object = container.kind() == Json.Kind.OBJECT;
    return make(() -> {
      open(object);
      addMembers(
          container,
          (member, _) ->
              keys.stream()
                  .noneMatch(key -> object ? key.equals(member.key()) : key.is(member.value())),
          json::add);
      json.close();
    });
  }

  private static void requireContainer(Json value) {
    if (value.isScalar()) {
      throw invalid("A JSON " + value.kind() + " has no parts to change.");
    }
  }

  /// Replaces what is at `path`, or drops it if `replacement` is null.
  ///
  /// @param creates whether to add the last step if it is missing
  Json change(Json root, List<?> path, @Nullable Json replacement, boolean creates) {
    requireContainer(root);
    return path.isEmpty() ? root : make(() -> addChanged(root, path, replacement, creates));
  }

  private void addChanged(Json value, List<?> path, @Nullable Json replacement, boolean creates) {
    if (!(path.getFirst() instanceof String step)) {
      throw new GalenaException(SqlState.NULL_VALUE_NOT_ALLOWED, "A step of the path is NULL.");
    }
    if (value.isScalar()) {
      json.add(value);
      return;
    }
    boolean object = value.kind() == Json.Kind.OBJECT;
    JsonKey key = JsonKey.of(step);
    long index = object ? 0 : place(step, value.size());
    Json target = object ? value.get(key) : index < 0 ? null : value.get(index);
    boolean last = path.size() == 1;
    open(object);
    addMembers(
        value, (member, place) -> object ? !key.equals(member.key()) : place < index, json::add);
    Json changed = !last ? target : target != null || creates ? replacement : null;
    if (changed != null) {
      if (object) {
        json.addKey(key);
      }
      if (last) {
        json.add(changed);
      } else {
        addChanged(changed, path.subList(1, path.size()), replacement, creates);
      }
    }
    addMembers(value, (_, place) -> !object && place > index, json::add);
    json.close();
  }

  private static long place(String step, int size) {
    Long index = JsonPath.index(step);
    if (index == null) {
      throw new GalenaException(
          SqlState.INVALID_TEXT_REPRESENTATION,
          "The path's step \"%.50s\" meets an array, and is no integer.".formatted(step));
    }
    return index < 0 ? index + size : index;
  }
}
