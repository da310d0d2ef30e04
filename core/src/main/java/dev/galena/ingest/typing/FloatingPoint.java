package dev.galena.ingest.typing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/// Tells whether a written number survives as a floating-point one: whether that prints the same
/// digits, in its shortest form or when asked for as many as were written.
final class FloatingPoint {
  private static final int DOUBLE_DIGITS = 15;
  private static final int REAL_DIGITS = 6;

  /// More digits than any program prints of a double, and than are worth parsing.
  private static final int MAX_DIGITS = 400;

  private FloatingPoint() {}

  static boolean doubleKeeps(ShapeScanner number) {
    // The second case spares epoch microseconds the slow check: whole numbers to 2^53 are exact.
    if (isShort(number, DOUBLE_DIGITS, 300)
        || (number.neededScale == 0
            && number.wholeDigits < 19
            && Math.abs(number.whole) < 1L << 53)) {
      return true;
    }
    String text = number.text();
    double value = text.length() > MAX_DIGITS ? Double.NaN : Double.parseDouble(text);
    return prints(text, number.significantDigits, value, Double.toString(value));
  }

  static boolean realKeeps(ShapeScanner number) {
    if (isShort(number, REAL_DIGITS, 30)) {
      return true;
    }
    String text = number.text();
    float value = text.length() > MAX_DIGITS ? Float.NaN : Float.parseFloat(text);
    return prints(text, number.significantDigits, value, Float.toString(value));
  }

  private static boolean isShort(ShapeScanner number, int digits, int range) {
    return number.significantDigits <= digits
        && number.wholeDigits <= range
        && number.neededScale <= range;
  }

  private static boolean prints(String text, int digits, double value, String shortest) {
    if (shortest.equals(text)) {
      return true;
    }
    if (!Double.isFinite(value)) {
      return false;
    }
    BigDecimal written = new BigDecimal(text);
    MathContext asWritten = new MathContext(digits, RoundingMode.HALF_EVEN);
    return written.compareTo(new BigDecimal(shortest)) == 0
        || written.compareTo(new BigDecimal(value).round(asWritten)) == 0;
  }
}
