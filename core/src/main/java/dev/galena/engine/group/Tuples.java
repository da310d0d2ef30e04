package dev.galena.engine.group;

import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// The distinct keys of some rows, found with one probe for each row however many keys there are.
///
/// @param groups for each row, a number from 0 in order of arrival
/// @param firstRows for each group
public record Tuples(int[] groups, int[] firstRows, int count) {
  /// @param keys flattened columns of longs
  public static Tuples of(List<Vector> keys, int rows, Scratch scratch) {
    long[][] columns = withoutNulls(keys, rows, scratch);
    long[] hashes = scratch.longs(rows);
    Arrays.fill(hashes, 0, rows, 0);
    for (long[] column : columns) {
      for (int row = 0; row < rows; row++) {
        long mixed = (hashes[row] + column[row]) * 0x9E3779B97F4A7C15L;
        hashes[row] = mixed ^ mixed >>> 29;
      }
    }
    int capacity = Capacity.doubled(Capacity.doubled(Integer.highestOneBit(rows | 1)));
    // Each holds a row plus one, or 0 if it is free.
    int[] slots = scratch.ints(capacity);
    Arrays.fill(slots, 0, capacity, 0);
    int[] groups = scratch.ints(rows);
    int[] firstRows = scratch.ints(rows);
    int count = 0;
    for (int row = 0; row < rows; row++) {
      int slot = (int) hashes[row] & (capacity - 1);
      while (true) {
        // A free slot leads to the row itself, so new and repeated keys share one path.
        int free = (slots[slot] - 1) >> 31;
        int first = slots[slot] - 1 + ((row + 1) & free);
        if (hashes[first] == hashes[row] && same(columns, first, row)) {
          slots[slot] = first + 1;
          groups[row] = count;
          groups[row] = groups[first];
          firstRows[count] = row;
          count -= free;
          break;
        }
        slot = (slot + 1) & (capacity - 1);
      }
    }
    return new Tuples(groups, firstRows, count);
  }

  private static boolean same(long[][] columns, int first, int second) {
    long difference = 0;
    for (long[] column : columns) {
      difference |= column[first] ^ column[second];
    }
    return difference == 0;
  }

  /// A key with NULLs becomes two columns: its values with zeros between, and where they are.
  private static long[][] withoutNulls(List<Vector> keys, int rows, Scratch scratch) {
    List<long[]> columns = new ArrayList<>();
    for (Vector key : keys) {
      if (key instanceof Sparse(Mask filled, Longs(long[] values, int count))) {
        long[] spread = scratch.longs(rows);
        Arrays.fill(spread, 0, rows, 0);
        int[] positions = filled.positions(scratch);
        for (int index = 0; index < count; index++) {
          spread[positions[index]] = values[index];
        }
        columns.add(spread);
        columns.add(new Flags(filled).flatten(scratch).values());
      } else {
        columns.add(((Longs) key).values());
      }
    }
    return columns.toArray(long[][]::new);
  }
}
