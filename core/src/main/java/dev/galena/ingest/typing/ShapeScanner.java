package dev.galena.ingest.typing;

import dev.galena.column.Texts;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Month;
import java.time.Year;
import java.util.List;

/// Finds the [Shape] of texts without allocating. Its fields describe the last one.
final class ShapeScanner {
  private static final int MAX_EXPONENT_DIGITS = 3;
  private static final int MICROSECOND_DIGITS = 6;
  private static final List<String> NOT_FINITE =
      List.of("NaN", "nan", "Infinity", "-Infinity", "inf", "-inf", "Inf", "-Inf");

  /// A number's digits before the point, without a lone zero.
  int wholeDigits;

  /// A number's digits after the point, as written.
  int scale;

  /// The digits after the point without the trailing zeros.
  int neededScale;

  /// The digits from a number's first to its last that is not zero.
  int significantDigits;

  boolean exponent;

  /// Whether the part of a number before the point is a long, which is then [#whole].
  boolean wholeIsLong;

  long whole;

  /// A boolean's value.
  boolean truth;

  /// Whether a time has digits, other than zeros, below a microsecond.
  boolean belowMicrosecond;

  private byte[] bytes = {};
  private int start;
  private int at;
  private int end;

  Shape scan(Texts texts, int row) {
    bytes = texts.bytes();
    start = texts.offsets()[row];
    end = texts.offsets()[row + 1];
    while (start < end && bytes[start] == ' ') {
      start++;
    }
    while (start < end && bytes[end - 1] == ' ') {
      end--;
    }
    at = start;
    if (start == end) {
      return Shape.BLANK;
    }
    byte separator = end - start >= 10 ? bytes[start + 4] : 0;
    if ((separator == '-' || separator == '/') && bytes[start + 7] == separator) {
      return time((char) separator);
    }
    return number() ? Shape.NUMBER : word();
  }

  /// The last text, without the spaces around it.
  String text() {
    return new String(bytes, start, end - start, StandardCharsets.UTF_8);
  }

  /// The last number, which has no exponent, in units of its last of `places` places. It must fit.
  long unscaled(int places) {
    int sign = bytes[start] == '-' ? -1 : 1;
    long value = whole;
    for (int place = 0; place < places; place++) {
      value = value * 10 + (place < scale ? sign * (bytes[end - scale + place] - '0') : 0);
    }
    return value;
  }

  private Shape word() {
    truth = isWord("true");
    if (truth || isWord("false")) {
      return Shape.BOOLEAN;
    }
    return end - start <= "-Infinity".length() && NOT_FINITE.contains(text())
        ? Shape.NOT_FINITE
        : Shape.TEXT;
  }

  private boolean isWord(String lowerCase) {
    boolean same = end - start == lowerCase.length();
    for (int index = 0; same && index < lowerCase.length(); index++) {
      same = (bytes[start + index] | 0x20) == lowerCase.charAt(index);
    }
    return same;
  }

  /// A plus sign or a leading zero would be lost, so neither makes a number.
  private boolean number() {
    boolean negative = accept('-');
    int first = at;
    long magnitude = 0;
    while (isDigit()) {
      magnitude = magnitude * 10 + (bytes[at++] - '0');
    }
    int point = at;
    if (point - first > 1 && bytes[first] == '0') {
      return false;
    }
    scale = 0;
    if (accept('.')) {
      scale = skipDigits();
      if (scale == 0) {
        return false;
      }
    } else if (point == first) {
      return false;
    }
    int last = at;
    while (last > first && bytes[last - 1] <= '0') {
      last--;
    }
    int leading = first;
    while (leading < last && bytes[leading] <= '0') {
      leading++;
    }
    significantDigits = last - leading - (leading < point && last > point ? 1 : 0);
    wholeDigits = leading < point && significantDigits > 0 ? point - first : 0;
    neededScale = Math.max(0, last - point - 1);
    whole = negative ? -magnitude : magnitude;
    wholeIsLong = wholeDigits < 19 || (wholeDigits == 19 && (whole < 0) == negative);
    exponent = at < end;
    return !exponent || exponent();
  }

  private boolean exponent() {
    if (!accept('e') && !accept('E')) {
      return false;
    }
    skipSign();
    int digits = skipDigits();
    if (digits == 0 || digits > MAX_EXPONENT_DIGITS || at < end || end - start > 100) {
      return false;
    }
    BigDecimal value = new BigDecimal(text()).stripTrailingZeros();
    wholeDigits = value.signum() == 0 ? 0 : Math.max(0, value.precision() - value.scale());
    neededScale = Math.max(0, value.scale());
    scale = neededScale;
    wholeIsLong = wholeDigits < 19;
    whole = wholeIsLong ? value.longValue() : 0;
    return true;
  }

  /// ISO 8601, with `T` or a space, and with `separator` in the date.
  private Shape time(char separator) {
    belowMicrosecond = false;
    int year = field(4, 9999);
    int month = accept(separator) ? field(2, 12) : -1;
    int day = accept(separator) ? field(2, 31) : -1;
    if (year < 1 || month < 1 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      return Shape.TEXT;
    }
    if (at == end) {
      return Shape.DATE;
    }
    boolean clock =
        (accept('T') || accept(' '))
            && field(2, 23) >= 0
            && accept(':')
            && field(2, 59) >= 0
            && (!accept(':') || (field(2, 59) >= 0 && (!accept('.') || fraction())));
    if (clock && at == end) {
      return Shape.LOCAL_TIME;
    }
    return clock && offset() && at == end ? Shape.OFFSET_TIME : Shape.TEXT;
  }

  private boolean fraction() {
    int digits = skipDigits();
    for (int finer = at - digits + MICROSECOND_DIGITS; finer < at; finer++) {
      belowMicrosecond |= bytes[finer] != '0';
    }
    return digits > 0;
  }

  private boolean offset() {
    skip(' ');
    if (accept('U')) {
      return accept('T') && accept('C');
    }
    if (accept('Z')) {
      return true;
    }
    if (!(accept('+') || accept('-')) || field(2, 15) < 0) {
      return false;
    }
    if (at == end) {
      return true;
    }
    skip(':');
    return field(2, 59) >= 0;
  }

  /// A number of exactly `digits` digits and at most `max`, or -1.
  private int field(int digits, int max) {
    int value = 0;
    for (int digit = 0; digit < digits; digit++) {
      if (!isDigit()) {
        return -1;
      }
      value = value * 10 + bytes[at++] - '0';
    }
    return value <= max ? value : -1;
  }

  private void skipSign() {
    if (!accept('-')) {
      skip('+');
    }
  }

  private int skipDigits() {
    int from = at;
    while (isDigit()) {
      at++;
    }
    return at - from;
  }

  private boolean isDigit() {
    return at < end && (char) (bytes[at] - '0') <= 9;
  }

  private void skip(char optional) {
    at += at < end && bytes[at] == optional ? 1 : 0;
  }

  private boolean accept(char expected) {
    int from = at;
    skip(expected);
    return at > from;
  }
}
