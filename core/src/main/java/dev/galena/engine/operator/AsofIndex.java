package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.SortKey;
import dev.galena.sort.KeyColumn;
import dev.galena.sort.RowOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/// The right rows of an ASOF join, ordered within each key so that the nearest is found by
/// bisection. Any number of threads may search it.
final class AsofIndex {
  private final Expr.Column leftTime;
  private final int direction;
  private final boolean strict;
  private final int[] starts;
  private final int[] rows;
  private final KeyColumn times;

  /// @param table is sealed, and holds `count` rows, of which none has a NULL time
  AsofIndex(Plan.Join join, JoinTable table, int count) {
    Expr.Compare match = (Expr.Compare) Objects.requireNonNull(join.residual());
    Comparison comparison = match.comparison();
    boolean looksAhead = comparison == Comparison.LESS || comparison == Comparison.LESS_OR_EQUAL;
    leftTime = (Expr.Column) match.left();
    direction = looksAhead ? -1 : 1;
    strict = comparison == Comparison.LESS || comparison == Comparison.GREATER;
    starts = table.starts();
    long[] groups = new long[count];
    for (int group = 0, entry = 0; entry < count; entry = starts[++group]) {
      Arrays.fill(groups, entry, starts[group + 1], group);
    }
    int rightTime = ((Expr.Column) match.right()).index() - join.left().types().size();
    Vector unordered = table.take(rightTime, table.rows(), count, Scratch.HEAP);
    int[] order =
        RowOrder.sort(
            Batch.of(List.of(Longs.of(groups), unordered), count),
            List.of(SqlType.BIGINT, leftTime.type()),
            List.of(new SortKey(0, false, false), new SortKey(1, looksAhead, false)));
    rows = Gather.take(table.rows(), order, count, Scratch.HEAP);
    times = new KeyColumn(unordered.take(order, count, Scratch.HEAP), leftTime.type());
  }

  /// For each row of `left`, the right row that it matches, or -1.
  ///
  /// @param groups each row's group in the table, or a negative number
  int[] nearest(Batch left, int[] groups, Scratch scratch) {
    KeyColumn wanted = new KeyColumn(left.column(leftTime.index()), leftTime.type());
    int[] matches = Gather.fill(-1, left.rows(), scratch);
    int past = strict ? 0 : 1;
    for (int row = 0; row < left.rows(); row++) {
      if (groups[row] < 0 || wanted.isNull(row)) {
        continue;
      }
      int first = starts[groups[row]];
      int low = first;
      for (int high = starts[groups[row] + 1]; low < high; ) {
        int middle = (low + high) >>> 1;
        boolean qualifies = direction * times.compare(middle, wanted, row) < past;
        low = qualifies ? middle + 1 : low;
        high = qualifies ? high : middle;
      }
      matches[row] = low == first ? -1 : rows[low - 1];
    }
    return matches;
  }
}
