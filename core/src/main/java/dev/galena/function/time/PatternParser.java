package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// `to_date` and `to_timestamp`: reads text by one pattern. As in PostgreSQL, any separator matches
/// any other, the text may end early, and what follows the last field is ignored.
final class PatternParser {
  /// One that begins another comes after it.
  private enum Field {
    YYYY(4),
    YY(2),
    MONTH(0),
    MON(0),
    MM(2),
    DAY(0),
    DY(0),
    DDD(3),
    DD(2),
    HH24(2),
    HH12(2),
    HH(2),
    MI(2),
    SS(2),
    MS(3),
    US(6),
    AM(0),
    PM(0),
    TZH(2),
    TZM(2);

    /// Its digits, or 0 for a word.
    private final int width;

    Field(int width) {
      this.width = width;
    }

    /// The field under which its value is kept.
    Field slot() {
      return switch (this) {
        case YY -> YYYY;
        case MONTH, MON -> MM;
        case HH12 -> HH;
        case PM -> AM;
        default -> this;
      };
    }
  }

  /// A field, or else a character of plain text.
  private record Part(@Nullable Field field, boolean separates) {}

  /// Any other letter may be a field that we do not read. `T` and `Z` are none.
  private static final Pattern PART =
      Pattern.compile(
          Stream.of(Field.values())
                  .map(Field::name)
                  .collect(Collectors.joining("|", "(?:FM)?(?!SSSS)(", ")"))
              + "|\"([^\"]*)\"|([^A-Z\"]|T(?![HMZ])|Z)",
          Pattern.CASE_INSENSITIVE);

  private static final int MOST_DIGITS = 9;
  private static final int C_FIRST_YEAR = 1900;

  private final String pattern;
  private final List<Part> parts = new ArrayList<>();
  private final Map<Field, Integer> values = new EnumMap<>(Field.class);
  private String text = "";
  private int at;
  private int offsetSign;

  /// @param written the pattern as errors name it
  private PatternParser(String pattern, String written) {
    this.pattern = written;
    Matcher part = PART.matcher(pattern);
    for (int start = 0; start < pattern.length(); start = part.end()) {
      if (!part.region(start, pattern.length()).lookingAt()) {
        throw new GalenaException(
            SqlState.FEATURE_NOT_SUPPORTED,
            "Times cannot be read by the pattern %.20s. Put plain text in double quotes."
                .formatted(pattern.substring(start)));
      } else if (part.group(1) != null) {
        parts.add(new Part(Field.valueOf(part.group(1).toUpperCase(Locale.ROOT)), false));
      } else if (part.group(2) != null) {
        part.group(2).chars().forEach(_ -> parts.add(new Part(null, false)));
      } else {
        parts.add(new Part(null, isSeparator(pattern.charAt(start))));
      }
    }
  }

  /// The pattern is constant.
  static Implementation bind(CallSite site) {
    String pattern = site.constant(1, String.class);
    PatternParser parser = new PatternParser(pattern, pattern);
    ZoneClock clock = new ZoneClock(site.zone());
    return Row.each(site, row -> parser.parse(row.text(0), site.result(), clock));
  }

  /// `strptime`, whose pattern is constant and must take the whole text.
  static Implementation bindExact(CallSite site, PercentPatterns style) {
    String written = site.constant(1, String.class);
    PatternParser parser = new PatternParser(style.translate(written), written);
    ZoneClock clock = new ZoneClock(ZoneOffset.UTC);
    return Row.each(site, row -> parser.parse(row.text(0), site.result(), clock));
  }

  private Object parse(String written, SqlType type, ZoneClock clock) {
    text = written;
    at = 0;
    offsetSign = 0;
    values.clear();
    boolean exact = type.equals(SqlType.TIMESTAMP);
    for (int index = 0; index < parts.size() && (exact || at < text.length()); index++) {
      Part part = parts.get(index);
      Field next = index + 1 < parts.size() ? parts.get(index + 1).field : null;
      if (part.field != null) {
        read(part.field, next != null && next.width > 0 && next != Field.TZH);
      } else if (!part.separates
          || (at < text.length()
              && isSeparator(text.charAt(at))
              && !(next == Field.TZH && atSign()))) {
        at++;
      }
    }
    if (exact && !text.substring(Math.min(at, text.length())).isBlank()) {
      throw error(SqlState.INVALID_DATETIME_FORMAT, "it goes on at character " + (at + 1));
    } else if (exact) {
      values.putIfAbsent(Field.YYYY, C_FIRST_YEAR);
    }
    try {
      LocalDate date = date();
      long reading = date.toEpochDay() * Micros.DAY + timeOfDay();
      return type.equals(SqlType.DATE)
          ? date
          : Values.toInstant(
              offsetSign == 0 ? clock.toInstant().apply(reading) : reading - offset());
    } catch (DateTimeException _) {
      throw error(SqlState.DATETIME_FIELD_OVERFLOW, "a field is out of range");
    }
  }

  /// @param abuts whether another number follows with nothing between
  private void read(Field field, boolean abuts) {
    while (at < text.length() && text.charAt(at) == ' ') {
      at++;
    }
    if (field == Field.TZH) {
      offsetSign = atSign() && text.charAt(at++) == '-' ? -1 : 1;
    }
    int value =
        switch (field) {
          case MONTH, MON -> word(field, Stream.of(Month.values()).map(Month::name).toList()) + 1;
          case DAY, DY -> word(field, Stream.of(DayOfWeek.values()).map(DayOfWeek::name).toList());
          case AM, PM -> word(field, List.of("AM", "PM"));
          default -> number(field, abuts);
        };
    Integer earlier = values.put(field.slot(), value);
    if (earlier != null && earlier != value) {
      throw error(SqlState.INVALID_DATETIME_FORMAT, field + " has two values");
    }
  }

  private int word(Field field, List<String> choices) {
    for (String choice : choices) {
      int length = field == Field.MON || field == Field.DY ? 3 : choice.length();
      if (text.regionMatches(true, at, choice, 0, length)) {
        at += length;
        return choices.indexOf(choice);
      }
    }
    throw missing(field);
  }

  private int number(Field field, boolean abuts) {
    int start = at;
    int end = Math.min(text.length(), start + (abuts ? field.width : MOST_DIGITS));
    while (at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    int digits = at - start;
    if (digits < (abuts ? field.width : 1)) {
      throw missing(field);
    }
    int value = Integer.parseInt(text, start, at, 10);
    return switch (field) {
      case YY -> digits > 2 ? value : value + (value < 70 ? 2000 : 1900);
      case MS, US -> value * Math.powExact(10, Math.max(0, field.width - digits));
      case HH, HH12 -> {
        if (value < 1 || value > 12) {
          throw error(SqlState.INVALID_DATETIME_FORMAT, field + " runs from 1 to 12, unlike HH24");
        }
        yield value % 12;
      }
      default -> value;
    };
  }

  private LocalDate date() {
    int year = value(Field.YYYY, 0);
    return values.containsKey(Field.DDD)
        ? LocalDate.ofYearDay(year, value(Field.DDD, 1))
        : LocalDate.of(year, value(Field.MM, 1), value(Field.DD, 1));
  }

  private long timeOfDay() {
    int hour = value(Field.HH24, value(Field.HH, 0));
    long fraction = value(Field.MS, 0) * Micros.MILLISECOND + value(Field.US, 0);
    return LocalTime.of(
                hour < 12 ? hour + 12 * value(Field.AM, 0) : hour,
                value(Field.MI, 0),
                value(Field.SS, 0),
                (int) Math.min(fraction, Micros.SECOND) * 1000)
            .toNanoOfDay()
        / 1000;
  }

  private long offset() {
    return offsetSign
        * Micros.of(ZoneOffset.ofHoursMinutes(value(Field.TZH, 0), value(Field.TZM, 0)));
  }

  private int value(Field field, int otherwise) {
    return values.getOrDefault(field, otherwise);
  }

  private boolean atSign() {
    return text.startsWith("+", at) || text.startsWith("-", at);
  }

  private static boolean isSeparator(char character) {
    return character < 128 && !Character.isLetterOrDigit(character);
  }

  private GalenaException missing(Field field) {
    return error(
        SqlState.INVALID_DATETIME_FORMAT, "there is no " + field + " at character " + (at + 1));
  }

  private GalenaException error(SqlState state, String cause) {
    return new GalenaException(
        state, "\"%.100s\" does not fit the pattern %.100s: %s.".formatted(text, pattern, cause));
  }
}
