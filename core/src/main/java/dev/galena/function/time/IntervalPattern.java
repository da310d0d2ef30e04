package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// `to_char` for intervals.
final class IntervalPattern {
  private static final Pattern PART =
      Pattern.compile(
          "(FM)?(YYYY|MM|DDD|DD|HH24|HH12|HH|MI|SSSSS?|SS|MS|US)|\"([^\"]*)\"?|([DIJQWY]|MON|[AP]M)",
          Pattern.CASE_INSENSITIVE);

  private IntervalPattern() {}

  static String write(Interval interval, String pattern) {
    return PART.matcher(pattern)
        .replaceAll(part -> {
          if (part.group(4) != null) {
            throw new GalenaException(
                SqlState.FEATURE_NOT_SUPPORTED,
                "An interval has no field %s. Put plain text in double quotes."
                    .formatted(part.group()));
          }
          return part.group(2) == null
              ? Matcher.quoteReplacement(part.group(3))
              : field(interval, part.group(2).toUpperCase(Locale.ROOT), part.group(1) == null);
        });
  }

  private static String field(Interval interval, String name, boolean padded) {
    long micros = interval.micros();
    return switch (name) {
      case "YYYY" -> digits(interval.months() / 12, padded ? 4 : 1);
      case "MM" -> digits(interval.months() % 12, padded ? 2 : 1);
      case "DDD" -> digits(interval.months() * 30L + interval.days(), padded ? 3 : 1);
      case "DD" -> digits(interval.days(), padded && interval.days() >= 0 ? 2 : 1);
      case "HH24" -> digits(micros / Micros.HOUR, padded ? 2 : 1);
      case "HH12", "HH" -> {
        long hours = micros / Micros.HOUR % 12;
        yield digits(hours == 0 ? 12 : hours, padded ? 2 : 1);
      }
      case "MI" -> digits(micros % Micros.HOUR / Micros.MINUTE, padded ? 2 : 1);
      case "SS" -> digits(micros % Micros.MINUTE / Micros.SECOND, padded ? 2 : 1);
      case "MS" -> digits(micros % Micros.SECOND / Micros.MILLISECOND, 3);
      case "US" -> digits(micros % Micros.SECOND, 6);
      default -> digits(micros / Micros.SECOND, 1);
    };
  }

  private static String digits(long number, int width) {
    StringBuilder text = new StringBuilder(number < 0 ? "-" : "");
    return TimeText.appendPadded(text, Math.abs(number), width).toString();
  }
}
