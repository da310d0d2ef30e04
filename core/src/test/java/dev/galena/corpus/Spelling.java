package dev.galena.corpus;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The marks in a generated statement. `«ours¦DuckDB's»` holds both spellings where DuckDB has
/// other words or another meaning, and `‹literal›` is a value that may be sent as a parameter.
final class Spelling {
  private static final Pattern BOTH = Pattern.compile("«([^«¦»]*)¦([^«¦»]*)»");
  private static final Pattern VALUE = Pattern.compile("‹([^›]*)›");

  record Bound(String sql, List<Object> parameters) {}

  private Spelling() {}

  /// A template that moves an instant by days or months. Where that ends in an hour that the clocks
  /// repeat, PostgreSQL takes the later instant, and DuckDB does so only in a conversion.
  static String onLocalClock(String move) {
    String convert = "timezone(current_setting('TimeZone'), ";
    return "«¦" + convert + convert + "»{INSTANT}«¦)» " + move + "«¦)»";
  }

  static String forGalena(String sql) {
    return VALUE.matcher(side(sql, "$1")).replaceAll("$1");
  }

  static String forDuckDb(String sql) {
    return VALUE.matcher(side(sql, "$2")).replaceAll("$1");
  }

  /// Galena's spelling, with one parameter for each different value.
  static Bound withParameters(String sql) {
    List<String> literals = new ArrayList<>();
    String text =
        VALUE
            .matcher(side(sql, "$1"))
            .replaceAll(value -> {
              if (!literals.contains(value.group(1))) {
                literals.add(value.group(1));
              }
              return Matcher.quoteReplacement("$" + (literals.indexOf(value.group(1)) + 1));
            });
    return new Bound(text, literals.stream().map(Spelling::object).toList());
  }

  private static Object object(String literal) {
    String[] parts = literal.split("'", -1);
    return switch (parts[0]) {
      case "" -> parts[1];
      case "DATE " -> LocalDate.parse(parts[1]);
      case "TIMESTAMP " -> LocalDateTime.parse(parts[1]);
      case "TIMESTAMPTZ " -> Instant.parse(parts[1]);
      case "true", "false" -> Boolean.valueOf(literal);
      default -> literal.contains(".") ? new BigDecimal(literal) : Integer.valueOf(literal);
    };
  }

  private static String side(String sql, String group) {
    String once = BOTH.matcher(sql).replaceAll(group);
    return once.equals(sql) ? sql : side(once, group);
  }
}
