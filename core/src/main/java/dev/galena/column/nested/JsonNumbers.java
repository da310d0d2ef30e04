package dev.galena.column.nested;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;

/// JSON's numbers, which are exact. One that is not zero is `0.digits` times ten to an exponent.
///
/// ```
/// number = 3 integer digits 127 zeros     negative: the exponent is negated, a digit d is 9 - d
///        | 4 zeros                        zero
///        | 5 integer digits 0 zeros       positive
/// ```
///
/// The digits are ASCII, with no zero at either end. `zeros` is an integer: how many more zeros the
/// fraction was written with. It is no part of the value.
final class JsonNumbers {
  /// The most digits on either side of the point.
  static final int MOST_DIGITS = 1000;

  private static final int NEGATIVE_END = 127;

  private JsonNumbers() {}

  /// Takes a number in JSON's syntax.
  static void encode(char[] text, int from, int to, ValueWriter output) {
    int end = from;
    int point = -1;
    int first = -1;
    int last = -1;
    for (; end < to && text[end] != 'e' && text[end] != 'E'; end++) {
      if (text[end] == '.') {
        point = end;
      } else if (text[end] > '0') {
        first = first < 0 ? end : first;
        last = end;
      }
    }
    long shift = end == to ? 0 : exponent(text, end + 1, to);
    long scale = Math.max(0, (point < 0 ? 0 : end - point - 1) - shift);
    point = point < 0 ? end : point;
    long exponent = first < 0 ? 0 : point - first + (first > point ? 1 : 0) + shift;
    if (scale > MOST_DIGITS || exponent > MOST_DIGITS) {
      throw new GalenaException(
          SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
          "A JSON number has more than 1,000 digits on one side of its point.");
    }
    if (first < 0) {
      output.put(Json.ZERO);
      output.putInteger(scale);
      return;
    }
    boolean negative = text[from] == '-';
    output.put(negative ? Json.NEGATIVE : Json.POSITIVE);
    output.putInteger(negative ? -exponent : exponent);
    int digits = 0;
    for (int at = first; at <= last; at++) {
      if (at != point) {
        output.put(negative ? inverted(text[at]) : text[at]);
        digits++;
      }
    }
    output.put(negative ? NEGATIVE_END : 0);
    output.putInteger(scale - Math.max(0, digits - exponent));
  }

  private static long exponent(char[] text, int from, int to) {
    long size = 0;
    for (int at = from; at < to; at++) {
      size = text[at] < '0' ? size : Math.min(Integer.MAX_VALUE, size * 10 + text[at] - '0');
    }
    return text[from] == '-' ? -size : size;
  }

  private static int inverted(int digit) {
    return '9' + '0' - digit;
  }

  /// Where the count of zeros stands in the number that begins at `from`.
  static int zerosAt(byte[] bytes, int from) {
    if (bytes[from] == Json.ZERO) {
      return from + 1;
    }
    int at = ValueReader.integerEnd(bytes, from + 1);
    while (bytes[at] != 0 && bytes[at] != NEGATIVE_END) {
      at++;
    }
    return at + 1;
  }

  static int end(byte[] bytes, int from) {
    return ValueReader.integerEnd(bytes, zerosAt(bytes, from));
  }

  /// Writes the number with no exponent.
  static void writeText(byte[] bytes, int from, ValueWriter output) {
    boolean negative = bytes[from] == Json.NEGATIVE;
    boolean zero = bytes[from] == Json.ZERO;
    int zerosAt = zerosAt(bytes, from);
    int first = zero ? from : ValueReader.integerEnd(bytes, from + 1);
    int digits = zerosAt - 1 - first;
    int exponent = zero ? 0 : (int) ValueReader.integer(bytes, from + 1) * (negative ? -1 : 1);
    int end = Math.max(digits, exponent) + (int) ValueReader.integer(bytes, zerosAt);
    if (negative) {
      output.put('-');
    }
    for (int place = Math.min(0, exponent - 1); place < end; place++) {
      if (place == exponent) {
        output.put('.');
      }
      if (place < 0 || place >= digits) {
        output.put('0');
      } else {
        output.put(negative ? inverted(bytes[first + place]) : bytes[first + place]);
      }
    }
  }
}
