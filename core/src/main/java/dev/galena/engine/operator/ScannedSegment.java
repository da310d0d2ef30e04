package dev.galena.engine.operator;

import dev.galena.catalog.TableColumn;
import dev.galena.column.Scratch;
import dev.galena.engine.expression.ColumnExpression;
import dev.galena.engine.expression.Evaluator;
import dev.galena.segment.Segment;
import dev.galena.segment.StoredColumn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A segment that its bounds could not rule out.
///
/// @param columns the scan's columns
/// @param undecided the positions of the conditions that its bounds do not prove
/// @param rows those that its order could not rule out
record ScannedSegment(
    Segment segment, List<StoredColumn> columns, List<Integer> undecided, RowStretches rows) {
  /// Returns null if no row of `segment` can meet `conditions`.
  static @Nullable ScannedSegment prune(
      Segment segment, List<TableColumn> wanted, List<Evaluator> conditions, Scratch scratch) {
    List<StoredColumn> columns = new ArrayList<>(wanted.size());
    for (TableColumn column : wanted) {
      columns.add(column.in(segment));
    }
    List<Integer> undecided = new ArrayList<>();
    for (int index = 0; index < conditions.size(); index++) {
      ColumnExpression.Outcome outcome =
          conditions.get(index) instanceof ColumnExpression condition
              ? condition.decide(columns.get(condition.column()).bounds(), scratch)
              : ColumnExpression.Outcome.UNKNOWN;
      switch (outcome) {
        case NONE_TRUE -> {
          return null;
        }
        case UNKNOWN -> undecided.add(index);
        case ALL_TRUE -> {}
      }
    }
    return new ScannedSegment(segment, columns, undecided, RowStretches.all(segment.rows()));
  }

  ScannedSegment narrowed(KeySearch keys) {
    return new ScannedSegment(segment, columns, undecided, keys.search(segment));
  }
}
