package dev.galena.function.time;

import java.time.LocalDateTime;
import java.time.ZoneOffset;

/// Lengths of time in microseconds.
public final class Micros {
  public static final long MILLISECOND = 1000;
  public static final long SECOND = 1000 * MILLISECOND;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;

  private Micros() {}

  static LocalDateTime toLocal(long micros) {
    return LocalDateTime.ofEpochSecond(
        Math.floorDiv(micros, SECOND), (int) Math.floorMod(micros, SECOND) * 1000, ZoneOffset.UTC);
  }

  static long of(ZoneOffset offset) {
    return offset.getTotalSeconds() * SECOND;
  }
}
