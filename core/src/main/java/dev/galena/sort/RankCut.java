package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import java.util.Arrays;
import java.util.List;

/// Finds how many rows each run gives to the first `rank` rows of the whole sort, without merging.
/// Of rows that tie, those of the earlier run come first.
///
/// Each run has a window of undecided rows. A round sorts a few evenly spaced samples of every
/// window. A sample's rank is then known to within the spacing, so most samples are surely before
/// the cut or surely after it, and the windows shrink to a fraction.
final class RankCut {
  private static final int SAMPLES_PER_RUN = 8;

  private final RowLayout layout;
  private final RunReader reader;
  private final int[] low;
  private final int[] high;

  private RankCut(RowLayout layout, RunReader reader, int[] low, int[] high) {
    this.layout = layout;
    this.reader = reader;
    this.low = low;
    this.high = high;
  }

  /// @param from a cut at or before `rank`
  static int[] find(RowLayout layout, List<Run> runs, RunReader reader, int[] from, long rank) {
    int[] high = new int[from.length];
    long ahead = rank - sum(from);
    Arrays.setAll(high, run -> (int) Math.min(runs.get(run).rows(), from[run] + ahead));
    return new RankCut(layout, reader, from.clone(), high).find(rank);
  }

  private static long sum(int[] positions) {
    long sum = 0;
    for (int position : positions) {
      sum += position;
    }
    return sum;
  }

  private int[] find(long rank) {
    while (true) {
      long before = sum(low);
      long undecided = sum(high) - before;
      if (before == rank) {
        return low;
      }
      if (before + undecided == rank) {
        return high;
      }
      narrow(sample(undecided), rank - before);
    }
  }

  /// Positions in each window, always with its first and last row.
  private int[][] sample(long undecided) {
    int open = 0;
    for (int run = 0; run < low.length; run++) {
      open += low[run] < high[run] ? 1 : 0;
    }
    long step = Math.ceilDiv(undecided, (long) open * SAMPLES_PER_RUN);
    int[][] samples = new int[low.length][];
    for (int run = 0; run < low.length; run++) {
      int rows = high[run] - low[run];
      samples[run] = new int[rows == 0 ? 0 : (int) Math.ceilDiv(rows - 1, step) + 1];
      for (int index = 0; index < samples[run].length; index++) {
        samples[run][index] = low[run] + (int) Math.min(index * step, rows - 1);
      }
    }
    return samples;
  }

  /// @param wanted how many of the undecided rows are before the cut
  private void narrow(int[][] samples, long wanted) {
    int count = Arrays.stream(samples).mapToInt(positions -> positions.length).sum();
    int[] runOfSample = new int[count];
    for (int run = 0, at = 0; run < samples.length; at += samples[run++].length) {
      Arrays.fill(runOfSample, at, at + samples[run].length, run);
    }
    Batch keys =
        new LazyBatch(count, layout.width(), column -> reader.samples(column, samples, count));
    int[] seen = new int[samples.length];
    // Bounds on the number of undecided rows up to and including the sample in hand.
    long atLeast = 0;
    long atMost = 0;
    for (int sample : RowOrder.sort(keys, layout.types(), layout.keys())) {
      int run = runOfSample[sample];
      int[] positions = samples[run];
      int index = seen[run]++;
      int position = positions[index];
      atLeast += index == 0 ? 1 : position - positions[index - 1];
      atMost += index == positions.length - 1 ? 1 : positions[index + 1] - position;
      if (atMost <= wanted) {
        low[run] = position + 1;
      } else if (atLeast > wanted) {
        high[run] = Math.min(high[run], position);
      }
    }
  }
}
