package dev.galena.corpus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Seeded arrays, JSON and UUIDs, in which some values are far more common than others.
record NestedLiterals(Random random) {
  private static final List<String> TAGS = List.of("a", "b", "c d", "", "é北", "ab", "rare");

  String orNull(String value) {
    return random.nextInt(12) == 0 ? "NULL" : value;
  }

  String uuid() {
    return "'" + UUID.nameUUIDFromBytes(new byte[] {(byte) skewed(40)}) + "'";
  }

  int skewed(int bound) {
    return random.nextInt(1 + random.nextInt(bound));
  }

  String element(boolean text) {
    return text
        ? "'" + TAGS.get(skewed(TAGS.size())) + "'"
        : "" + (skewed(300) - 3) * (random.nextInt(4) == 0 ? 900 : 1);
  }

  String array(boolean text, boolean nulls) {
    return Stream.generate(() -> nulls ? orNull(element(text)) : element(text))
        .limit(random.nextInt(5))
        .collect(Collectors.joining(", ", "ARRAY[", text ? "]::VARCHAR[]" : "]::INTEGER[]"));
  }

  String document() {
    List<String> members = new ArrayList<>();
    add(members, 90, "plan", random.nextInt(9) == 0 ? "null" : string());
    add(members, 80, "n", "" + (skewed(30) - 5));
    add(members, 60, "mixed", pick(string(), "true", "null", "" + skewed(4)));
    add(members, 2, "seldom", string());
    add(
        members,
        70,
        "geo",
        pick("{\"city\": %s, \"zip\": 1}", "{\"city\": %s}", "{}", "%s").formatted(string()));
    add(members, 70, "items", pick("[]", "[%s]", "[1, %s, null]").formatted(string()));
    Collections.shuffle(members, random);
    return random.nextInt(30) == 0 ? "'7'" : "'{" + String.join(", ", members) + "}'";
  }

  /// A JSON string.
  String string() {
    return element(true).replace('\'', '"');
  }

  private void add(List<String> members, int percent, String key, String value) {
    if (random.nextInt(100) < percent) {
      members.add('"' + key + "\": " + value);
    }
  }

  private String pick(String... choices) {
    return RandomTables.pick(List.of(choices), random);
  }
}
