package dev.galena.function.time;

import dev.galena.column.Constant;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.function.Kernel;
import dev.galena.function.LongMap;
import dev.galena.function.number.Divisor;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.ToLongFunction;

/// Maps days to a function of their date. It remembers the answers, so that the calendar is asked
/// once for each day and not for each row. It belongs to one thread.
final class DayMemo implements LongMap {
  /// Maps readings of a clock to days.
  static final LongMap DAYS = new Divisor(Micros.DAY).quotient(RoundingMode.FLOOR);

  private static final int SLOTS = 2048;

  private final ToLongFunction<LocalDate> function;

  /// For each slot, a day and then its answer.
  private long[] memo = {};

  DayMemo(ToLongFunction<LocalDate> function) {
    this.function = function;
  }

  /// The kernel for an argument that is read on `clock`. Rows of one day give a [Constant].
  Kernel on(int index, ZoneClock clock) {
    LongMap toDays = clock.toClock().andThen(DAYS);
    return arguments -> {
      int rows = arguments.rows();
      long[] days = toDays.apply(arguments.longs(index), rows, arguments.scratch());
      return rows > 1 && LongMap.allEqual(days, rows)
          ? new Constant(Longs.of(compute(days[0])), rows)
          : new Longs(apply(days, rows, arguments.scratch()), rows);
    };
  }

  @Override
  public long[] apply(long[] days, int rows, Scratch scratch) {
    long[] results = scratch.longs(rows);
    if (rows == 1) {
      results[0] = compute(days[0]);
      return results;
    }
    if (memo.length == 0) {
      memo = new long[2 * SLOTS];
      Arrays.fill(memo, Long.MIN_VALUE);
    }
    long[] known = memo;
    for (int row = 0; row < rows; row++) {
      long day = days[row];
      int slot = 2 * ((int) day & (SLOTS - 1));
      if (known[slot] != day) {
        known[slot + 1] = compute(day);
        known[slot] = day;
      }
      results[row] = known[slot + 1];
    }
    return results;
  }

  private long compute(long day) {
    return function.applyAsLong(LocalDate.ofEpochDay(day));
  }
}
