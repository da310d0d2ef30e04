package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import dev.galena.function.number.Divisor;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;

/// `date_trunc` and `date_bin`.
final class Truncation {
  /// A Monday.
  private static final long USUAL_ORIGIN = LocalDate.of(2000, 1, 3).toEpochDay() * Micros.DAY;

  private Truncation() {}

  /// The unit and the zone are constant.
  static Implementation truncate(CallSite site) {
    TimeUnit unit = TimeUnit.require(site.constant(0, String.class));
    ZoneId zone = site.arity() > 2 ? Zones.require(site.constant(2, String.class)) : site.zone();
    ZoneClock clock = ZoneClock.of(site.result(), zone);
    if (clock.isFixed() && unit.months == 0) {
      long monday = LocalDate.EPOCH.with(DayOfWeek.MONDAY).toEpochDay() * Micros.DAY;
      return Implementation.ordered(
          new Divisor(unit.micros).floor(clock.toInstant().apply(monday)).on(1));
    } else if (unit.isWithinDay()) {
      return withinDay(unit.micros, clock);
    }
    DayMemo starts =
        new DayMemo(date -> clock.toInstant().apply(unit.start(date).toEpochDay() * Micros.DAY));
    return Implementation.of(starts.on(1, clock))
        .monotonicIf(clock.daysRise())
        .monotonicOver(clock.toClock()::isSteady);
  }

  /// Each instant keeps its offset, so the two hours that read alike when clocks go back stay
  /// apart.
  static LongMap startsWithinDay(long unit, ZoneClock clock) {
    LongMap excess = clock.toClock().andThen(new Divisor(unit).modulus());
    return (instants, rows, scratch) -> {
      long[] results = excess.apply(instants, rows, scratch);
      for (int row = 0; row < rows; row++) {
        results[row] = instants[row] - results[row];
      }
      return results;
    };
  }

  private static Implementation withinDay(long unit, ZoneClock clock) {
    return Implementation.of(startsWithinDay(unit, clock).on(1))
        .monotonicOver(clock.toClock()::isSteady)
        .monotonicIf(
            clock.risesAtChanges(
                (instant, offset) -> instant - Math.floorMod(instant + offset, unit)));
  }

  /// The stride and the origin are constant.
  static Implementation bin(CallSite site) {
    Interval stride = site.constant(0, Interval.class);
    if (stride.months() != 0) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED, "A stride cannot be months or years. Use date_trunc.");
    } else if (stride.high() <= 0) {
      throw new GalenaException(SqlState.DATETIME_FIELD_OVERFLOW, "A stride must be positive.");
    }
    long origin = site.arity() > 2 ? Objects.requireNonNull(site.constantLong(2)) : USUAL_ORIGIN;
    LongMap floor = new Divisor(stride.high()).floor(origin);
    return Implementation.ordered(floor.andThen(Limits.of(site.result()).affine(1, 0)).on(1));
  }
}
