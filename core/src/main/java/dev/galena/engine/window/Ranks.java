package dev.galena.engine.window;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import dev.galena.engine.expression.Evaluator;

/// The functions that tell where a row stands in its partition.
final class Ranks {
  private Ranks() {}

  static Vector rowNumber(Stretch rows) {
    return countedFromStart(rows, rows.scratch().sequence(rows.from(), rows.length()));
  }

  static Vector rank(Stretch rows, int orderKeys) {
    return countedFromStart(rows, rows.peerStarts(orderKeys, 0));
  }

  private static Vector countedFromStart(Stretch rows, int[] positions) {
    int[] starts = rows.partitionStarts();
    long[] numbers = rows.scratch().longs(rows.length());
    for (int row = 0, length = rows.length(); row < length; row++) {
      numbers[row] = positions[row] - starts[row] + 1L;
    }
    return new Longs(numbers, rows.length());
  }

  static Vector denseRank(Stretch rows, int orderKeys) {
    Marks peers = rows.reader().pages().starts(orderKeys);
    int[] starts = rows.partitionStarts();
    long[] ranks = rows.scratch().longs(rows.length());
    for (int row = 0; row < rows.length(); row++) {
      ranks[row] = (long) peers.before(rows.from() + row + 1) - peers.before(starts[row]);
    }
    return new Longs(ranks, rows.length());
  }

  /// The share of the partition's other rows that come before the row's peers.
  static Vector percentRank(Stretch rows, int orderKeys) {
    return shareBefore(rows, rows.peerStarts(orderKeys, 0), 1);
  }

  /// The share of the partition's rows that do not come after the row's peers.
  static Vector cumulativeShare(Stretch rows, int orderKeys) {
    return shareBefore(rows, rows.peerStarts(orderKeys, 1), 0);
  }

  private static Vector shareBefore(Stretch rows, int[] positions, int uncounted) {
    int[] starts = rows.partitionStarts();
    int[] ends = rows.partitionEnds();
    double[] shares = rows.scratch().doubles(rows.length());
    for (int row = 0; row < rows.length(); row++) {
      double all = Math.max(1, ends[row] - starts[row] - uncounted);
      shares[row] = (positions[row] - starts[row]) / all;
    }
    return new Doubles(shares, rows.length());
  }

  /// Buckets differ in size by at most one row, and the larger ones come first.
  ///
  /// @param buckets counts as it is in the partition's first row
  static Vector bucket(Stretch rows, Evaluator buckets) {
    Scratch scratch = rows.scratch();
    int[] starts = rows.partitionStarts();
    int[] ends = rows.partitionEnds();
    Counts counts = Counts.of(buckets, rows.reader().take(starts, rows.length(), scratch), scratch);
    long[] numbers = scratch.longs(rows.length());
    for (int row = 0; row < rows.length(); row++) {
      if (counts.values()[row] <= 0) {
        throw new GalenaException(
            SqlState.INVALID_ARGUMENT_FOR_NTILE_FUNCTION, "ntile needs at least one bucket.");
      }
      int all = ends[row] - starts[row];
      int count = Math.min(counts.values()[row], all);
      int size = all / count;
      int larger = all - size * count;
      int index = rows.from() + row - starts[row];
      numbers[row] =
          1L + (index < larger * (size + 1L) ? index / (size + 1) : (index - larger) / size);
    }
    Mask known = counts.known();
    return Sparse.of(known, new Longs(numbers, rows.length()).select(known, scratch));
  }
}
