package dev.galena.column;

/// An INTERVAL, with PostgreSQL's three independent parts.
///
/// In a vector, the high half is the whole span in microseconds, counting a month as 30 days and a
/// day as 24 hours. It alone decides equality and order. The low half holds the months above the
/// days.
public record Interval(int months, int days, long micros) {
  private static final long MICROS_PER_DAY = 86_400_000_000L;

  public static Interval fromHalves(long high, long low) {
    int months = (int) (low >> 32);
    int days = (int) low;
    return new Interval(months, days, high - (months * 30L + days) * MICROS_PER_DAY);
  }

  /// Throws [ArithmeticException] for a span beyond about 292,000 years.
  public long high() {
    return Math.addExact(Math.multiplyExact(months * 30L + days, MICROS_PER_DAY), micros);
  }

  public long low() {
    return (long) months << 32 | Integer.toUnsignedLong(days);
  }
}
