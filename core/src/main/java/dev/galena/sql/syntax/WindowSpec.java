package dev.galena.sql.syntax;

import dev.galena.base.SqlState;
import dev.galena.plan.Frame;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// What OVER or the WINDOW clause says of a window. The grammar fills it in.
final class WindowSpec {
  final Token start;

  /// The named window that this one is or extends.
  @Nullable SqlIdentifier base;

  /// Whether the name stands without parentheses.
  boolean isBare;

  List<SqlNode> partition = List.of();

  /// Each is a [Queries#directed] key.
  final List<SqlNode> order = new ArrayList<>();

  Frame.@Nullable Unit unit;
  final List<Frame.Place> places = new ArrayList<>();
  final List<SqlNode> offsets = new ArrayList<>();
  Frame.Exclusion exclusion = Frame.Exclusion.NO_OTHERS;

  WindowSpec(Token start) {
    this.start = start;
  }

  void addBound(Frame.Place place, @Nullable SqlNode offset) {
    places.add(place);
    if (offset != null && !Operator.isConstant(offset)) {
      throw Positions.error(
          offset.getParserPosition(),
          SqlState.INVALID_COLUMN_REFERENCE,
          "The offset of a frame must be a constant.");
    } else if (offset != null) {
      offsets.add(offset);
    }
  }

  /// This window with what it takes from `named`, its base.
  WindowSpec extending(WindowSpec named) {
    if (isBare) {
      return named;
    }
    require(partition.isEmpty(), "A window that extends another takes its PARTITION BY.");
    require(order.isEmpty() || named.order.isEmpty(), "Window " + base + " has its own ORDER BY.");
    require(named.unit == null, "Window " + base + " has a frame, so nothing can extend it.");
    partition = named.partition;
    order.addAll(named.order);
    base = null;
    return this;
  }

  Frame frame() {
    if (unit == null) {
      return Frame.usual(order.size());
    }
    Frame.Place first = places.getFirst();
    Frame.Place last = places.size() == 1 ? Frame.Place.CURRENT_ROW : places.getLast();
    require(
        first != Frame.Place.UNBOUNDED_FOLLOWING
            && last != Frame.Place.UNBOUNDED_PRECEDING
            && first.compareTo(last) <= 0,
        "This frame ends before it starts.");
    require(
        unit != Frame.Unit.RANGE || offsets.isEmpty() || order.size() == 1,
        "RANGE with an offset needs an ORDER BY with exactly one key.");
    require(unit != Frame.Unit.GROUPS || !order.isEmpty(), "GROUPS needs an ORDER BY.");
    return new Frame(order.size(), unit, Frame.Bound.at(first), Frame.Bound.at(last), exclusion);
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw Tokens.error(start, SqlState.WINDOWING_ERROR, message);
    }
  }
}
