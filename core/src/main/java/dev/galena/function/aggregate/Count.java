package dev.galena.function.aggregate;

import dev.galena.column.Compares;
import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.Arrays;
import java.util.List;

/// Counts the rows in which no input is NULL.
public final class Count implements Accumulator {
  /// Up to so many groups, a pass for each beats increments that wait for one another.
  private static final int FEW_GROUPS = 12;

  private final boolean onlyTrue;
  private long[] counts = {};

  /// @param onlyTrue whether the inputs are booleans, of which false counts as NULL
  Count(boolean onlyTrue) {
    this.onlyTrue = onlyTrue;
  }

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
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    Mask kept = null;
    for (Vector input : inputs) {
      Mask present = onlyTrue ? truth(input, scratch) : input.present(scratch);
      kept = kept == null ? present : present == null ? kept : kept.and(present, scratch);
    }
    addRows(kept == null ? groups : groups.select(kept, scratch), scratch);
  }

  private static Mask truth(Vector booleans, Scratch scratch) {
    return switch (booleans) {
      case Flags(Mask mask) -> mask;
      case Sparse(Mask filled, Vector values) -> filled.narrow(truth(values, scratch), scratch);
      case Longs(long[] values, int rows) -> Compares.between(values, rows, 1, 1, scratch);
      default -> truth(booleans.flatten(scratch), scratch);
    };
  }

  void addRows(Groups groups, Scratch scratch) {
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
  public List<SqlType> savedTypes() {
    return List.of(SqlType.BIGINT);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(finish(first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    long[] theirs = SavedState.longs(saved, 0, scratch);
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      add(ids[row], theirs[row]);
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

  @Override
  public long bytes() {
    return 8L * counts.length;
  }
}
