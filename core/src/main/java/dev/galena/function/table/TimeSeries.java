package dev.galena.function.table;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import dev.galena.function.Arguments;
import dev.galena.function.Limits;
import dev.galena.function.time.TimeArithmetic;
import dev.galena.function.time.ZoneClock;
import java.time.ZoneId;

/// `generate_series` of times. Each is the one before plus the step, so months from January 31 go
/// on from February 28.
final class TimeSeries implements TableKernel {
  private final ZoneClock clock;
  private final Limits limits;

  TimeSeries(TableFunction.Typed call, ZoneId zone) {
    SqlType type = call.columns().getFirst();
    clock = ZoneClock.of(type, zone);
    limits = Limits.of(type);
  }

  @Override
  public Output apply(Arguments arguments) {
    long[] starts = arguments.longs(0);
    long[] stops = arguments.longs(1);
    Wides steps = arguments.wides(2);
    long[] counts = arguments.scratch().longs(arguments.rows());
    boolean even = true;
    for (int row = 0; row < arguments.rows(); row++) {
      Interval step = step(steps, row);
      if (isEven(step)) {
        counts[row] = Series.count(starts[row], stops[row], step.high());
      } else {
        counts[row] = countByCalendar(starts[row], stops[row], step);
        even = false;
      }
    }
    return new Output(
        counts, even ? Series.evenSteps(starts, steps.highs()) : new Walk(starts, steps));
  }

  private static Interval step(Wides steps, int row) {
    return Interval.fromHalves(steps.highs()[row], steps.lows()[row]);
  }

  private boolean isEven(Interval step) {
    return step.months() == 0 && (step.days() == 0 || clock.isFixed());
  }

  private long countByCalendar(long start, long stop, Interval step) {
    int sign = Long.signum(step.high());
    if (sign == 0) {
      throw Series.zeroStep();
    }
    // Such a step may stand still or turn back, and the series would never end.
    if (Long.signum(step.months()) == -sign
        || Long.signum(step.days()) == -sign
        || Long.signum(step.micros()) == -sign) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED,
          "A step of generate_series whose parts differ in sign is not supported.");
    }
    long count = 0;
    for (long time = start; Long.compare(time, stop) != sign; time = after(time, step)) {
      count++;
    }
    return count;
  }

  /// A zone that skips a day can send a step backwards to where it began.
  private long after(long time, Interval step) {
    long next = TimeArithmetic.shift(time, step, 1, clock, limits);
    if (next == time) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "generate_series cannot step back over a day that the time zone skips. Use TIMESTAMP.");
    }
    return next;
  }

  /// Goes on from the last time that it read.
  private final class Walk implements Reader {
    private final long[] starts;
    private final Wides steps;
    private int row = -1;
    private long position;
    private long time;

    Walk(long[] starts, Wides steps) {
      this.starts = starts;
      this.steps = steps;
    }

    @Override
    public Vector read(int column, int[] rows, long[] positions, int length, Scratch scratch) {
      long[] times = scratch.longs(length);
      for (int index = 0; index < length; index++) {
        if (rows[index] != row || positions[index] < position) {
          row = rows[index];
          position = 0;
          time = starts[row];
        }
        for (Interval step = step(steps, row); position < positions[index]; position++) {
          time = after(time, step);
        }
        times[index] = time;
      }
      return new Longs(times, length);
    }
  }
}
