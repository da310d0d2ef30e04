package dev.galena.plan;

/// What a join returns. A right or full join is planned from these.
public enum JoinKind {
  /// The left and right columns of each match.
  INNER,
  /// As `INNER`, and each left row that has no match, beside NULLs.
  LEFT,
  /// As `LEFT`, but with only the nearest match. The residual is an inequality between a left
  /// column and a right one, which holds no NULL.
  ASOF,
  /// Each left row that has a match.
  SEMI,
  /// Each left row that has none.
  ANTI,
  /// Each left row, and a BOOLEAN that tells whether it has a match and is never NULL.
  MARK;

  /// Whether the result has the right columns.
  public boolean returnsRight() {
    return this == INNER || this == LEFT || this == ASOF;
  }
}
