package dev.galena.function.time;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/// Writes dates and times.
public final class TimeText {
  private TimeText() {}

  public static String format(LocalDate date) {
    return date(date).append(era(date)).toString();
  }

  public static String format(LocalDateTime time, @Nullable ZoneOffset offset) {
    StringBuilder text = date(time.toLocalDate()).append(' ');
    appendClock(text, time.toLocalTime().toNanoOfDay() / 1000);
    if (offset != null) {
      text.append(offset(offset));
    }
    return text.append(era(time.toLocalDate())).toString();
  }

  public static String formatIso(LocalDateTime time) {
    StringBuilder text = new StringBuilder(time.toLocalDate().toString()).append('T');
    appendClock(text, time.toLocalTime().toNanoOfDay() / 1000);
    return text.toString();
  }

  /// Hours, and the minutes only if there are any.
  static String offset(ZoneOffset offset) {
    String id = offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId();
    return id.endsWith(":00") ? id.substring(0, id.length() - ":00".length()) : id;
  }

  /// Appends `HH:MM:SS` and any fraction, for a length of time that is not negative.
  static void appendClock(StringBuilder text, long micros) {
    appendPadded(text, micros / Micros.HOUR, 2).append(':');
    appendPadded(text, micros % Micros.HOUR / Micros.MINUTE, 2).append(':');
    appendPadded(text, micros % Micros.MINUTE / Micros.SECOND, 2);
    if (micros % Micros.SECOND != 0) {
      appendPadded(text.append('.'), micros % Micros.SECOND, 6);
      while (text.charAt(text.length() - 1) == '0') {
        text.setLength(text.length() - 1);
      }
    }
  }

  static StringBuilder appendPadded(StringBuilder text, long number, int width) {
    for (long bound = 10, digits = 1; digits < width; bound *= 10, digits++) {
      text.append(number < bound ? "0" : "");
    }
    return text.append(number);
  }

  private static StringBuilder date(LocalDate date) {
    StringBuilder text = new StringBuilder(32);
    appendPadded(text, date.get(ChronoField.YEAR_OF_ERA), 4).append('-');
    appendPadded(text, date.getMonthValue(), 2).append('-');
    return appendPadded(text, date.getDayOfMonth(), 2);
  }

  private static String era(LocalDate date) {
    return date.getYear() > 0 ? "" : " BC";
  }
}
