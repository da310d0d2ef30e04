package dev.galena.function.time;

import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.function.Implementation.Stretch;
import dev.galena.function.LongMap;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/// Converts between instants and a zone's clock, both in microseconds, and remembers the periods in
/// which the offset holds. It belongs to one thread.
///
/// As in PostgreSQL, a reading that the clock skips has the offset from before the change, and one
/// that it shows twice has the offset from after.
public final class ZoneClock {
  private static final int SLOTS = 512;

  /// A slot serves about 38 hours, so few of them hold a change of offset.
  private static final int SLOT_BITS = 37;

  /// A year in which a zone's yearly rules apply. They change the clock alike in every such year.
  private static final int FAR_YEAR = 3000;

  private final ZoneRules rules;
  private final Shift toClock = new Shift(this::periodOfInstant);
  private final Shift toInstant = new Shift(this::periodOfReading);

  ZoneClock(ZoneId zone) {
    rules = zone.getRules();
  }

  /// The clock on which values of a type are read: the zone's for TIMESTAMPTZ, and otherwise UTC.
  public static ZoneClock of(SqlType type, ZoneId zone) {
    return new ZoneClock(type.equals(SqlType.TIMESTAMPTZ) ? zone : ZoneOffset.UTC);
  }

  public boolean isFixed() {
    return rules.isFixedOffset();
  }

  Shift toClock() {
    return toClock;
  }

  Shift toInstant() {
    return toInstant;
  }

  /// Whether a function of instants, which rises while the offset holds, also rises at each change.
  boolean risesAtChanges(RisingBetweenChanges function) {
    List<ZoneOffsetTransition> changes = new ArrayList<>(rules.getTransitions());
    for (ZoneOffsetTransitionRule yearly : rules.getTransitionRules()) {
      changes.add(yearly.createTransition(FAR_YEAR));
    }
    for (ZoneOffsetTransition change : changes) {
      long at = micros(change);
      if (function.at(at - 1, Micros.of(change.getOffsetBefore()))
          > function.at(at, Micros.of(change.getOffsetAfter()))) {
        return false;
      }
    }
    return true;
  }

  /// The ranges of instants that keep one offset and lie within one day, hour or other `cycle`.
  Stretch within(long cycle) {
    return (low, high) ->
        toClock.isSteady(low, high)
            && Math.floorDiv(toClock.apply(low), cycle)
                == Math.floorDiv(toClock.apply(high), cycle);
  }

  /// Whether the date never goes back.
  boolean daysRise() {
    return risesAtChanges((instant, offset) -> Math.floorDiv(instant + offset, Micros.DAY));
  }

  interface RisingBetweenChanges {
    long at(long instant, long offset);
  }

  private Period periodOfInstant(long micros) {
    Instant instant = Values.toInstant(micros);
    ZoneOffsetTransition before = rules.previousTransition(instant.plusNanos(1));
    ZoneOffsetTransition after = rules.nextTransition(instant);
    return new Period(
        before == null ? Long.MIN_VALUE : micros(before),
        after == null ? Long.MAX_VALUE : micros(after),
        Micros.of(rules.getOffset(instant)));
  }

  private Period periodOfReading(long reading) {
    // No offset reaches a day, so this starts at or before the period that is sought.
    Period period = periodOfInstant(reading - Micros.DAY);
    long until = Long.MAX_VALUE;
    while (period.until != Long.MAX_VALUE) {
      Period next = periodOfInstant(period.until);
      if (reading < next.from + next.shift) {
        until = next.from + next.shift;
        break;
      }
      period = next;
    }
    long from = period.from == Long.MIN_VALUE ? period.from : period.from + period.shift;
    return new Period(from, until, -period.shift);
  }

  private static long micros(ZoneOffsetTransition change) {
    return change.toEpochSecond() * Micros.SECOND;
  }

  /// The values in `[from, until)`, to each of which `shift` is added.
  private record Period(long from, long until, long shift) {
    static final Period NONE = new Period(0, 0, 0);

    boolean holds(long value) {
      return value >= from && value < until;
    }
  }

  /// One direction of the conversion.
  static final class Shift implements LongMap {
    private final LongFunction<Period> find;
    private Period[] slots = {};
    private Period last = Period.NONE;

    private Shift(LongFunction<Period> find) {
      this.find = find;
    }

    long apply(long value) {
      if (!last.holds(value)) {
        last = last.equals(Period.NONE) ? find.apply(value) : periodOf(value);
      }
      return value + last.shift;
    }

    /// Whether one offset holds over the whole range.
    boolean isSteady(long low, long high) {
      apply(low);
      return last.holds(high);
    }

    @Override
    public long[] apply(long[] values, int rows, Scratch scratch) {
      long shift = apply(values[0]) - values[0];
      boolean endless = last.from == Long.MIN_VALUE && last.until == Long.MAX_VALUE;
      if (endless && shift == 0) {
        return values;
      }
      long[] results = scratch.longs(rows);
      if (!shiftAll(values, last, results, rows) && !endless) {
        for (int row = 0; row < rows; row++) {
          results[row] = values[row] + periodOf(values[row]).shift;
        }
      }
      return results;
    }

    /// Returns whether `period` held for every value.
    private static boolean shiftAll(long[] values, Period period, long[] results, int rows) {
      long first = Math.max(period.from, Long.MIN_VALUE / 2);
      long end = Math.min(period.until - 1, Long.MAX_VALUE / 2);
      long shift = period.shift;
      long outside = 0;
      for (int row = 0; row < rows; row++) {
        results[row] = values[row] + shift;
        outside |= (values[row] - first) | (end - values[row]);
      }
      return outside >= 0;
    }

    private Period periodOf(long value) {
      if (slots.length == 0) {
        slots = new Period[2 * SLOTS];
        Arrays.fill(slots, Period.NONE);
      }
      // A slot keeps two periods, for the two sides of a change.
      int slot = 2 * ((int) (value >> SLOT_BITS) & (SLOTS - 1));
      if (slots[slot].holds(value)) {
        return slots[slot];
      } else if (!slots[slot + 1].holds(value)) {
        slots[slot] = slots[slot + 1];
        slots[slot + 1] = find.apply(value);
      }
      return slots[slot + 1];
    }
  }
}
