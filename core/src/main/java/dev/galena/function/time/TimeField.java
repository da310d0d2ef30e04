package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.LongMap;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import dev.galena.function.number.Divisor;
import dev.galena.function.number.NumberCasts;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The fields of `extract` and `date_part`.
enum TimeField {
  MICROSECOND,
  MILLISECOND,
  SECOND,
  MINUTE,
  HOUR,
  DAY,
  DOW,
  ISODOW,
  DOY,
  WEEK,
  MONTH,
  QUARTER,
  YEAR,
  ISOYEAR,
  DECADE,
  CENTURY,
  MILLENNIUM,
  EPOCH,
  TIMEZONE,
  TIMEZONE_HOUR,
  TIMEZONE_MINUTE;

  private boolean hasFraction() {
    return this == MILLISECOND || this == SECOND || this == EPOCH;
  }

  static TimeField named(String spelling) {
    TimeUnit unit = TimeUnit.find(spelling);
    String name = unit == null ? spelling : unit.name();
    return Stream.of(values())
        .filter(field -> field.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> TimeUnit.unknown(spelling, values()));
  }

  static Signature extractSignature(List<SqlType> types, List<@Nullable Object> constants) {
    boolean whole = constants.getFirst() instanceof String field && !named(field).hasFraction();
    return new Signature(types, whole ? SqlType.BIGINT : SqlType.DOUBLE);
  }

  /// Reads this field of the argument at `index`, as the site's type of result.
  Implementation bind(CallSite site, int index) {
    SqlType type = site.parameter(index);
    if (type.equals(SqlType.INTERVAL)) {
      if (this == EPOCH) {
        return Row.each(site, row -> epoch(row.interval(index)));
      }
      return typed(Row.eachLong(row -> of(row.interval(index))), site.result());
    }
    if (compareTo(TIMEZONE) >= 0 && !type.equals(SqlType.TIMESTAMPTZ)) {
      throw absentFrom(type);
    }
    return typed(ofTimes(ZoneClock.of(type, site.zone()), index), site.result());
  }

  /// `field` gives longs: microseconds for the fields that have a fraction.
  private Implementation typed(Implementation field, SqlType result) {
    int scale = !hasFraction() ? 0 : this == MILLISECOND ? 3 : 6;
    return result.equals(SqlType.DOUBLE)
        ? field.andThen(Implementation.ordered(in -> NumberCasts.toDouble(in, scale)))
        : field;
  }

  private Implementation ofTimes(ZoneClock clock, int index) {
    return switch (this) {
      case EPOCH -> Implementation.ordered(arguments -> arguments.vectors().get(index));
      case MICROSECOND, MILLISECOND, SECOND -> ofClock(clock, Micros.MINUTE, 1, index);
      case MINUTE -> ofClock(clock, Micros.HOUR, Micros.MINUTE, index);
      case HOUR -> ofClock(clock, Micros.DAY, Micros.HOUR, index);
      case TIMEZONE, TIMEZONE_HOUR, TIMEZONE_MINUTE ->
          Row.eachLong(
              row -> ofOffset(clock.toClock().apply(row.integer(index)) - row.integer(index)));
      default ->
          Implementation.of(new DayMemo(this::of).on(index, clock))
              .monotonicIf(compareTo(YEAR) >= 0 && clock.daysRise())
              .monotonicOver(clock.within(Micros.DAY));
    };
  }

  private static Implementation ofClock(ZoneClock clock, long cycle, long unit, int index) {
    LongMap inCycle = clock.toClock().andThen(new Divisor(cycle).modulus());
    return Implementation.of(
            inCycle.andThen(new Divisor(unit).quotient(RoundingMode.FLOOR)).on(index))
        .monotonicOver(clock.within(cycle));
  }

  private long ofOffset(long offset) {
    return switch (this) {
      case TIMEZONE_HOUR -> offset / Micros.HOUR;
      case TIMEZONE_MINUTE -> offset % Micros.HOUR / Micros.MINUTE;
      default -> offset / Micros.SECOND;
    };
  }

  long of(LocalDate date) {
    return switch (this) {
      case DAY -> date.getDayOfMonth();
      case DOW -> date.getDayOfWeek().getValue() % 7;
      case ISODOW -> date.getDayOfWeek().getValue();
      case DOY -> date.getDayOfYear();
      case WEEK -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      case MONTH -> date.getMonthValue();
      case QUARTER -> date.get(IsoFields.QUARTER_OF_YEAR);
      case YEAR -> skipZero(date.getYear());
      case ISOYEAR -> skipZero(date.get(IsoFields.WEEK_BASED_YEAR));
      case DECADE -> Math.floorDiv(date.getYear(), 10);
      case CENTURY -> skipZero(Math.ceilDiv(date.getYear(), 100));
      case MILLENNIUM -> skipZero(Math.ceilDiv(date.getYear(), 1000));
      default -> throw absentFrom(SqlType.DATE);
    };
  }

  /// 1 BC is the year -1.
  private static int skipZero(int count) {
    return count > 0 ? count : count - 1;
  }

  private long of(Interval interval) {
    return switch (this) {
      case MICROSECOND, MILLISECOND, SECOND -> interval.micros() % Micros.MINUTE;
      case MINUTE -> interval.micros() % Micros.HOUR / Micros.MINUTE;
      case HOUR -> interval.micros() / Micros.HOUR;
      case DAY -> interval.days();
      case MONTH -> interval.months() % 12;
      case QUARTER -> interval.months() % 12 / 3 + 1;
      case YEAR, DECADE, CENTURY, MILLENNIUM -> interval.months() / TimeUnit.valueOf(name()).months;
      default -> throw absentFrom(SqlType.INTERVAL);
    };
  }

  /// A year has 365.25 days here, which is 5.25 more than twelve months of 30.
  private static double epoch(Interval interval) {
    long extra = interval.months() / 12 * (5 * Micros.DAY + 6 * Micros.HOUR);
    return Math.addExact(interval.high(), extra) / (double) Micros.SECOND;
  }

  private GalenaException absentFrom(SqlType type) {
    return new GalenaException(
        SqlState.FEATURE_NOT_SUPPORTED, "%s has no field %s.".formatted(type, Names.fold(name())));
  }
}
