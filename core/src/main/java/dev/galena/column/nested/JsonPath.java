package dev.galena.column.nested;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The steps from a JSON value to one within it. A step is a key, or within an array an index.
public final class JsonPath {
  private static final Pattern INDEX = Pattern.compile("\\s*[+-]?\\d{1,10}");

  private final List<String> steps;
  private final JsonKey[] keys;

  public JsonPath(List<String> steps) {
    this.steps = List.copyOf(steps);
    keys = steps.stream().map(JsonKey::of).toArray(JsonKey[]::new);
  }

  /// The index that a step stands for within an array, or null if it is none.
  public static @Nullable Long index(String step) {
    return INDEX.matcher(step).matches() ? Long.valueOf(step.strip()) : null;
  }

  /// Whether a step can only be a key.
  public static boolean isKey(String step) {
    return index(step) == null;
  }

  /// The value at the end of the path, or null if there is none.
  public @Nullable Json find(Json root) {
    Json value = root;
    for (int step = 0; step < keys.length && value != null; step++) {
      Long index = value.kind() == Json.Kind.ARRAY ? index(steps.get(step)) : null;
      value = index == null ? value.get(keys[step]) : value.get(index);
    }
    return value;
  }
}
