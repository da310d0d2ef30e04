package dev.galena.engine.window;

import dev.galena.column.Batch;
import dev.galena.column.Compares;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.RunAlignment;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Slice;
import dev.galena.plan.Plan;
import dev.galena.plan.SortKey;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Where only the first few rows of each partition are wanted, drops most others before the sort.
/// It keeps each partition's best values of the first sort key so far, and belongs to one thread.
public final class RankLimit {
  private final List<Integer> partition;
  private final @Nullable SortKey key;
  private final int limit;
  private final GroupTable partitions;
  private final long mostEntries;

  /// For each partition, a heap of `limit` keys that has the worst one first.
  private long[] heaps = {};

  /// Stands for the key where there is none.
  private long arrivals;

  /// @param partitions numbers the window's partition keys
  /// @param memory the bytes beyond which it gives up, and drops no more rows
  public RankLimit(Plan.Window window, GroupTable partitions, long memory) {
    this.partition = window.partition();
    this.key = window.order().isEmpty() ? null : window.order().getFirst();
    this.limit = Math.toIntExact(window.rankLimit());
    this.partitions = partitions;
    this.mostEntries = Math.min(memory / Long.BYTES / 2, Integer.MAX_VALUE / 4);
  }

  public long bytes() {
    return partitions.bytes() + (long) Long.BYTES * heaps.length;
  }

  /// Whether it can serve `window`.
  public static boolean appliesTo(Plan.Window window) {
    List<SqlType> types = window.input().types();
    return window.rankLimit() <= 1 << 16
        && window.order().stream()
            .limit(1)
            .allMatch(first -> OrderKeys.existFor(types.get(first.column())));
  }

  public void restart(Slice slice) {
    Arrays.fill(heaps, Long.MAX_VALUE);
    partitions.restart(slice);
  }

  /// The rows of `batch` that may be wanted.
  public Batch admit(Batch batch, Scratch scratch) {
    int rows = batch.rows();
    // A partition's entry in the table costs about as much as eight keys.
    if (partitions.size() * (limit + 8L) > mostEntries) {
      return batch;
    }
    RunAlignment runs = RunAlignment.of(batch.columns(partition), rows, scratch);
    int[] groups = runs.spread(partitions.number(runs.values(), runs.entries(), scratch), scratch);
    long needed = (long) partitions.size() * limit;
    if (needed > mostEntries) {
      return batch;
    } else if (needed > heaps.length) {
      int old = heaps.length;
      heaps = Arrays.copyOf(heaps, (int) Math.max(needed, 2L * old));
      Arrays.fill(heaps, old, heaps.length, Long.MAX_VALUE);
    }
    long[] keys = keys(batch, scratch);
    for (int row = 0; row < rows; row++) {
      offer(groups[row] * limit, keys[row]);
    }
    int[] admitted = scratch.ints(rows);
    for (int row = 0; row < rows; row++) {
      admitted[row] = keys[row] <= heaps[groups[row] * limit] ? 1 : 0;
    }
    return batch.select(Compares.between(admitted, rows, 1, 1, scratch), scratch);
  }

  private void offer(int heap, long value) {
    if (limit == 1) {
      heaps[heap] = Math.min(heaps[heap], value);
    } else if (value < heaps[heap]) {
      int at = 0;
      for (int child = 1; child < limit; at = child, child = 2 * at + 1) {
        child += child + 1 < limit && heaps[heap + child + 1] > heaps[heap + child] ? 1 : 0;
        if (heaps[heap + child] <= value) {
          break;
        }
        heaps[heap + at] = heaps[heap + child];
      }
      heaps[heap + at] = value;
    }
  }

  /// A long for each row, which is less than another only if its row sorts first.
  private long[] keys(Batch batch, Scratch scratch) {
    int rows = batch.rows();
    long[] keys = scratch.longs(rows);
    if (key == null) {
      for (int row = 0; row < rows; row++) {
        keys[row] = arrivals++;
      }
      return keys;
    }
    Vector column = batch.column(key.column()).flatten(scratch);
    long flip = key.descending() ? -1 : 0;
    if (column instanceof Sparse(Mask filled, Flat flat)) {
      Arrays.fill(keys, 0, rows, key.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE);
      long[] values = OrderKeys.of(flat, scratch);
      int[] positions = filled.positions(scratch);
      for (int index = 0; index < flat.rows(); index++) {
        keys[positions[index]] = values[index] ^ flip;
      }
    } else {
      long[] values = OrderKeys.of((Flat) column, scratch);
      for (int row = 0; row < rows; row++) {
        keys[row] = values[row] ^ flip;
      }
    }
    return keys;
  }
}
