package dev.galena.function.time;

import static dev.galena.column.SqlType.DATE;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;

import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.LongMap;
import java.time.ZoneId;

/// Casts among DATE, TIMESTAMP and TIMESTAMPTZ.
public final class TimeCasts {
  private TimeCasts() {}

  /// `from` and `to` differ.
  public static Implementation bind(SqlType from, SqlType to, ZoneId zone) {
    return bind(from, to, zone, 0);
  }

  /// `AT TIME ZONE`, whose zone is constant.
  static Implementation atZone(CallSite site) {
    return bind(site.parameter(1), site.result(), Zones.require(site.constant(0, String.class)), 1);
  }

  /// The instants of some seconds since 1970.
  static Longs ofEpoch(Arguments arguments) {
    double[] seconds = arguments.doubles(0);
    long[] micros = arguments.scratch().longs(arguments.rows());
    Limits limits = Limits.of(TIMESTAMPTZ);
    for (int row = 0; row < arguments.rows(); row++) {
      double whole = Math.floor(seconds[row]);
      if (!limits.holds((long) (whole * Micros.SECOND)) || Double.isNaN(whole)) {
        throw Limits.exceeded(TIMESTAMPTZ);
      }
      long fraction = (long) Math.rint((seconds[row] - whole) * Micros.SECOND);
      micros[row] = ((long) whole) * Micros.SECOND + fraction;
    }
    return new Longs(micros, arguments.rows());
  }

  private static Implementation bind(SqlType from, SqlType to, ZoneId zone, int index) {
    if (to.equals(DATE)) {
      ZoneClock clock = ZoneClock.of(from, zone);
      return Implementation.of(clock.toClock().andThen(DayMemo.DAYS).on(index))
          .monotonicIf(clock.daysRise())
          .monotonicOver(clock.toClock()::isSteady);
    } else if (from.equals(DATE)) {
      LongMap midnight = Limits.of(TIMESTAMP).affine(Micros.DAY, 0);
      return Implementation.ordered(midnight.andThen(ZoneClock.of(to, zone).toInstant()).on(index));
    }
    ZoneClock clock = new ZoneClock(zone);
    ZoneClock.Shift shift = from.equals(TIMESTAMPTZ) ? clock.toClock() : clock.toInstant();
    return Implementation.of(shift.on(index))
        .monotonicIf(clock.isFixed())
        .monotonicOver(shift::isSteady);
  }
}
