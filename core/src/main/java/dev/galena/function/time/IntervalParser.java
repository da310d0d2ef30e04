package dev.galena.function.time;

import dev.galena.base.Names;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.VectorBuilder;
import dev.galena.function.TextParser;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads intervals in PostgreSQL's words (`1 day 2.5 hours ago`), in SQL's fields (`1-2 3
/// 04:05:06`) and in ISO 8601 (`P1DT2H`).
public final class IntervalParser extends TextParser {
  private static final String NUMBER = "[-+]?(?:\\d{1,20}(?:\\.\\d{0,20})?|\\.\\d{1,20})";
  private static final Pattern PART =
      Pattern.compile(
          "(?:(?<sign>[-+]?)(?<major>\\d{1,10})"
              + "(?::(?<minutes>[0-5]?\\d)(?::(?<seconds>[0-5]?\\d(?:\\.\\d{0,20})?))?|-(?<months>1[01]|0?\\d))"
              + "(?![\\d.:])|(?<count>"
              + NUMBER
              + ")(?![\\d.]) *+(?<unit>[a-z]*+))[ ,]*+");
  private static final Pattern SPACED_SIGN = Pattern.compile("([-+]) ++");
  private static final Pattern ISO_PART = Pattern.compile("(t?)(" + NUMBER + ")([ymwdhs])");

  private long months;
  private long days;
  private long micros;

  public IntervalParser() {
    super(SqlType.INTERVAL);
  }

  @Override
  public boolean tryAppend(String text, VectorBuilder builder) {
    String folded =
        SPACED_SIGN.matcher(Names.fold(text)).replaceAll("$1").replaceFirst("^\\s*+@", "").trim();
    boolean ago = folded.endsWith(" ago");
    String parts = ago ? folded.substring(0, folded.length() - " ago".length()) : folded;
    months = 0;
    days = 0;
    micros = 0;
    try {
      if (!(parts.startsWith("p") ? readIso(parts) : readWords(parts))) {
        return false;
      }
      Interval interval = new Interval(Math.toIntExact(months), Math.toIntExact(days), micros);
      Values.append(builder, type, ago ? TimeArithmetic.negate(interval) : interval);
      return true;
    } catch (ArithmeticException _) {
      return refuseRange();
    }
  }

  private boolean readWords(String text) {
    Matcher part = PART.matcher(text);
    for (int at = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        return false;
      } else if (part.group("count") != null) {
        TimeUnit unit = TimeUnit.find(part.group("unit"));
        if (part.group("unit").isEmpty()) {
          // A bare number is seconds at the end, and days before a time of day.
          unit =
              part.end() == text.length()
                  ? TimeUnit.SECOND
                  : text.indexOf(':', part.end()) > 0 ? TimeUnit.DAY : null;
        }
        if (unit == null) {
          return false;
        }
        add(part.group("count"), unit);
      } else {
        addField(part, "major", part.group("months") == null ? TimeUnit.HOUR : TimeUnit.YEAR);
        addField(part, "months", TimeUnit.MONTH);
        addField(part, "minutes", TimeUnit.MINUTE);
        addField(part, "seconds", TimeUnit.SECOND);
      }
    }
    return !text.isEmpty();
  }

  private void addField(Matcher part, String field, TimeUnit unit) {
    if (part.group(field) != null) {
      add(part.group("sign") + part.group(field), unit);
    }
  }

  private boolean readIso(String text) {
    Matcher part = ISO_PART.matcher(text);
    boolean inTime = false;
    for (int at = 1; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        return false;
      }
      inTime |= !part.group(1).isEmpty();
      TimeUnit unit =
          !inTime && part.group(3).equals("m") ? TimeUnit.MONTH : TimeUnit.find(part.group(3));
      if (unit == null || unit.isWithinDay() != inTime) {
        return false;
      }
      add(part.group(2), unit);
    }
    return text.length() > 1;
  }

  /// A fraction of a year becomes whole months, of a month days and time, and of a day time.
  private void add(String number, TimeUnit unit) {
    BigDecimal count = new BigDecimal(number);
    BigDecimal time = count.multiply(BigDecimal.valueOf(unit.micros));
    if (unit.months > 1) {
      months =
          Math.addExact(
              months,
              whole(count.multiply(BigDecimal.valueOf(unit.months)), RoundingMode.HALF_EVEN));
    } else if (unit.months == 1) {
      months = Math.addExact(months, whole(count, RoundingMode.DOWN));
      time = count.remainder(BigDecimal.ONE).multiply(BigDecimal.valueOf(30 * Micros.DAY));
    }
    long span = whole(time, RoundingMode.HALF_EVEN);
    long wholeDays = unit.isWithinDay() ? 0 : span / Micros.DAY;
    days += wholeDays;
    micros = Math.addExact(micros, span - wholeDays * Micros.DAY);
  }

  private static long whole(BigDecimal number, RoundingMode rounding) {
    return number.setScale(0, rounding).longValueExact();
  }
}
