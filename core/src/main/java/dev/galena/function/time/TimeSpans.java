package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import dev.galena.function.Row;
import dev.galena.function.number.Divisor;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.ChronoField;

/// Counts and adds units of time, and reshapes intervals. A unit, at index 0, is constant.
final class TimeSpans {
  private static final int DAYS_PER_MONTH = 30;

  /// From 1970-01-01 back to a Monday.
  private static final int DAYS_SINCE_MONDAY = 3;

  private TimeSpans() {}

  /// `date_diff`: how many starts of a unit lie after the first time, up to the second.
  static Implementation boundaries(CallSite site) {
    LongMap number = numbering(unit(site), ZoneClock.of(site.parameter(1), site.zone()));
    return Implementation.of(arguments -> {
      int rows = arguments.rows();
      Scratch scratch = arguments.scratch();
      long[] from = number.apply(arguments.longs(1), rows, scratch);
      long[] to = number.apply(arguments.longs(2), rows, scratch);
      long[] differences = scratch.longs(rows);
      for (int row = 0; row < rows; row++) {
        differences[row] = to[row] - from[row];
      }
      return new Longs(differences, rows);
    });
  }

  /// Gives consecutive numbers to the periods of a unit.
  private static LongMap numbering(TimeUnit unit, ZoneClock clock) {
    if (unit.isWithinDay()) {
      return Truncation.startsWithinDay(unit.micros, clock)
          .andThen(new Divisor(unit.micros).quotient(RoundingMode.FLOOR));
    }
    LongMap days = clock.toClock().andThen(DayMemo.DAYS);
    return switch (unit) {
      case DAY -> days;
      case WEEK ->
          days.andThen(
              new DayMemo(date -> Math.floorDiv(date.toEpochDay() + DAYS_SINCE_MONDAY, 7)));
      default ->
          days.andThen(new DayMemo(date -> Math.floorDiv(month(unit.start(date)), unit.months)));
    };
  }

  private static long month(LocalDate date) {
    return date.getLong(ChronoField.PROLEPTIC_MONTH);
  }

  /// `date_sub`: how many whole units fit between two times.
  static Implementation wholeUnits(CallSite site) {
    TimeUnit unit = unit(site);
    ZoneClock.Shift clock = ZoneClock.of(site.parameter(1), site.zone()).toClock();
    return Row.eachLong(row -> {
      if (unit.isWithinDay()) {
        return (row.integer(2) - row.integer(1)) / unit.micros;
      }
      long from = clock.apply(row.integer(1));
      long to = clock.apply(row.integer(2));
      return unit.months == 0
          ? (to - from) / unit.micros
          : (from <= to ? wholeMonths(from, to) : -wholeMonths(to, from)) / unit.months;
    });
  }

  private static long wholeMonths(long from, long to) {
    var start = Micros.toLocal(from);
    var end = Micros.toLocal(to);
    long months = month(end.toLocalDate()) - month(start.toLocalDate());
    return start.plusMonths(months).isAfter(end) ? months - 1 : months;
  }

  /// `date_add(unit, count, time)`.
  static Implementation add(CallSite site) {
    TimeUnit unit = unit(site);
    boolean isDate = site.result().equals(SqlType.DATE);
    if (isDate && unit.isWithinDay()) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE, "A DATE has no time of day. Cast it to TIMESTAMP.");
    }
    ZoneClock clock = ZoneClock.of(site.result(), site.zone());
    Limits limits = Limits.of(isDate ? SqlType.TIMESTAMP : site.result());
    long scale = isDate ? Micros.DAY : 1;
    return Row.eachLong(row -> {
      try {
        Interval step = times(unit, row.integer(1));
        return TimeArithmetic.shift(row.integer(2) * scale, step, 1, clock, limits) / scale;
      } catch (ArithmeticException _) {
        throw Limits.exceeded(site.result());
      }
    });
  }

  private static Interval times(TimeUnit unit, long count) {
    return unit.isWithinDay()
        ? new Interval(0, 0, Math.multiplyExact(count, unit.micros))
        : new Interval(
            Math.multiplyExact(Math.toIntExact(count), unit.months),
            Math.toIntExact(Math.multiplyExact(count, unit.micros / Micros.DAY)),
            0);
  }

  /// `date_trunc` of an interval.
  static Implementation truncate(CallSite site) {
    TimeUnit unit = unit(site);
    if (unit == TimeUnit.WEEK) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED, "An interval cannot be cut to weeks.");
    }
    return Row.each(
        site,
        row -> {
          Interval whole = row.interval(1);
          return unit.months > 0
              ? new Interval(whole.months() / unit.months * unit.months, 0, 0)
              : new Interval(
                  whole.months(),
                  whole.days(),
                  unit.isWithinDay() ? whole.micros() / unit.micros * unit.micros : 0);
        });
  }

  private static TimeUnit unit(CallSite site) {
    return TimeUnit.require(site.constant(0, String.class));
  }

  /// The interval of some years, months, weeks, days, hours, minutes and seconds.
  static Interval make(Row row) {
    TimeUnit[] units = {
      TimeUnit.YEAR, TimeUnit.MONTH, TimeUnit.WEEK, TimeUnit.DAY, TimeUnit.HOUR, TimeUnit.MINUTE
    };
    Interval sum =
        row.has(units.length)
            ? TimeArithmetic.multiply(times(TimeUnit.SECOND, 1), row.number(units.length))
            : new Interval(0, 0, 0);
    for (int index = 0; index < units.length && row.has(index); index++) {
      sum = TimeArithmetic.sum(sum, times(units[index], row.integer(index)));
    }
    return sum;
  }

  static Interval justifyHours(Interval interval) {
    long span = new Interval(0, interval.days(), interval.micros()).high();
    return new Interval(interval.months(), (int) (span / Micros.DAY), span % Micros.DAY);
  }

  static Interval justifyDays(Interval interval) {
    long days = (long) interval.months() * DAYS_PER_MONTH + interval.days();
    return new Interval(
        (int) (days / DAYS_PER_MONTH), (int) (days % DAYS_PER_MONTH), interval.micros());
  }

  static Interval justify(Interval interval) {
    return justifyDays(justifyHours(new Interval(0, 0, interval.high())));
  }
}
