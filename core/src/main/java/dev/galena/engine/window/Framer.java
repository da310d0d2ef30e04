package dev.galena.engine.window;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Batch;
import dev.galena.column.Interval;
import dev.galena.column.Scratch;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.Expr;
import dev.galena.plan.Frame;
import dev.galena.plan.SortKey;
import java.util.List;
import java.util.stream.Stream;

/// Finds the rows of each row's [Frame].
final class Framer {
  /// Finds one end of the frames, which may lie outside their partitions.
  @FunctionalInterface
  interface Edge {
    int[] find(Stretch rows);
  }

  private final Frame frame;
  private final Edge start;
  private final Edge end;

  Framer(Frame frame, List<SortKey> order, ExpressionCompiler expressions) {
    this.frame = frame;
    this.start = edge(frame.start(), 0, order, expressions);
    this.end = edge(frame.end(), 1, order, expressions);
  }

  /// The frames, as the up to three pieces that an exclusion leaves of them, in order.
  List<Frames> pieces(Stretch rows) {
    int length = rows.length();
    Scratch scratch = rows.scratch();
    Frames partitions = new Frames(rows.partitionStarts(), rows.partitionEnds());
    Frames whole = new Frames(start.find(rows), end.find(rows)).within(partitions, length, scratch);
    if (frame.exclusion() == Frame.Exclusion.NO_OTHERS) {
      return List.of(whole);
    }
    Frames own = new Frames(rowsAt(rows, 0), rowsAt(rows, 1));
    Frames excluded =
        frame.exclusion() == Frame.Exclusion.CURRENT_ROW
            ? own
            : new Frames(
                rows.peerStarts(frame.orderKeys(), 0), rows.peerStarts(frame.orderKeys(), 1));
    Frames before = new Frames(partitions.starts(), excluded.starts());
    Frames after = new Frames(excluded.ends(), partitions.ends());
    return (frame.exclusion() == Frame.Exclusion.TIES
            ? Stream.of(before, own, after)
            : Stream.of(before, after))
        .map(piece -> piece.within(whole, length, scratch))
        .toList();
  }

  /// @param past 1 for the end of a frame, which is after its last row, and 0 for its start
  private Edge edge(
      Frame.Bound bound, int past, List<SortKey> order, ExpressionCompiler expressions) {
    Frame.Place place = bound.place();
    if (place == Frame.Place.UNBOUNDED_PRECEDING) {
      return Stretch::partitionStarts;
    } else if (place == Frame.Place.UNBOUNDED_FOLLOWING) {
      return Stretch::partitionEnds;
    }
    long size = bound.offset() == null ? 0 : size(bound.offset(), expressions);
    long shift = (place == Frame.Place.PRECEDING ? -size : size) + past;
    if (bound.reach() != null) {
      return new RangeSearch(bound.reach(), order.getFirst(), past, expressions);
    }
    return frame.unit() == Frame.Unit.ROWS
        ? rows -> rowsAt(rows, shift)
        : rows -> rows.peerStarts(frame.orderKeys(), shift);
  }

  private static int[] rowsAt(Stretch rows, long shift) {
    int[] positions = rows.scratch().ints(rows.length());
    long first = rows.from() + shift;
    for (int row = 0, length = rows.length(); row < length; row++) {
      positions[row] = (int) Math.min(Math.max(first + row, 0), Integer.MAX_VALUE);
    }
    return positions;
  }

  /// Checks an offset, and returns it if it counts rows or groups.
  private static long size(Expr offset, ExpressionCompiler expressions) {
    Vector vector = expressions.compile(offset).evaluate(Batch.of(List.of(), 1), Scratch.HEAP);
    Object value = Values.get(offset.type(), vector, 0);
    if (value == null) {
      throw new GalenaException(
          SqlState.NULL_VALUE_NOT_ALLOWED, "The offset of a frame cannot be NULL.");
    }
    if (!((value instanceof Interval span ? span.high() : ((Number) value).doubleValue()) >= 0)) {
      throw new GalenaException(
          SqlState.INVALID_PRECEDING_OR_FOLLOWING_SIZE,
          "The offset of a frame must be zero or more.");
    }
    return value instanceof Long count ? Math.min(count, Integer.MAX_VALUE) : 0;
  }
}
