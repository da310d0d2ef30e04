package dev.galena.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads the sizes and times of settings, in PostgreSQL's units.
public final class Quantities {
  private static final Pattern QUANTITY =
      Pattern.compile("\\s*(\\d{1,15}(?:\\.\\d{1,9})?)\\s*([a-z]*)\\s*");
  private static final Map<String, Long> BYTES =
      Map.of(
          "m", 1L << 20, "mb", 1L << 20, "mib", 1L << 20, "g", 1L << 30, "gb", 1L << 30, "gib",
          1L << 30);
  private static final Map<String, Long> MILLIS =
      Map.of("", 1L, "ms", 1L, "s", 1000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

  private Quantities() {}

  public static long bytes(String text) {
    return parse(
        text, BYTES, Long.MAX_VALUE, "The size \"%s\" is not valid. Write it as 256MB or 4GB.");
  }

  /// A number with no unit is in milliseconds.
  public static Duration timeout(String text) {
    return Duration.ofMillis(
        parse(
            text,
            MILLIS,
            Integer.MAX_VALUE,
            "The timeout \"%s\" is not valid. Write it as 500ms, 30s, 5min or 1h, up to 24d, or 0"
                + " for none."));
  }

  /// In the largest unit that keeps it whole.
  public static String format(Duration timeout) {
    long millis = timeout.toMillis();
    if (millis == 0) {
      return "0";
    }
    return MILLIS.entrySet().stream()
        .filter(unit -> !unit.getKey().isEmpty() && millis % unit.getValue() == 0)
        .max(Map.Entry.comparingByValue())
        .map(unit -> millis / unit.getValue() + unit.getKey())
        .orElseThrow();
  }

  private static long parse(String text, Map<String, Long> units, long most, String error) {
    Matcher parts = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
    Long unit = parts.matches() ? units.get(parts.group(2)) : null;
    if (unit != null) {
      BigDecimal value = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit));
      if (value.compareTo(BigDecimal.valueOf(most)) <= 0) {
        return value.setScale(0, RoundingMode.CEILING).longValueExact();
      }
    }
    throw new GalenaException(SqlState.INVALID_PARAMETER_VALUE, error.formatted(text));
  }
}
