package dev.galena.function.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Keys that sort by code point as their texts do in another order. Each ends with the text itself,
/// so only equal texts tie.
final class Collations {
  private static final Pattern NUMBER =
      Pattern.compile("\\s*+([+-]?)(?=\\.?\\d)(\\d*+)\\.?+(\\d*+)(?:[eE]([+-]?\\d{1,9}))?\\s*+");

  /// Makes every exponent a positive number of eleven digits.
  private static final long EXPONENT_BIAS = 50_000_000_000L;

  private Collations() {}

  /// Each run of digits becomes a zero, the length of its length, its length, and itself without
  /// leading zeros.
  static String natural(String text) {
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = at;
      while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
        end++;
      }
      if (end == at) {
        key.append(text.charAt(at++));
      } else {
        int first = pastZeros(text, at, end);
        String length = Integer.toString(end - first);
        key.append('0').append(length.length()).append(length).append(text, first, end);
        at = end;
      }
    }
    return key.append('\0').append(text).toString();
  }

  /// A letter for the sign, and then the exponent and the digits, which are inverted if it is
  /// minus.
  static String numeric(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      return "A" + text;
    }
    String digits = number.group(2) + number.group(3);
    int first = pastZeros(digits, 0, digits.length());
    int end = digits.length();
    while (end > first && digits.charAt(end - 1) == '0') {
      end--;
    }
    if (first == end) {
      return "C" + text;
    }
    long exponent = number.group(4) == null ? 0 : Long.parseLong(number.group(4));
    String size =
        (EXPONENT_BIAS + exponent + number.group(2).length() - first)
            + digits.substring(first, end);
    if (!number.group(1).equals("-")) {
      return "D" + size + " " + text;
    }
    StringBuilder key = new StringBuilder("B");
    size.chars().forEach(digit -> key.append((char) ('9' - digit + '0')));
    return key.append('~').append(text).toString();
  }

  private static int pastZeros(String text, int from, int to) {
    int at = from;
    while (at < to && text.charAt(at) == '0') {
      at++;
    }
    return at;
  }
}
