package dev.galena.function.aggregate;

import dev.galena.column.Compares;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.Arrays;

/// Counts the values that are not NULL.
public final class Count implements Accumulator {
  /// Up to so many groups, a pass for each beats increments that wait for one another.
  private static final int FEW_GROUPS = 12;

  private long[] counts = {};

  @Override
  public void reserve(int count) {
    if (count > counts.length) {
      counts = Arrays.copyOf(counts, ValueAccumulator.grownLength(counts.length, count));
    }
  }

  long get(int group) {
    return counts[group];
  }

  public void add(int group, long rows) {
    counts[group] += rows;
  }

  @Override
  public void add(Groups groups, Vector values, Scratch scratch) {
    Mask present = values.present(scratch);
    addRows(present == null ? groups : groups.select(present, scratch), scratch);
  }

  public void addRows(Groups groups, Scratch scratch) {
    Mask starts = groups.starts();
    if (starts == null && groups.count() <= FEW_GROUPS && groups.rows() > 256) {
      for (int group = 0; group < groups.count(); group++) {
        add(group, Compares.between(groups.ids(), groups.rows(), group, group, scratch).count());
      }
    } else if (starts == null) {
      addRows(counts, groups.ids(), groups.rows());
    } else if (starts.count() == 1) {
      add(groups.ids()[0], groups.rows());
    } else {
      addRuns(counts, groups.ids(), starts.positions(scratch), starts.count());
    }
  }

  private static void addRows(long[] counts, int[] ids, int rows) {
    for (int row = 0; row < rows; row++) {
      counts[ids[row]]++;
    }
  }

  private static void addRuns(long[] counts, int[] ids, int[] starts, int runs) {
    for (int run = 0; run < runs; run++) {
      counts[ids[run]] += starts[run + 1] - starts[run];
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    long[] theirs = ((Count) other).counts;
    for (int index = 0; index < length; index++) {
      counts[to[index]] += theirs[from[index]];
    }
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    long[] results = scratch.longs(length);
    System.arraycopy(counts, first, results, 0, length);
    return new Longs(results, length);
  }

  @Override
  public void clear(int count) {
    Arrays.fill(counts, 0, count, 0);
  }
}
