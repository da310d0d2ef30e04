package dev.galena.ingest;

import dev.galena.catalog.DateKeys;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/// Finds the day of each time that one thread is given, and counts the rows of each day.
final class DayCounter {
  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final long SECONDS_PER_DAY = 86_400;
  private static final int CACHED_DAYS = 1 << 10;
  private static final int CHANGING = Integer.MIN_VALUE;

  private final SqlType type;
  private final ZoneRules rules;
  private final Long2LongOpenHashMap rowsOfDay = new Long2LongOpenHashMap();
  private long nullRows;

  /// The zone's offset in seconds on some UTC days, or [#CHANGING]. Its rules are slow to ask.
  private final int[] cachedOffsets;

  private final long[] cachedDays;

  /// @param type an integer, DATE, TIMESTAMP or TIMESTAMPTZ, of which only the last depends on
  ///   `zone`
  DayCounter(SqlType type, ZoneId zone) {
    this.type = type;
    rules = (type.equals(SqlType.TIMESTAMPTZ) ? zone : ZoneOffset.UTC).getRules();
    cachedOffsets = new int[rules.isFixedOffset() ? 0 : CACHED_DAYS];
    cachedDays = new long[cachedOffsets.length];
    Arrays.fill(cachedDays, Long.MIN_VALUE);
  }

  /// The rows of each day that any of `counters` met, in order, and first those of NULL.
  static long[] rowsOfDays(List<DayCounter> counters) {
    Long2LongOpenHashMap all = new Long2LongOpenHashMap();
    long nullRows = 0;
    for (DayCounter counter : counters) {
      counter.rowsOfDay.forEach(all::addTo);
      nullRows += counter.nullRows;
    }
    LongStream rows = LongStream.of(all.keySet().toLongArray()).sorted().map(all::get);
    return LongStream.concat(LongStream.of(nullRows), rows).toArray();
  }

  /// Counts the rows, and returns the day of each, which is NULL where its time is.
  Vector count(Vector times, Scratch scratch) {
    Vector flat = times.flatten(scratch);
    if (flat instanceof Sparse(Mask filled, Vector values)) {
      nullRows += filled.rows() - filled.count();
      return new Sparse(filled, count(values, scratch));
    }
    Longs days =
        switch (type.kind()) {
          case DATE -> (Longs) flat;
          case TIMESTAMP, TIMESTAMPTZ -> days((Longs) flat, scratch);
          default -> daysOfKeys((Longs) flat, scratch);
        };
    long[] values = days.values();
    for (int start = 0, end; start < days.rows(); start = end) {
      end = start + 1;
      while (end < days.rows() && values[end] == values[start]) {
        end++;
      }
      rowsOfDay.addTo(values[start], end - start);
    }
    return days;
  }

  private static Longs daysOfKeys(Longs keys, Scratch scratch) {
    long[] days = scratch.longs(keys.rows());
    for (int row = 0; row < keys.rows(); row++) {
      days[row] = DateKeys.day(keys.values()[row]);
    }
    return new Longs(days, keys.rows());
  }

  private Longs days(Longs times, Scratch scratch) {
    long[] days = scratch.longs(times.rows());
    boolean isFixed = rules.isFixedOffset();
    int fixedOffset = offsetByRules(0);
    for (int row = 0; row < times.rows(); row++) {
      long second = Math.floorDiv(times.values()[row], MICROS_PER_SECOND);
      days[row] = Math.floorDiv(second + (isFixed ? fixedOffset : offset(second)), SECONDS_PER_DAY);
    }
    return new Longs(days, times.rows());
  }

  private int offset(long second) {
    long utcDay = Math.floorDiv(second, SECONDS_PER_DAY);
    int slot = (int) utcDay & (CACHED_DAYS - 1);
    if (cachedDays[slot] != utcDay) {
      int atStart = offsetByRules(utcDay * SECONDS_PER_DAY);
      int atEnd = offsetByRules((utcDay + 1) * SECONDS_PER_DAY);
      cachedDays[slot] = utcDay;
      cachedOffsets[slot] = atStart == atEnd ? atStart : CHANGING;
    }
    return cachedOffsets[slot] == CHANGING ? offsetByRules(second) : cachedOffsets[slot];
  }

  private int offsetByRules(long second) {
    return rules.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds();
  }
}
