package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The units of intervals and of `date_trunc`, with the spellings that PostgreSQL takes.
enum TimeUnit {
  MICROSECOND(1, 0, "us usec usecs microsecond microseconds"),
  MILLISECOND(Micros.MILLISECOND, 0, "ms msec msecs millisecond milliseconds"),
  SECOND(Micros.SECOND, 0, "s sec secs second seconds"),
  MINUTE(Micros.MINUTE, 0, "m min mins minute minutes"),
  HOUR(Micros.HOUR, 0, "h hr hrs hour hours"),
  DAY(Micros.DAY, 0, "d day days"),
  WEEK(7 * Micros.DAY, 0, "w week weeks"),
  MONTH(0, 1, "mon mons month months"),
  QUARTER(0, 3, "qtr quarter quarters"),
  YEAR(0, 12, "y yr yrs year years"),
  DECADE(0, 120, "dec decs decade decades"),
  CENTURY(0, 1200, "c cent century centuries"),
  MILLENNIUM(0, 12_000, "mil mils millennium millennia");

  private static final Map<String, TimeUnit> BY_SPELLING = new HashMap<>();

  static {
    for (TimeUnit unit : values()) {
      Stream.of(unit.spellings.split(" ")).forEach(spelling -> BY_SPELLING.put(spelling, unit));
    }
  }

  /// A unit is a number of microseconds or a number of months. The other is 0.
  final long micros;

  final int months;
  private final String spellings;

  TimeUnit(long micros, int months, String spellings) {
    this.micros = micros;
    this.months = months;
    this.spellings = spellings;
  }

  static @Nullable TimeUnit find(String spelling) {
    return BY_SPELLING.get(Names.fold(spelling));
  }

  static TimeUnit require(String spelling) {
    TimeUnit unit = find(spelling);
    if (unit == null) {
      throw unknown(spelling, values());
    }
    return unit;
  }

  static GalenaException unknown(String spelling, Enum<?>[] choices) {
    return new GalenaException(
        SqlState.INVALID_PARAMETER_VALUE,
        "\"%s\" is not among the units here: %s."
            .formatted(
                spelling,
                Stream.of(choices)
                    .map(choice -> Names.fold(choice.name()))
                    .collect(Collectors.joining(", "))));
  }

  boolean isWithinDay() {
    return compareTo(DAY) < 0;
  }

  /// The first day of the period that holds `date`, for a unit of a day or more.
  LocalDate start(LocalDate date) {
    if (months == 0) {
      return this == WEEK ? date.with(DayOfWeek.MONDAY) : date;
    }
    // Centuries and millennia begin with a year that ends in 1.
    int origin = compareTo(CENTURY) >= 0 ? YEAR.months : 0;
    long month = date.getLong(ChronoField.PROLEPTIC_MONTH) - origin;
    return date.withDayOfMonth(1).minusMonths(Math.floorMod(month, months));
  }
}
