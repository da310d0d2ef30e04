package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.Constant;
import dev.galena.column.Physical;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Kernel;
import dev.galena.function.LongMap;
import dev.galena.function.number.Divisor;
import dev.galena.function.number.NumberPattern;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.JulianFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// `to_char` for times: a kernel for one pattern. Times that the pattern cannot tell apart are
/// written once.
final class TimePattern implements Kernel {
  private static final int SLOTS = 1024;

  /// Patterns of PostgreSQL that would otherwise pass for plain text.
  private static final List<String> REFUSED = List.of("Y,YYY", "TZ", "TM", "FX", "RM");

  /// A pattern that begins another comes after it.
  private static final List<Token> TOKENS =
      List.of(
          number("HH24", Micros.HOUR, 2, LocalDateTime::getHour),
          number("HH12", Micros.HOUR, 2, time -> time.get(ChronoField.CLOCK_HOUR_OF_AMPM)),
          number("HH", Micros.HOUR, 2, time -> time.get(ChronoField.CLOCK_HOUR_OF_AMPM)),
          number("MI", Micros.MINUTE, 2, LocalDateTime::getMinute),
          number("SSSSS", Micros.SECOND, 1, time -> time.get(ChronoField.SECOND_OF_DAY)),
          number("SSSS", Micros.SECOND, 1, time -> time.get(ChronoField.SECOND_OF_DAY)),
          number("SS", Micros.SECOND, 2, LocalDateTime::getSecond),
          number("MS", Micros.MILLISECOND, 3, time -> time.get(ChronoField.MILLI_OF_SECOND)),
          number("US", 1, 6, time -> time.get(ChronoField.MICRO_OF_SECOND)),
          fraction(1),
          fraction(2),
          fraction(3),
          fraction(4),
          fraction(5),
          fraction(6),
          word("A.M.", Micros.HOUR, 0, time -> time.getHour() < 12 ? "A.M." : "P.M."),
          word("P.M.", Micros.HOUR, 0, time -> time.getHour() < 12 ? "A.M." : "P.M."),
          era("A.D.", "."),
          era("B.C.", "."),
          era("AD", ""),
          era("BC", ""),
          number("CC", Micros.DAY, 2, time -> TimeField.CENTURY.of(time.toLocalDate())),
          number(
              "IDDD",
              Micros.DAY,
              3,
              time ->
                  7L * (time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) - 1)
                      + time.getDayOfWeek().getValue()),
          word("AM", Micros.HOUR, 0, time -> time.getHour() < 12 ? "AM" : "PM"),
          word("PM", Micros.HOUR, 0, time -> time.getHour() < 12 ? "AM" : "PM"),
          number("YYYY", Micros.DAY, 4, time -> time.get(ChronoField.YEAR_OF_ERA)),
          number("YYY", Micros.DAY, 3, time -> time.get(ChronoField.YEAR_OF_ERA) % 1000),
          number("YY", Micros.DAY, 2, time -> time.get(ChronoField.YEAR_OF_ERA) % 100),
          number("Y", Micros.DAY, 1, time -> time.get(ChronoField.YEAR_OF_ERA) % 10),
          number("IYYY", Micros.DAY, 4, TimePattern::isoYear),
          number("IYY", Micros.DAY, 3, time -> isoYear(time) % 1000),
          number("IY", Micros.DAY, 2, time -> isoYear(time) % 100),
          number("IW", Micros.DAY, 2, time -> time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)),
          number("ID", Micros.DAY, 1, time -> time.getDayOfWeek().getValue()),
          number("I", Micros.DAY, 1, time -> isoYear(time) % 10),
          word("MONTH", Micros.DAY, 9, time -> time.getMonth().name()),
          word("MON", Micros.DAY, 0, time -> time.getMonth().name().substring(0, 3)),
          number("MM", Micros.DAY, 2, LocalDateTime::getMonthValue),
          word("DAY", Micros.DAY, 9, time -> time.getDayOfWeek().name()),
          word("DY", Micros.DAY, 0, time -> time.getDayOfWeek().name().substring(0, 3)),
          number("DDD", Micros.DAY, 3, LocalDateTime::getDayOfYear),
          number("DD", Micros.DAY, 2, LocalDateTime::getDayOfMonth),
          number("D", Micros.DAY, 1, time -> time.getDayOfWeek().getValue() % 7 + 1),
          number("WW", Micros.DAY, 2, time -> time.get(ChronoField.ALIGNED_WEEK_OF_YEAR)),
          number("W", Micros.DAY, 1, time -> time.get(ChronoField.ALIGNED_WEEK_OF_MONTH)),
          number("Q", Micros.DAY, 1, time -> time.get(IsoFields.QUARTER_OF_YEAR)),
          number("J", Micros.DAY, 1, time -> time.getLong(JulianFields.JULIAN_DAY)));

  private final List<Part> parts = new ArrayList<>();
  private final ZoneClock clock;
  private final long[] knownPeriods = new long[SLOTS];
  private final byte[] @Nullable [] knownTexts = new byte[SLOTS][];
  private long grain = Micros.DAY;
  private boolean showsOffset;

  private TimePattern(String pattern, ZoneClock clock) {
    this.clock = clock;
    for (int at = 0; at < pattern.length(); ) {
      at = readPart(pattern, at);
    }
  }

  /// The pattern is constant.
  static Implementation bind(CallSite site) {
    return bind(site, site.constant(1, String.class));
  }

  static Implementation bind(CallSite site, String pattern) {
    if (pattern.isEmpty()) {
      return Implementation.of(arguments -> Constant.ofNull(Physical.TEXT, arguments.rows()));
    }
    TimePattern kernel = new TimePattern(pattern, ZoneClock.of(site.parameter(0), site.zone()));
    return Implementation.of(kernel).monotonicOver(kernel.clock.within(kernel.grain));
  }

  @Override
  public Vector apply(Arguments arguments) {
    int rows = arguments.rows();
    long[] times = arguments.longs(0);
    long[] readings = clock.toClock().apply(times, rows, arguments.scratch());
    long[] periods =
        new Divisor(grain).quotient(RoundingMode.FLOOR).apply(readings, rows, arguments.scratch());
    boolean remembers = !showsOffset || clock.isFixed();
    int distinct = remembers && LongMap.allEqual(periods, rows) ? 1 : rows;
    VectorBuilder texts = new VectorBuilder(Physical.TEXT);
    for (int row = 0; row < distinct; row++) {
      int slot = (int) periods[row] & (SLOTS - 1);
      byte[] text = knownTexts[slot];
      if (text == null || knownPeriods[slot] != periods[row] || !remembers) {
        text = write(readings[row], readings[row] - times[row]);
        knownTexts[slot] = text;
        knownPeriods[slot] = periods[row];
      }
      texts.appendText(text, 0, text.length);
    }
    return distinct == rows ? texts.build() : new Constant(texts.build(), rows);
  }

  private byte[] write(long reading, long offset) {
    OffsetDateTime time =
        Micros.toLocal(reading).atOffset(ZoneOffset.ofTotalSeconds((int) (offset / Micros.SECOND)));
    StringBuilder text = new StringBuilder();
    parts.forEach(part -> part.append(time, text));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /// Returns where the next part begins.
  private int readPart(String pattern, int start) {
    boolean padded = !begins(pattern, start, "FM");
    int at = padded ? start : start + "FM".length();
    if (begins(pattern, at, "TZH") || begins(pattern, at, "TZM")) {
      showsOffset = true;
      boolean hours = begins(pattern, at, "TZH");
      parts.add((time, text) -> {
        int seconds = time.getOffset().getTotalSeconds();
        long field = hours ? Math.abs(seconds) / 3600 : Math.abs(seconds) / 60 % 60;
        TimeText.appendPadded(text.append(!hours ? "" : seconds < 0 ? "-" : "+"), field, 2);
      });
      return at + "TZH".length();
    }
    for (String refused : REFUSED) {
      if (begins(pattern, at, refused)) {
        throw new GalenaException(
            SqlState.FEATURE_NOT_SUPPORTED,
            "to_char does not take the pattern " + refused + ". Put plain text in double quotes.");
      }
    }
    if (begins(pattern, at, "OF")) {
      showsOffset = true;
      parts.add((time, text) -> text.append(TimeText.offset(time.getOffset())));
      return at + "OF".length();
    }
    for (Token token : TOKENS) {
      int end = at + token.name.length();
      boolean titled =
          token.isWord && pattern.startsWith(title(token.name), at) && token.grain == Micros.DAY;
      if (titled || begins(pattern, at, token.name)) {
        grain = Math.min(grain, token.grain);
        UnaryOperator<String> letters =
            titled
                ? TimePattern::title
                : pattern.startsWith(token.name, at) ? name -> name : Names::fold;
        parts.add((time, text) ->
            text.append(letters.apply(token.write(time.toLocalDateTime(), padded))));
        return !token.isWord && begins(pattern, end, "TH") ? readOrdinal(pattern, end, token) : end;
      }
    }
    return at == pattern.length() ? at : readPlain(pattern, at);
  }

  private int readOrdinal(String pattern, int at, Token token) {
    boolean upper = pattern.charAt(at) == 'T';
    parts.add((time, text) -> {
      long number = Long.parseLong(token.value.apply(time.toLocalDateTime()));
      text.append(NumberPattern.ordinalSuffix(number, upper));
    });
    return at + "TH".length();
  }

  private int readPlain(String pattern, int start) {
    StringBuilder plain = new StringBuilder();
    boolean quoted = pattern.charAt(start) == '"';
    int at = quoted ? start + 1 : start;
    while (at < pattern.length() && (quoted ? pattern.charAt(at) != '"' : at == start)) {
      boolean escape = pattern.startsWith(quoted ? "\\" : "\\\"", at) && at + 1 < pattern.length();
      at += escape ? 1 : 0;
      plain.append(pattern.charAt(at++));
    }
    parts.add((_, text) -> text.append(plain));
    return quoted ? at + 1 : at;
  }

  private static boolean begins(String pattern, int at, String name) {
    return pattern.startsWith(name, at) || pattern.startsWith(Names.fold(name), at);
  }

  private static String title(String word) {
    return word.charAt(0) + Names.fold(word.substring(1));
  }

  private static long isoYear(LocalDateTime time) {
    return time.get(IsoFields.WEEK_BASED_YEAR);
  }

  private static Token number(
      String name, long grain, int width, ToLongFunction<LocalDateTime> value) {
    return new Token(name, grain, width, false, time -> Long.toString(value.applyAsLong(time)));
  }

  private static Token fraction(int digits) {
    long grain = Math.powExact(10L, 6 - digits);
    return number(
        "FF" + digits, grain, digits, time -> time.get(ChronoField.MICRO_OF_SECOND) / grain);
  }

  private static Token era(String name, String dot) {
    return word(
        name,
        Micros.DAY,
        0,
        time -> time.getYear() > 0 ? "A" + dot + "D" + dot : "B" + dot + "C" + dot);
  }

  private static Token word(
      String name, long grain, int width, Function<LocalDateTime, String> value) {
    return new Token(name, grain, width, true, value);
  }

  private interface Part {
    void append(OffsetDateTime time, StringBuilder text);
  }

  /// A field of the pattern.
  ///
  /// @param grain the microseconds for which its value holds
  private record Token(
      String name, long grain, int width, boolean isWord, Function<LocalDateTime, String> value) {
    String write(LocalDateTime time, boolean padded) {
      String text = value.apply(time);
      int sign = text.startsWith("-") ? 1 : 0;
      int missing = padded || grain < Micros.SECOND ? Math.max(0, width + sign - text.length()) : 0;
      return isWord
          ? text + " ".repeat(missing)
          : text.substring(0, sign) + "0".repeat(missing) + text.substring(sign);
    }
  }
}
