package dev.galena.function.time;

import dev.galena.column.Interval;
import java.math.BigDecimal;

/// Writes intervals.
public final class IntervalText {
  private IntervalText() {}

  /// As in `1 year 2 mons -3 days +04:05:06`.
  public static String format(Interval interval) {
    StringBuilder text = new StringBuilder();
    long[] counts = {interval.months() / 12, interval.months() % 12, interval.days()};
    String[] units = {" year", " mon", " day"};
    String plus = "";
    for (int part = 0; part < counts.length; part++) {
      long count = counts[part];
      if (count != 0) {
        text.append(count > 0 ? plus : "")
            .append(count)
            .append(units[part])
            .append(count == 1 ? " " : "s ");
        plus = count < 0 ? "+" : "";
      }
    }
    if (interval.micros() != 0 || text.isEmpty()) {
      TimeText.appendClock(
          text.append(interval.micros() < 0 ? "-" : plus), Math.abs(interval.micros()));
    }
    return text.toString().trim();
  }

  /// As in `P1Y2M-3DT4H5M6S`.
  public static String formatIso(Interval interval) {
    long micros = interval.micros();
    String date =
        part(interval.months() / 12, 0, "Y")
            + part(interval.months() % 12, 0, "M")
            + part(interval.days(), 0, "D");
    String time =
        part(micros / Micros.HOUR, 0, "H")
            + part(micros % Micros.HOUR / Micros.MINUTE, 0, "M")
            + part(micros % Micros.MINUTE, 6, "S");
    return "P" + date + (!time.isEmpty() ? "T" + time : date.isEmpty() ? "T0S" : "");
  }

  private static String part(long unscaled, int scale, String unit) {
    return unscaled == 0
        ? ""
        : BigDecimal.valueOf(unscaled, scale).stripTrailingZeros().toPlainString() + unit;
  }
}
