package dev.galena.base;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/// Names of tables, columns and functions, which keep their case and match in any case.
public final class Names {
  private Names() {}

  /// The form in which two spellings of one name are equal.
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /// The names between the commas of `list`, without the spaces around them.
  public static List<String> split(String list) {
    return Arrays.stream(list.split(",", -1)).map(String::strip).toList();
  }

  /// Returns ` Did you mean X?` for the candidate nearest to `name`, or nothing if none is near. Of
  /// two as near, it takes the longer: a letter is more often dropped than added.
  public static String suggestion(String name, Collection<String> candidates) {
    String folded = fold(name);
    int tolerance = Math.max(2, name.length() / 2);
    return candidates.stream()
        .filter(candidate -> Math.abs(candidate.length() - name.length()) <= tolerance)
        .min(
            Comparator.<String>comparingInt(candidate -> editDistance(folded, fold(candidate)))
                .thenComparingInt(candidate -> -candidate.length()))
        // A name whose every letter must change is like no other.
        .filter(nearest ->
            editDistance(folded, fold(nearest))
                <= Math.min(tolerance, Math.max(name.length(), nearest.length()) - 1))
        .map(nearest -> " Did you mean " + nearest + "?")
        .orElse("");
  }

  private static int editDistance(String from, String to) {
    int[] distances = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = distances[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = distances[j + 1];
        distances[j + 1] = Math.min(replaced, Math.min(diagonal, distances[j]) + 1);
      }
    }
    return distances[to.length()];
  }
}
