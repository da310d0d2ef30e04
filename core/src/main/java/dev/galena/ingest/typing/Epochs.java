package dev.galena.ingest.typing;

import java.math.BigDecimal;

/// Numbers that count from 1970 in seconds, or in thousandths, millionths or billionths of one.
/// Size tells the unit, because only the years 1973 to 2286 are taken, and those ranges are apart.
final class Epochs {
  static final long INVALID = Long.MIN_VALUE;

  /// In a set of units: a number that no name suffices to make a time.
  static final int IMPLAUSIBLE = 1;

  private static final long MIN_SECONDS = 100_000_000L;
  private static final long MAX_SECONDS = 10_000_000_000L;
  private static final long YEAR_2000 = 946_684_800L;
  private static final long YEAR_2100 = 4_102_444_800L;
  private static final long MICROS_PER_SECOND = 1_000_000;

  private Epochs() {}

  /// How many of the unit of `number` make a second.
  private static long perSecond(long number) {
    long unit = 1;
    for (long limit = MAX_SECONDS; unit < 1_000_000_000 && number >= limit; limit *= 1000) {
      unit *= 1000;
    }
    return unit;
  }

  /// A bit for the unit in which a number lies in this century and loses no digit as a time.
  static int plausibleUnit(long whole, int scale) {
    long unit = perSecond(whole);
    boolean plausible =
        whole / unit >= YEAR_2000
            && whole / unit < YEAR_2100
            && (scale == 0 || unit * Math.pow(10, scale) <= MICROS_PER_SECOND)
            && !isRounded(whole);
    return plausible ? 2 << Long.numberOfTrailingZeros(unit) : IMPLAUSIBLE;
  }

  static boolean isRounded(long whole) {
    return whole >= MAX_SECONDS * MICROS_PER_SECOND && whole % 1000 != 0;
  }

  /// The microseconds that `whole` stands for, or [#INVALID].
  static long toMicros(long whole) {
    long unit = perSecond(whole);
    if (whole != 0 && whole / unit < MIN_SECONDS) {
      return INVALID;
    }
    return unit > MICROS_PER_SECOND ? whole / 1000 : whole * (MICROS_PER_SECOND / unit);
  }

  /// The microseconds in the fraction of `number`, whose whole part is a long.
  static BigDecimal fractionMicros(BigDecimal number) {
    return number
        .remainder(BigDecimal.ONE)
        .movePointRight(6)
        .divide(BigDecimal.valueOf(perSecond(number.longValue())));
  }
}
