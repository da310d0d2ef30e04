package dev.galena.catalog;

/// Dates written as integers, such as 20260105, which star schemas join on. A column of them can be
/// a table's time column, and stays an integer.
public final class DateKeys {
  private static final long FIRST = 1900_01_01;
  private static final long LAST = 2199_12_31;

  private DateKeys() {}

  public static boolean isDate(long key) {
    long month = key / 100 % 100;
    long day = key % 100;
    return key >= FIRST && key <= LAST && month >= 1 && month <= 12 && day >= 1 && day <= 31;
  }

  /// A number for each day that rises with the key. Integers outside the years of dates share two.
  public static long day(long key) {
    return Math.clamp(key, FIRST - 1, LAST + 1);
  }
}
