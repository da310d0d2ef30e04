package dev.galena.plan;

import org.jspecify.annotations.Nullable;

/// The rows of its partition that a window function sees from one row.
///
/// @param orderKeys rows are peers if they tie on this many of the window's first sort keys
public record Frame(int orderKeys, Unit unit, Bound start, Bound end, Exclusion exclusion) {
  /// The frame of a window that names none: up to the row's last peer.
  public static Frame usual(int orderKeys) {
    return new Frame(
        orderKeys,
        Unit.RANGE,
        Bound.at(Place.UNBOUNDED_PRECEDING),
        Bound.at(Place.CURRENT_ROW),
        Exclusion.NO_OTHERS);
  }

  /// What an offset measures: rows, a difference in the sort key, or groups of peers.
  public enum Unit {
    ROWS,
    RANGE,
    GROUPS
  }

  /// Where a bound lies, in the order of the rows.
  public enum Place {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING;

    public boolean hasOffset() {
      return this == PRECEDING || this == FOLLOWING;
    }
  }

  public enum Exclusion {
    NO_OTHERS,
    CURRENT_ROW,
    GROUP,
    TIES
  }

  /// @param offset a constant if the place has an offset, and a BIGINT unless the unit is RANGE
  /// @param reach is given for an offset of RANGE
  public record Bound(Place place, @Nullable Expr offset, @Nullable Reach reach) {
    public static Bound at(Place place) {
      return new Bound(place, null, null);
    }
  }

  /// The frame reaches as far as the rows whose `key` equals the present row's `limit`, which is
  /// the sort key moved by the offset. Both have one type.
  public record Reach(Expr key, Expr limit) {}
}
