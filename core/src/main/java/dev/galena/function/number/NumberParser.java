package dev.galena.function.number;

import static dev.galena.column.SqlType.MAX_LONG_PRECISION;
import static dev.galena.column.SqlType.MAX_PRECISION;

import dev.galena.base.Names;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.function.Limits;
import dev.galena.function.Parameters;
import dev.galena.function.TextParser;
import dev.galena.function.Types;
import java.util.stream.IntStream;

/// Reads every type of number: `[sign] digits [. digits] [e [sign] digits]`, between any spaces. An
/// integer has no point and no exponent. REAL and DOUBLE may be `NaN` or `Infinity`.
public final class NumberParser extends TextParser {
  /// The highest power of ten that a double holds exactly.
  static final int MOST_EXACT_POWER = 22;

  private static final double[] POWERS =
      IntStream.rangeClosed(0, MOST_EXACT_POWER)
          .mapToDouble(power -> Math.pow(10, power))
          .toArray();
  private static final int MOST_EXPONENT = 100_000_000;

  private final Int128 wide = new Int128();
  private final Limits integers;

  // The last text, as `digits` significant digits, from `firstDigit` on, times 10^`exponent`.
  private String text = "";
  private boolean negative;
  private boolean whole;
  private int firstDigit;
  private int digits;
  private long exponent;

  /// The significant digits as an unsigned number, if there are at most 19.
  private long mantissa;

  private boolean rounded;
  private double lastFloat;

  public NumberParser(SqlType type) {
    super(type);
    integers = Limits.of(type.isInteger() ? type : SqlType.BIGINT);
  }

  /// The narrowest DECIMAL that holds the number in `text`, as far as one can.
  public static SqlType decimalTypeOf(String text) {
    NumberParser parser = new NumberParser(SqlType.DOUBLE);
    if (!parser.scan(text.trim())) {
      return Parameters.DECIMAL;
    }
    int whole = Math.clamp(parser.digits + parser.exponent, 0, MAX_PRECISION);
    int scale = Math.clamp(-parser.exponent, 0, MAX_PRECISION - whole);
    return Types.decimal(whole + scale, scale);
  }

  @Override
  public boolean tryAppend(String untrimmed, VectorBuilder builder) {
    boolean scanned = scan(untrimmed.trim());
    rounded = false;
    lastFloat = Double.NaN;
    return switch (type.kind()) {
      case REAL, DOUBLE -> scanned ? appendFloat(builder) : appendSpecial(builder);
      case DECIMAL -> scanned && appendDecimal(builder);
      default -> scanned && whole && appendInteger(builder);
    };
  }

  /// A REAL or DOUBLE counts as rounded if it would be written as another number than was read.
  @Override
  public boolean rounded() {
    int safeDigits = type.equals(SqlType.REAL) ? 6 : 15;
    if (Double.isNaN(lastFloat) || digits <= safeDigits) {
      return rounded;
    }
    String written =
        FloatText.shortest(lastFloat, type).stripTrailingZeros().unscaledValue().abs().toString();
    for (int index = 0, at = firstDigit;
        index < Math.max(digits, written.length());
        index++, at++) {
      at += index < digits && text.charAt(at) == '.' ? 1 : 0;
      char read = index < digits ? text.charAt(at) : '0';
      if (read != (index < written.length() ? written.charAt(index) : '0')) {
        return true;
      }
    }
    return false;
  }

  private boolean scan(String trimmed) {
    text = trimmed;
    int length = trimmed.length();
    negative = length > 0 && trimmed.charAt(0) == '-';
    int start = negative || (length > 0 && trimmed.charAt(0) == '+') ? 1 : 0;
    int at = start;
    int point = -1;
    int count = 0;
    long value = 0;
    for (; at < length; at++) {
      int digit = trimmed.charAt(at) - '0';
      if (digit >= 0 && digit <= 9) {
        if (count > 0) {
          count++;
        } else if (digit > 0) {
          firstDigit = at;
          count = 1;
        }
        value = value * 10 + digit;
      } else if (digit == '.' - '0' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    digits = count;
    mantissa = value;
    exponent = point < 0 ? 0 : point + 1L - at;
    whole = point < 0 && at == length;
    return at - start > (point < 0 ? 0 : 1) && (at == length || scanExponent(at));
  }

  private boolean scanExponent(int marker) {
    int at = marker + 1;
    if ((text.charAt(marker) | 0x20) != 'e' || at == text.length()) {
      return false;
    }
    boolean below = text.charAt(at) == '-';
    int start = below || text.charAt(at) == '+' ? at + 1 : at;
    int power = 0;
    for (at = start; at < text.length(); at++) {
      int digit = text.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        return false;
      }
      power = Math.min(power * 10 + digit, MOST_EXPONENT);
    }
    exponent += below ? -power : power;
    return at > start;
  }

  private boolean appendInteger(VectorBuilder builder) {
    long value = negative ? -mantissa : mantissa;
    if (digits > 19 || (value != 0 && (value < 0) != negative) || !integers.holds(value)) {
      return refuseRange();
    }
    builder.appendLong(value);
    return true;
  }

  private boolean appendDecimal(VectorBuilder builder) {
    long shift = exponent + type.scale();
    long kept = digits == 0 ? 0 : digits + shift;
    if (kept > type.precision()) {
      return refuseRange();
    }
    if (shift >= 0 && kept <= MAX_LONG_PRECISION) {
      wide.set(0, mantissa * Int128.ten((int) kept - digits));
    } else {
      readDigits(kept);
      if (!wide.hasAtMost(type.precision())) {
        return refuseRange();
      }
    }
    wide.negateIf(negative);
    if (type.physical() == Physical.LONG) {
      builder.appendLong(wide.signedLow());
    } else {
      builder.appendWide(wide.signedHigh(), wide.signedLow());
    }
    return true;
  }

  /// Sets `wide` to the first `kept` significant digits, padded with zeros or rounded.
  private void readDigits(long kept) {
    wide.set(0, 0);
    for (int index = 0, at = firstDigit; index < digits; index++, at++) {
      at += text.charAt(at) == '.' ? 1 : 0;
      int digit = text.charAt(at) - '0';
      if (index < kept) {
        wide.multiply(10);
        wide.grow(digit);
      } else {
        wide.grow(index == kept && digit >= 5 ? 1 : 0);
        rounded |= digit != 0;
      }
    }
    wide.scaleUp((int) Math.max(0, kept - digits));
  }

  private boolean appendFloat(VectorBuilder builder) {
    double value;
    if (type.equals(SqlType.REAL)) {
      value = Float.parseFloat(text);
    } else if (digits <= 15 && Math.abs(exponent) <= MOST_EXACT_POWER) {
      // Both operands are exact, so the one operation rounds correctly.
      double power = POWERS[(int) Math.abs(exponent)];
      value = exponent < 0 ? mantissa / power : mantissa * power;
      value = negative ? -value : value;
    } else {
      value = Double.parseDouble(text);
    }
    if (Double.isInfinite(value) || (value == 0 && digits > 0)) {
      return refuseRange();
    }
    lastFloat = value;
    builder.appendDouble(value);
    return true;
  }

  private boolean appendSpecial(VectorBuilder builder) {
    switch (Names.fold(text)) {
      case "nan", "-nan" -> builder.appendDouble(Double.NaN);
      case "infinity", "+infinity", "inf", "+inf" -> builder.appendDouble(Double.POSITIVE_INFINITY);
      case "-infinity", "-inf" -> builder.appendDouble(Double.NEGATIVE_INFINITY);
      default -> {
        return false;
      }
    }
    return true;
  }
}
