package dev.galena.function.number;

import dev.galena.column.SqlType;
import java.math.BigDecimal;

/// Writes a REAL or a DOUBLE in the fewest digits that read back as the same number.
public final class FloatText {
  private FloatText() {}

  public static String format(double value, SqlType type) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    } else if (value == 0) {
      return Math.copySign(1, value) < 0 ? "-0" : "0";
    }
    BigDecimal digits = shortest(value, type).stripTrailingZeros();
    int exponent = digits.precision() - digits.scale() - 1;
    if (exponent >= -4 && exponent < (type.equals(SqlType.REAL) ? 6 : 15)) {
      return digits.toPlainString();
    }
    return digits.movePointLeft(exponent).stripTrailingZeros().toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  static BigDecimal shortest(double value, SqlType type) {
    return new BigDecimal(
        type.equals(SqlType.REAL) ? Float.toString((float) value) : Double.toString(value));
  }
}
