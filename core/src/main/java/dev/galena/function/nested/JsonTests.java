package dev.galena.function.nested;

import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonKey;
import java.util.HashSet;
import java.util.Set;

/// Containment and existence, as `jsonb` defines them.
final class JsonTests {
  /// A longer array's scalars are hashed before many are sought in it.
  private static final int MOST_SCANNED = 16;

  private JsonTests() {}

  /// At the top, and only there, an array contains each of its scalars.
  static boolean contains(Json whole, Json part) {
    return (whole.kind() == Json.Kind.ARRAY && part.isScalar())
        ? anyElementContains(whole, part)
        : containsAlike(whole, part);
  }

  private static boolean containsAlike(Json whole, Json part) {
    if (whole.kind() != part.kind()) {
      return false;
    }
    return switch (part.kind()) {
      case OBJECT -> containsMembers(whole, part);
      case ARRAY -> containsElements(whole, part);
      default -> whole.isSameScalar(part);
    };
  }

  /// Both have their keys in the same order.
  private static boolean containsMembers(Json whole, Json part) {
    Json.Members held = whole.members();
    for (Json.Members sought = part.members(); sought.next(); ) {
      do {
        if (!held.next()) {
          return false;
        }
      } while (!held.key().equals(sought.key()));
      if (!containsAlike(held.value(), sought.value())) {
        return false;
      }
    }
    return true;
  }

  private static boolean containsElements(Json whole, Json part) {
    Set<Json> hashed = new HashSet<>();
    boolean hashes = Math.min(whole.size(), part.size()) > MOST_SCANNED;
    for (Json.Members held = whole.members(); hashes && held.next(); ) {
      hashed.add(held.value());
    }
    for (Json.Members sought = part.members(); sought.next(); ) {
      if (!(hashes && hashed.contains(sought.value()))
          && !anyElementContains(whole, sought.value())) {
        return false;
      }
    }
    return true;
  }

  private static boolean anyElementContains(Json array, Json part) {
    for (Json.Members held = array.members(); held.next(); ) {
      if (containsAlike(held.value(), part)) {
        return true;
      }
    }
    return false;
  }

  /// Whether `key` is an object's key, an array's string, or the value itself.
  static boolean has(Json value, JsonKey key) {
    if (value.kind() != Json.Kind.ARRAY) {
      return value.get(key) != null || key.is(value);
    }
    for (Json.Members elements = value.members(); elements.next(); ) {
      if (key.is(elements.value())) {
        return true;
      }
    }
    return false;
  }
}
