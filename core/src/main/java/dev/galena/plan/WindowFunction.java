package dev.galena.plan;

/// The functions that exist only over a window.
public enum WindowFunction {
  ROW_NUMBER,
  RANK,
  DENSE_RANK,
  PERCENT_RANK,
  CUME_DIST,
  /// Takes the number of buckets.
  NTILE,
  /// Takes a value, a distance and a default.
  LAG,
  /// Takes what `LAG` takes.
  LEAD,
  FIRST_VALUE,
  LAST_VALUE,
  /// Takes a value and a position.
  NTH_VALUE;

  /// Whether the result is the first argument's value in some row.
  public boolean picksValue() {
    return compareTo(LAG) >= 0;
  }
}
