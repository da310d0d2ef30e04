package dev.galena.function.aggregate;

import dev.galena.column.Compares;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.Arrays;
import java.util.List;

/// The least or greatest of longs or doubles. It keeps the greatest order key, and inverts the keys
/// to find the least.
final class NumberExtreme extends ValueAccumulator {
  private static final int ROWS_PER_FEW_GROUPS = 8;

  private final SqlType type;
  private final long inversion;
  private long[] best = {};
  private boolean[] seen = {};

  NumberExtreme(SqlType type, boolean greatest) {
    this.type = type;
    this.inversion = greatest ? 0 : -1;
  }

  @Override
  public void reserve(int count) {
    int old = best.length;
    if (count > old) {
      best = Arrays.copyOf(best, grownLength(old, count));
      seen = Arrays.copyOf(seen, best.length);
      Arrays.fill(best, old, best.length, Long.MIN_VALUE);
    }
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    long[] keys = OrderKeys.of(values, scratch);
    int[] ids = groups.ids();
    if (groups.starts() == null && groups.count() < groups.rows() / ROWS_PER_FEW_GROUPS) {
      addToFewGroups(ids, keys, groups.rows());
      return;
    }
    for (int entry = 0, entries = groups.entries(); entry < entries; entry++) {
      seen[ids[entry]] = true;
    }
    Mask starts = groups.starts();
    if (groups.entries() == 1) {
      best[ids[0]] = Math.max(best[ids[0]], greatest(keys, values.rows()));
    } else if (starts != null && risesInRuns(keys, starts, scratch)) {
      // As times do within an entity's rows: a run's least is its first, and its greatest its last.
      int[] ends = starts.positions(scratch);
      long[] extremes = scratch.longs(starts.count());
      for (int run = 0, runs = starts.count(); run < runs; run++) {
        extremes[run] = keys[inversion == 0 ? ends[run + 1] - 1 : ends[run]];
      }
      addRows(ids, extremes, starts.count());
    } else {
      addRows(groups.byRow(scratch), keys, values.rows());
    }
  }

  private static boolean risesInRuns(long[] keys, Mask starts, Scratch scratch) {
    int rows = starts.rows();
    long[] falls = scratch.longs(rows);
    System.arraycopy(keys, 0, falls, 1, rows - 1);
    for (int row = 0; row < rows; row++) {
      // Negative for a fall, and for a change of sign, where the difference may overflow.
      falls[row] = (keys[row] - falls[row]) | (keys[row] ^ falls[row]);
    }
    return Compares.between(falls, rows, 0, Long.MAX_VALUE, scratch).or(starts, scratch).isFull();
  }

  private long greatest(long[] keys, int rows) {
    long greatest = Long.MIN_VALUE;
    for (int row = 0; row < rows; row++) {
      greatest = Math.max(greatest, keys[row] ^ inversion);
    }
    return greatest;
  }

  /// A new best is then so rare that a branch beats stores that wait for one another.
  private void addToFewGroups(int[] ids, long[] keys, int rows) {
    for (int row = 0; row < rows; row++) {
      long key = keys[row] ^ inversion;
      if (key > best[ids[row]] || key == Long.MIN_VALUE) {
        best[ids[row]] = Math.max(best[ids[row]], key);
        seen[ids[row]] = true;
      }
    }
  }

  private void addRows(int[] ids, long[] keys, int rows) {
    for (int row = 0; row < rows; row++) {
      best[ids[row]] = Math.max(best[ids[row]], keys[row] ^ inversion);
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    NumberExtreme theirs = (NumberExtreme) other;
    for (int index = 0; index < length; index++) {
      best[to[index]] = Math.max(best[to[index]], theirs.best[from[index]]);
      seen[to[index]] |= theirs.seen[from[index]];
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(type);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(finish(first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    add(groups, saved, scratch);
  }

  @Override
  boolean hasValue(int group) {
    return seen[group];
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    long[] keys = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      keys[index] = best[groups[index]] ^ inversion;
    }
    return OrderKeys.values(keys, length, type.physical(), scratch);
  }

  @Override
  public void clear(int count) {
    Arrays.fill(best, 0, count, Long.MIN_VALUE);
    Arrays.fill(seen, 0, count, false);
  }

  @Override
  public long bytes() {
    return 9L * best.length;
  }
}
