package dev.galena.sort;

import dev.galena.base.Scheduler;
import dev.galena.column.Batch;
import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Sorts the rows of a batch in memory.
///
/// The keys are cut into [KeyPart]s of 64 bits. A group of rows that tie so far is radix-sorted on
/// the leading bits in which its next part differs, and the ties that remain form new groups. So
/// later keys, and the later bytes of a text, are read only for the rows that need them.
public final class RowOrder {
  private static final int SMALL_GROUP = 40;
  private static final int MAX_DIGIT_BITS = 11;

  private final KeyPart[] parts;
  private final int[] order;

  /// For the group in hand: first its keys, then their leading bits above the row's number.
  private final long[] items;

  private long[] spare = {};
  private int[] counts = {};

  /// Groups that still tie, each as its start, end, part and depth.
  private final IntArrayList pending = new IntArrayList();

  private RowOrder(List<KeyPart> parts, int[] order) {
    this.parts = parts.toArray(KeyPart[]::new);
    this.order = order;
    this.items = new long[order.length];
  }

  /// Returns the batch's row numbers in the order of `keys`. Rows that tie keep their order.
  ///
  /// @param types the type of each column of the batch, of which only the keys are read
  public static int[] sort(Batch batch, List<SqlType> types, List<SortKey> keys) {
    int rows = batch.rows();
    int[] order = new int[rows];
    Arrays.setAll(order, row -> row);
    if (rows > 1) {
      List<KeyPart> parts = new ArrayList<>();
      for (SortKey key : keys) {
        parts.addAll(KeyPart.of(batch.column(key.column()), types.get(key.column()), key));
      }
      new RowOrder(parts, order).sortAll();
    }
    return order;
  }

  /// Returns the positions of the first `length` of `keys`, from the least key to the greatest.
  public static int[] ascending(long[] keys, int length) {
    return sort(
        Batch.of(List.of(new Longs(keys, length)), length),
        List.of(SqlType.BIGINT),
        List.of(new SortKey(0, false, false)));
  }

  private void sortAll() {
    defer(0, order.length, 0, 0);
    while (!pending.isEmpty()) {
      int depth = pending.popInt();
      int part = pending.popInt();
      int to = pending.popInt();
      sortGroup(pending.popInt(), to, part, depth);
    }
  }

  private void defer(int from, int to, int part, int depth) {
    if (part < parts.length) {
      pending.push(from);
      pending.push(to);
      pending.push(part);
      pending.push(depth);
    }
  }

  private void sortGroup(int from, int to, int part, int depth) {
    int rows = to - from;
    if (rows > SMALL_GROUP) {
      Scheduler.checkpoint();
    }
    parts[part].read(order, from, rows, depth, items);
    long min = items[0];
    long max = min;
    boolean ascending = true;
    for (int index = 1; index < rows; index++) {
      ascending &= items[index] >= max;
      min = Math.min(min, items[index]);
      max = Math.max(max, items[index]);
    }
    if (ascending) {
      deferTies(items, 0, 0, from, rows, part, depth, true);
      return;
    }
    int digitBits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows));
    int spread = Long.SIZE - Long.numberOfLeadingZeros(max - min);
    int bits = Math.min(spread, rows <= SMALL_GROUP ? Integer.SIZE - 1 : 2 * digitBits);
    int dropped = spread - bits;
    for (int index = 0; index < rows; index++) {
      items[index] = (items[index] - min) >>> dropped << Integer.SIZE | order[from + index];
    }
    long[] sorted = rows <= SMALL_GROUP ? insertionSort(rows) : radixSort(rows, bits, digitBits);
    for (int index = 0; index < rows; index++) {
      order[from + index] = (int) sorted[index];
    }
    deferTies(sorted, Integer.SIZE, min, from, rows, part, depth, dropped == 0);
  }

  /// Makes a group of each run of equal keys, a key being `(keys[i] >> shift) + base`.
  ///
  /// @param whole whether these are the part's keys, and not just their leading bits
  private void deferTies(
      long[] keys, int shift, long base, int from, int rows, int part, int depth, boolean whole) {
    if (whole && part == parts.length - 1 && parts[part] instanceof KeyPart.Numbers) {
      return;
    }
    for (int start = 0, end; start < rows; start = end) {
      long key = keys[start] >> shift;
      end = start + 1;
      while (end < rows && keys[end] >> shift == key) {
        end++;
      }
      if (end - start == 1) {
        continue;
      }
      if (!whole) {
        defer(from + start, from + end, part, depth);
      } else if (parts[part].continuesAfter(key + base)) {
        defer(from + start, from + end, part, depth + 1);
      } else {
        defer(from + start, from + end, part + 1, 0);
      }
    }
  }

  private long[] insertionSort(int rows) {
    for (int index = 1; index < rows; index++) {
      long item = items[index];
      int at = index;
      for (; at > 0 && items[at - 1] > item; at--) {
        items[at] = items[at - 1];
      }
      items[at] = item;
    }
    return items;
  }

  private long[] radixSort(int rows, int bits, int digitBits) {
    if (spare.length == 0) {
      spare = new long[items.length];
      counts = new int[1 << MAX_DIGIT_BITS];
    }
    if (bits <= digitBits) {
      distribute(items, spare, rows, Integer.SIZE, bits);
      return spare;
    }
    distribute(items, spare, rows, Integer.SIZE, bits / 2);
    distribute(spare, items, rows, Integer.SIZE + bits / 2, bits - bits / 2);
    return items;
  }

  private void distribute(long[] source, long[] target, int rows, int shift, int bits) {
    Scheduler.checkpoint();
    int[] next = counts;
    int mask = (1 << bits) - 1;
    Arrays.fill(next, 0, mask + 1, 0);
    for (int index = 0; index < rows; index++) {
      next[(int) (source[index] >>> shift) & mask]++;
    }
    for (int digit = 0, start = 0; digit <= mask; digit++) {
      int count = next[digit];
      next[digit] = start;
      start += count;
    }
    for (int index = 0; index < rows; index++) {
      long item = source[index];
      target[next[(int) (item >>> shift) & mask]++] = item;
    }
  }
}
