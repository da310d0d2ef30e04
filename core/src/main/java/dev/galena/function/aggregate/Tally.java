package dev.galena.function.aggregate;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.Arrays;

/// A batch's pairs of group and value, each with its number of rows. Repeats that the shape of the
/// values shows are merged, so that costly work is done once for them. Others may remain.
public record Tally(int[] groups, Flat values, int[] counts) {
  private static final int SLOT_BITS = 12;

  /// `values` has at least one row, and no NULL.
  public static Tally of(Groups groups, Vector values, Scratch scratch) {
    Mask groupStarts = groups.starts();
    if (groupStarts == null || !(values instanceof Runs || values instanceof Constant)) {
      Vector byRow = values instanceof Runs runs ? runs.expand(scratch) : values;
      return merged(groups.byRow(scratch), byRow, Gather.fill(1, groups.rows(), scratch), scratch);
    }
    Mask joint = values instanceof Runs runs ? runs.starts().or(groupStarts, scratch) : groupStarts;
    int[] starts = joint.positions(scratch);
    int[] counts = scratch.ints(joint.count());
    for (int run = 0, runs = joint.count(); run < runs; run++) {
      counts[run] = starts[run + 1] - starts[run];
    }
    Vector byRun = values.take(starts, joint.count(), scratch);
    return merged(groups.byRun(joint, scratch), byRun, counts, scratch);
  }

  private static Tally merged(int[] groups, Vector values, int[] counts, Scratch scratch) {
    if (!(values instanceof Coded(int[] codes, int rows, _))) {
      return new Tally(groups, (Flat) values.flatten(scratch), counts);
    }
    // Each slot remembers the latest row whose pair hashed to it.
    int bits = Math.min(SLOT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows));
    int[] slots = scratch.ints(1 << bits);
    Arrays.fill(slots, 0, 1 << bits, 0);
    int[] firsts = scratch.ints(rows);
    firsts[0] = 0;
    int found = 1;
    for (int row = 1; row < rows; row++) {
      int slot = slot(groups[row], codes[row], bits);
      int earlier = slots[slot];
      if (codes[earlier] == codes[row] && groups[earlier] == groups[row]) {
        counts[earlier] += counts[row];
      } else {
        slots[slot] = row;
        firsts[found++] = row;
      }
    }
    return new Tally(
        Gather.take(groups, firsts, found, scratch),
        (Flat) values.take(firsts, found, scratch).flatten(scratch),
        Gather.take(counts, firsts, found, scratch));
  }

  private static int slot(int group, int code, int bits) {
    return ((group * 0x7FEB352D + code) * 0x9E3779B9) >>> -bits;
  }
}
