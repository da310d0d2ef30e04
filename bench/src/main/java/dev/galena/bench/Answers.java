package dev.galena.bench;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/// Compares an engine's rows with DuckDB's, in order.
///
/// Engines spell exact numbers and times differently, so the expected rows tag them: such a value
/// is an object whose one key is [#EXACT_NUMBER] or [#TIME].
final class Answers {
  static final String EXACT_NUMBER = "number";
  static final String TIME = "time";

  /// A floating-point sum depends on the order of its terms.
  private static final double RELATIVE_TOLERANCE = 1e-9;

  private Answers() {}

  /// Describes the first difference, if there is one.
  static Optional<String> difference(JsonNode expected, JsonNode actual) {
    if (expected.size() != actual.size()) {
      return Optional.of(actual.size() + " rows instead of " + expected.size());
    }
    for (int row = 0; row < expected.size(); row++) {
      if (!sameRow(expected.get(row), actual.get(row))) {
        return Optional.of(
            "row %d is %s instead of %s".formatted(row + 1, actual.get(row), expected.get(row)));
      }
    }
    return Optional.empty();
  }

  private static boolean sameRow(JsonNode expected, JsonNode actual) {
    boolean same = expected.size() == actual.size();
    for (int column = 0; same && column < expected.size(); column++) {
      same = sameValue(expected.get(column), actual.get(column));
    }
    return same;
  }

  private static boolean sameValue(JsonNode expected, JsonNode actual) {
    try {
      if (expected.has(TIME)) {
        return time(expected.get(TIME)).equals(time(actual));
      }
      if (!expected.has(EXACT_NUMBER) && !expected.isNumber()) {
        return expected.equals(actual);
      }
      var wanted =
          new BigDecimal((expected.isNumber() ? expected : expected.get(EXACT_NUMBER)).asString());
      BigDecimal error = new BigDecimal(actual.asString()).subtract(wanted).abs();
      boolean approximate = expected.isNumber() || actual.isFloatingPointNumber();
      return approximate
          ? error.doubleValue() <= RELATIVE_TOLERANCE * Math.abs(wanted.doubleValue())
          : error.signum() == 0;
    } catch (NumberFormatException | DateTimeParseException otherType) {
      return false;
    }
  }

  /// A date equals its midnight, as engines differ in the type that `date_trunc` returns.
  private static LocalDateTime time(JsonNode value) {
    String text = value.asString().replace(' ', 'T').replaceFirst("(Z|\\+00(:00)?)$", "");
    return text.contains("T") ? LocalDateTime.parse(text) : LocalDate.parse(text).atStartOfDay();
  }
}
