package dev.galena.function.time;

import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.column.Wides;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Kernel;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import dev.galena.function.number.Divisor;
import dev.galena.function.number.LongArithmetic;
import java.math.RoundingMode;
import java.time.LocalDate;

/// Sums and differences of times and intervals.
public final class TimeArithmetic {
  private static final int DAYS_PER_MONTH = 30;

  private TimeArithmetic() {}

  /// Adds `sign` times the interval to the time, whichever of the arguments each is: first the
  /// months and then the days, on the zone's clock, and then the rest as elapsed time.
  static Implementation shift(CallSite site, int sign) {
    int time = site.parameter(0).isTime() ? 0 : 1;
    ZoneClock clock = ZoneClock.of(site.result(), site.zone());
    Limits limits = Limits.of(site.result());
    if (site.constants().get(1 - time) instanceof Interval step
        && step.months() == 0
        && (step.days() == 0 || clock.isFixed())) {
      return Implementation.ordered(limits.affine(1, sign * step.high()).on(time));
    }
    if (site.constants().get(1 - time) instanceof Interval step) {
      Implementation shift = Implementation.of(shiftByCalendar(step, sign, clock, limits).on(time));
      return clock.isFixed() ? shift.monotonicOver(clock.within(Micros.DAY)) : shift;
    }
    return Row.eachLong(
        row -> shift(row.integer(time), row.interval(1 - time), sign, clock, limits));
  }

  private static LongMap shiftByCalendar(Interval step, int sign, ZoneClock clock, Limits limits) {
    LongMap shift = LongMap.IDENTITY;
    if (step.months() != 0) {
      long months = (long) sign * step.months();
      LongMap moves =
          DayMemo.DAYS.andThen(new DayMemo(date -> monthsAsMicros(date, months, limits)));
      LongMap move =
          (readings, rows, scratch) -> {
            long[] results = moves.apply(readings, rows, scratch);
            for (int row = 0; row < rows; row++) {
              results[row] += readings[row];
            }
            return results;
          };
      shift = clock.toClock().andThen(move).andThen(clock.toInstant());
    }
    if (step.days() != 0) {
      LongMap move = limits.affine(1, daysAsMicros((long) sign * step.days(), limits));
      shift = shift.andThen(clock.toClock()).andThen(move).andThen(clock.toInstant());
    }
    return shift.andThen(limits.affine(1, sign * step.micros()));
  }

  public static long shift(long time, Interval step, int sign, ZoneClock clock, Limits limits) {
    long result = time;
    if (step.months() != 0) {
      long reading = clock.toClock().apply(result);
      LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(reading, Micros.DAY));
      result =
          clock
              .toInstant()
              .apply(reading + monthsAsMicros(date, (long) sign * step.months(), limits));
    }
    if (step.days() != 0) {
      long moved = clock.toClock().apply(result) + daysAsMicros((long) sign * step.days(), limits);
      result = clock.toInstant().apply(within(moved, limits));
    }
    return within(result + sign * step.micros(), limits);
  }

  private static long monthsAsMicros(LocalDate date, long months, Limits limits) {
    long move = daysAsMicros(date.plusMonths(months).toEpochDay() - date.toEpochDay(), limits);
    within(date.toEpochDay() * Micros.DAY + move, limits);
    return move;
  }

  private static long daysAsMicros(long days, Limits limits) {
    if (Math.abs(days) > (limits.high() - limits.low()) / Micros.DAY) {
      throw Limits.exceeded(limits.type());
    }
    return days * Micros.DAY;
  }

  /// The limits are so far inside a long's that a sum which wrapped is outside them too.
  private static long within(long time, Limits limits) {
    if (!limits.holds(time)) {
      throw Limits.exceeded(limits.type());
    }
    return time;
  }

  /// The elapsed time between two times, in days of 24 hours and the rest.
  static Implementation difference(CallSite site) {
    LongMap wholeDays = new Divisor(Micros.DAY).quotient(RoundingMode.DOWN);
    Kernel toInterval =
        arguments -> {
          int rows = arguments.rows();
          long[] spans = arguments.longs(0);
          long[] lows = wholeDays.apply(spans, rows, arguments.scratch());
          for (int row = 0; row < rows; row++) {
            lows[row] &= 0xFFFFFFFFL;
          }
          return new Wides(spans, lows, rows);
        };
    Signature inMicros = new Signature(site.signature().parameters(), SqlType.BIGINT);
    return LongArithmetic.subtract(
            new CallSite(inMicros, site.constants(), site.zone(), site.now()))
        .andThen(Implementation.ordered(toInterval));
  }

  /// The difference of each field on the zone's clock, borrowing days from the earlier month.
  static Implementation age(CallSite site) {
    ZoneClock.Shift clock = ZoneClock.of(site.parameter(0), site.zone()).toClock();
    long today = LocalDate.ofInstant(site.now(), site.zone()).toEpochDay() * Micros.DAY;
    return Row.each(
        site,
        row -> {
          long end = row.has(1) ? clock.apply(row.integer(0)) : today;
          long start = clock.apply(row.integer(site.arity() - 1));
          return start <= end ? age(start, end) : negate(age(end, start));
        });
  }

  private static Interval age(long earlier, long later) {
    LocalDate from = Micros.toLocal(earlier).toLocalDate();
    LocalDate to = Micros.toLocal(later).toLocalDate();
    long micros = Math.floorMod(later, Micros.DAY) - Math.floorMod(earlier, Micros.DAY);
    int days = to.getDayOfMonth() - from.getDayOfMonth() - (micros < 0 ? 1 : 0);
    int months = (to.getYear() - from.getYear()) * 12 + to.getMonthValue() - from.getMonthValue();
    return new Interval(
        months - (days < 0 ? 1 : 0),
        days + (days < 0 ? from.lengthOfMonth() : 0),
        Math.floorMod(micros, Micros.DAY));
  }

  static Interval sum(Interval a, Interval b) {
    return new Interval(
        Math.addExact(a.months(), b.months()),
        Math.addExact(a.days(), b.days()),
        Math.addExact(a.micros(), b.micros()));
  }

  static Interval negate(Interval interval) {
    return new Interval(
        Math.negateExact(interval.months()),
        Math.negateExact(interval.days()),
        Math.negateExact(interval.micros()));
  }

  static Interval multiply(Interval interval, double factor) {
    return ofFractions(
        interval.months() * factor, interval.days() * factor, interval.micros() * factor);
  }

  static Interval divide(Interval interval, double divisor) {
    if (divisor == 0) {
      throw Limits.divisionByZero();
    }
    return ofFractions(
        interval.months() / divisor, interval.days() / divisor, interval.micros() / divisor);
  }

  /// A fraction of a month becomes days, and a fraction of a day becomes time.
  public static Interval ofFractions(double months, double days, double micros) {
    if (!(Math.abs(months) < 0x1p31 && Math.abs(days) < 0x1p31 && Math.abs(micros) < 0x1p63)) {
      throw Limits.exceeded(SqlType.INTERVAL);
    }
    double monthDays = Math.rint(months % 1 * DAYS_PER_MONTH * 1e6) / 1e6;
    long dayMicros = (long) Math.rint((days % 1 + monthDays % 1) * Micros.DAY);
    return new Interval(
        (int) months,
        Math.toIntExact((long) days + (long) monthDays + dayMicros / Micros.DAY),
        (long) Math.rint(micros + dayMicros % Micros.DAY));
  }
}
