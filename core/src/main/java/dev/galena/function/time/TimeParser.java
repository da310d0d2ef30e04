package dev.galena.function.time;

import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.function.Limits;
import dev.galena.function.TextParser;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;

/// Reads dates and times that begin with the year: `YYYY-MM-DD [[T] HH:MM[:SS[.fraction]] [AM|PM]
/// [Z | +HH[[:]MM] | zone]] [BC]`. The date may have `/` for `-`, and one digit for the month, day
/// or hour.
public final class TimeParser extends TextParser {
  private static final int MOST_OFFSET_HOURS = 15;

  private final ZoneClock clock;
  private final Limits limits;

  /// A cast takes `YYYYMMDD` too, and drops an offset that its type cannot hold.
  private final boolean casts;

  private String text = "";
  private int at;
  private int end;
  private boolean rounded;
  private boolean hadOffset;
  private long offset;

  private TimeParser(SqlType type, ZoneId zone, boolean casts) {
    super(type);
    this.clock = new ZoneClock(zone);
    this.limits = Limits.of(type);
    this.casts = casts;
  }

  public static TimeParser forCasts(SqlType type, ZoneId zone) {
    return new TimeParser(type, zone, true);
  }

  public static TimeParser forFiles(SqlType type, ZoneId zone) {
    return new TimeParser(type, zone, false);
  }

  @Override
  public boolean rounded() {
    return rounded;
  }

  @Override
  public boolean hadOffset() {
    return hadOffset;
  }

  @Override
  public boolean tryAppend(String untrimmed, VectorBuilder builder) {
    text = untrimmed.trim();
    boolean beforeChrist = text.endsWith(" BC");
    at = 0;
    end = text.length() - (beforeChrist ? " BC".length() : 0);
    rounded = false;
    hadOffset = false;
    int year = number(4, 5);
    char separator = peek() == '/' ? '/' : '-';
    int month = skip(separator) ? number(1, 2) : -1;
    int day = skip(separator) ? number(1, 2) : -1;
    if (casts && month < 0 && day < 0 && at == 5 && number(3, 3) >= 0) {
      at = 0;
      year = number(4, 4);
      month = number(2, 2);
      day = number(2, 2);
    }
    if ((year | month | day) < 0) {
      return false;
    }
    long time = at == end ? 0 : timeOfDay();
    int isoYear = beforeChrist ? 1 - year : year;
    if (time < 0) {
      return false;
    } else if (year == 0
        || month < 1
        || month > 12
        || day < 1
        || day > Month.of(month).length(Year.isLeap(isoYear))) {
      return refuseRange();
    }
    long midnight = LocalDate.of(isoYear, month, day).toEpochDay() * Micros.DAY;
    if (at < end && !zone(midnight + time)) {
      return false;
    }
    long value = convert(midnight, time);
    if (!limits.holds(value)) {
      return refuseRange();
    }
    builder.appendLong(value);
    return true;
  }

  private long convert(long midnight, long time) {
    long reading = midnight + time;
    if (type.kind() == SqlType.Kind.TIMESTAMPTZ) {
      return hadOffset ? reading - offset : clock.toInstant().apply(reading);
    } else if (hadOffset && !casts) {
      reading = clock.toClock().apply(reading - offset);
    }
    if (type.kind() == SqlType.Kind.TIMESTAMP) {
      return reading;
    }
    rounded |= reading % Micros.DAY != 0;
    return Math.floorDiv(casts ? midnight : reading, Micros.DAY);
  }

  /// Returns a negative number if there is none.
  private long timeOfDay() {
    boolean parted = skip('T') || skip('t') || skipSpaces();
    int hour = number(1, 2);
    int minute = skip(':') ? number(1, 2) : -1;
    int second = skip(':') ? number(1, 2) : 0;
    if (!parted || (hour | minute | second) < 0) {
      return -1;
    }
    long fraction = skip('.') ? fraction() : 0;
    skipSpaces();
    boolean valid = minute < 60 && second <= 60;
    boolean afternoon = skipWord("PM");
    if (afternoon || skipWord("AM")) {
      valid &= hour <= 12;
      hour = hour % 12 + (afternoon ? 12 : 0);
    }
    long time = hour * Micros.HOUR + minute * Micros.MINUTE + second * Micros.SECOND + fraction;
    return (valid && time <= Micros.DAY) || refuseRange() ? time : -1;
  }

  /// Rounds to microseconds, with a half going to the even side.
  private long fraction() {
    long micros = 0;
    for (int place = 0; place < 6; place++) {
      micros = micros * 10 + (isDigit() ? text.charAt(at++) - '0' : 0);
    }
    int next = isDigit() ? text.charAt(at++) - '0' : 0;
    boolean more = false;
    while (isDigit()) {
      more |= text.charAt(at++) != '0';
    }
    rounded = next != 0 || more;
    return micros + (next > 5 || (next == 5 && (more || micros % 2 == 1)) ? 1 : 0);
  }

  private boolean zone(long reading) {
    hadOffset = true;
    offset = 0;
    if (skipWord("Z") || skipWord("UTC")) {
      return at == end;
    }
    int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
    if (sign == 0) {
      ZoneId named = Zones.find(text.substring(at, end));
      if (named != null) {
        offset = reading - new ZoneClock(named).toInstant().apply(reading);
      }
      return named != null;
    }
    int hours = number(1, end - at == "HMM".length() && text.charAt(at + 1) != ':' ? 1 : 2);
    int minutes = skip(':') || at < end ? number(2, 2) : 0;
    int seconds = skip(':') ? number(2, 2) : 0;
    offset = sign * (hours * Micros.HOUR + minutes * Micros.MINUTE + seconds * Micros.SECOND);
    return at == end
        && (hours | minutes | seconds) >= 0
        && ((hours <= MOST_OFFSET_HOURS && minutes < 60 && seconds < 60) || refuseRange());
  }

  /// Reads up to `most` digits, and returns -1 if there were fewer than `least`.
  private int number(int least, int most) {
    int start = at;
    int value = 0;
    while (at - start < most && isDigit()) {
      value = value * 10 + text.charAt(at++) - '0';
    }
    return at - start < least ? -1 : value;
  }

  private char peek() {
    return at < end ? text.charAt(at) : '\0';
  }

  private boolean isDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  private boolean skip(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private boolean skipSpaces() {
    int start = at;
    while (peek() == ' ') {
      at++;
    }
    return at > start;
  }

  private boolean skipWord(String word) {
    int after = at + word.length();
    if (after > end
        || !text.regionMatches(true, at, word, 0, word.length())
        || (after < end && text.charAt(after) != ' ')) {
      return false;
    }
    at = after;
    skipSpaces();
    return true;
  }
}
