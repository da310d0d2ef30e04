package dev.galena.function.number;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// One of PostgreSQL's patterns for numbers, which writes or reads them in the C locale.
public final class NumberPattern {
  private static final Pattern PART =
      Pattern.compile(
          "(EEEE|FM|MI|PL|SG|PR|TH|RN|[90.,DGLSVBC])|\"([^\"]*)\"?|.",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /// A DOUBLE shows no more digits than these, unless they stand before the point.
  private static final int DOUBLE_DIGITS = 15;

  private static final int DEFAULT_SCALE = 9;

  /// A keyword in upper case, or the empty one for plain text, and how it was written.
  private record Part(String keyword, String text) {}

  private final String pattern;
  private final List<Part> parts = new ArrayList<>();
  private int wholeDigits;
  private int fractionDigits;

  /// The digits after `V`, by which the number is shifted.
  private int shift;

  /// The first and last place among the digits that has a `0`.
  private int firstZero = Integer.MAX_VALUE;

  private int lastZero = -1;
  private boolean signFollows;

  private NumberPattern(String pattern) {
    this.pattern = pattern;
    boolean pastPoint = false;
    boolean shifts = false;
    for (Matcher part = PART.matcher(pattern); part.find(); ) {
      String keyword = part.group(1) == null ? "" : part.group(1).toUpperCase(Locale.ROOT);
      keyword = keyword.equals("D") ? "." : keyword.equals("G") ? "," : keyword;
      parts.add(new Part(keyword, part.group(part.group(2) == null ? 0 : 2)));
      if (keyword.equals("0")) {
        lastZero = wholeDigits + fractionDigits;
        firstZero = pastPoint ? firstZero : Math.min(firstZero, lastZero);
      }
      switch (keyword) {
        case "9", "0" -> {
          fractionDigits += pastPoint ? 1 : 0;
          wholeDigits += pastPoint ? 0 : 1;
          shift += shifts ? 1 : 0;
        }
        case ".", "V" -> {
          if (pastPoint || shifts) {
            throw error(SqlState.SYNTAX_ERROR, "it has two points");
          }
          pastPoint = keyword.equals(".");
          shifts = !pastPoint;
        }
        case "S" -> signFollows = wholeDigits > 0 || pastPoint;
        case "RN" -> throw error(SqlState.FEATURE_NOT_SUPPORTED, "RN is not supported");
        default -> {}
      }
    }
  }

  private GalenaException error(SqlState state, String cause) {
    return new GalenaException(
        state, "Numbers cannot take \"%.100s\": %s.".formatted(pattern, cause));
  }

  private boolean has(String keyword) {
    return parts.stream().anyMatch(part -> part.keyword.equals(keyword));
  }

  /// `to_char`, whose pattern is constant.
  static Implementation write(CallSite site) {
    Writer writer = new NumberPattern(site.constant(1, String.class)).new Writer();
    return Row.each(site, row -> writer.write(row.value(0, site.parameter(0))));
  }

  private final class Writer {
    private final boolean pads = !has("FM");
    private final boolean brackets = has("PR");
    private final boolean showsPlus = has("S");
    private final boolean placesSign = has("MI") || has("SG");
    private final boolean scientific = has("EEEE");
    private final boolean hasPoint = has(".");

    String write(Object value) {
      if (value instanceof Double number && !Double.isFinite(number)) {
        return Double.isNaN(number) ? "NaN" : layOut(number < 0, null, fractionDigits);
      }
      BigDecimal exact =
          switch (value) {
            case Long integer -> BigDecimal.valueOf(integer);
            case Double number -> new BigDecimal(number);
            default -> (BigDecimal) value;
          };
      RoundingMode rounding =
          value instanceof Double ? RoundingMode.HALF_EVEN : RoundingMode.HALF_UP;
      if (scientific) {
        BigDecimal rounded =
            exact.round(new MathContext(fractionDigits + 1, rounding)).stripTrailingZeros();
        return String.format(Locale.ROOT, "% ." + fractionDigits + "e", rounded);
      }
      exact = exact.movePointRight(shift);
      int shown = fractionDigits;
      if (value instanceof Double) {
        shown =
            Math.clamp(
                DOUBLE_DIGITS - Math.max(1L, (long) exact.precision() - exact.scale()), 0, shown);
      }
      BigDecimal rounded = exact.setScale(shown, rounding);
      boolean negative = (value instanceof Double ? exact : rounded).signum() < 0;
      String digits = rounded.abs().toPlainString().replace(".", "");
      return layOut(negative, digits.length() - shown > wholeDigits ? null : digits, shown);
    }

    /// @param own the number's digits, of which `shown` follow the point, or null if it is too wide
    private String layOut(boolean negative, @Nullable String own, int shown) {
      int places = wholeDigits + shown;
      String digits = own == null ? "#".repeat(places) : "0".repeat(places - own.length()) + own;
      int end = places;
      while (!pads && end > Math.max(wholeDigits, lastZero + 1) && digits.charAt(end - 1) == '0') {
        end--;
      }
      int start = own == null ? 0 : places - own.length();
      // A lone zero before the point is left out, unless no digit would remain.
      if (own != null && own.startsWith("0") && hasPoint && (pads || end > wholeDigits)) {
        start++;
      }
      start = Math.min(start, firstZero);

      StringBuilder text = new StringBuilder();
      int place = 0;
      boolean begun = false;
      for (Part part : parts) {
        boolean isDigit = part.keyword.equals("9") || part.keyword.equals("0");
        if (!begun && (isDigit ? place >= start : part.keyword.equals("."))) {
          text.append(leadingSign(negative));
          begun = true;
        }
        if (isDigit) {
          text.append(!begun ? blank() : place < end ? digits.substring(place, place + 1) : "");
          place++;
          text.append(place == wholeDigits + fractionDigits ? trailingSign(negative) : "");
        } else {
          text.append(symbol(part, negative, begun, own));
        }
      }
      return text.toString();
    }

    private String symbol(Part part, boolean negative, boolean begun, @Nullable String digits) {
      return switch (part.keyword) {
        case "" -> part.text;
        case "." -> ".";
        case "," -> begun ? "," : blank();
        case "L" -> " ";
        case "MI" -> negative ? "-" : blank();
        case "PL" -> negative ? blank() : "+";
        case "SG" -> negative ? "-" : "+";
        case "TH" ->
            negative || hasPoint || digits == null
                ? ""
                : ordinalSuffix(
                    Long.parseLong(digits.substring(Math.max(0, digits.length() - 2))),
                    part.text.charAt(0) == 'T');
        default -> "";
      };
    }

    private String leadingSign(boolean negative) {
      if (showsPlus) {
        return signFollows ? "" : negative ? "-" : "+";
      }
      return placesSign ? "" : !negative ? blank() : brackets ? "<" : "-";
    }

    private String trailingSign(boolean negative) {
      if (showsPlus && signFollows) {
        return negative ? "-" : "+";
      }
      return !brackets ? "" : negative ? ">" : blank();
    }

    private String blank() {
      return pads ? " " : "";
    }
  }

  /// As in 1st, 2nd, 3rd and 11th.
  public static String ordinalSuffix(long number, boolean upper) {
    int kind = number % 100 / 10 == 1 || number % 10 > 3 ? 0 : (int) Math.abs(number % 10);
    return (upper ? "THSTNDRD" : "thstndrd").substring(2 * kind, 2 * kind + 2);
  }

  static Signature signature(List<SqlType> types, List<@Nullable Object> constants) {
    int scale = DEFAULT_SCALE;
    if (constants.get(1) instanceof String text) {
      NumberPattern pattern = new NumberPattern(text);
      scale = pattern.fractionDigits + pattern.shift;
    }
    return new Signature(types, SqlType.decimal(SqlType.MAX_PRECISION, scale));
  }

  /// `to_number`, whose pattern is constant.
  static Implementation read(CallSite site) {
    NumberPattern pattern = new NumberPattern(site.constant(1, String.class));
    return Row.each(site, row -> pattern.read(row.text(0), site.result().scale()));
  }

  /// Takes the digits, the point and the sign, and skips all else.
  private BigDecimal read(String text, int scale) {
    StringBuilder whole = new StringBuilder();
    StringBuilder fraction = new StringBuilder();
    StringBuilder digits = whole;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next >= '0' && next <= '9') {
        digits.append(next);
      } else if (next == '.') {
        digits = fraction;
      }
    }
    if (whole.isEmpty() && fraction.isEmpty()) {
      throw new GalenaException(
          SqlState.INVALID_TEXT_REPRESENTATION, "\"%.100s\" holds no number.".formatted(text));
    } else if (whole.length() > Math.min(wholeDigits, SqlType.MAX_PRECISION - scale)) {
      throw error(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "%.100s is wider".formatted(text));
    }
    fraction.setLength(Math.min(fraction.length(), Math.min(fractionDigits, scale)));
    BigDecimal value = new BigDecimal("0" + whole + "." + fraction).movePointLeft(shift);
    boolean negative = text.contains("-") || (text.contains("<") && has("PR"));
    return (negative ? value.negate() : value).setScale(scale, RoundingMode.DOWN);
  }
}
