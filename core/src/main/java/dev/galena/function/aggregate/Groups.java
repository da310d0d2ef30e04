package dev.galena.function.aggregate;

import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import org.jspecify.annotations.Nullable;

/// The group of each row of a batch.
///
/// @param ids the group of each run, or of each row
/// @param starts where runs of one group start, or null if every row has its own entry in `ids`
/// @param count one more than the highest group so far
public record Groups(int[] ids, @Nullable Mask starts, int rows, int count) {
  private static final int SHORT_RUN = 4;

  /// The used length of `ids`.
  public int entries() {
    return starts == null ? rows : starts.count();
  }

  /// The group of each row.
  public int[] byRow(Scratch scratch) {
    return starts == null ? ids : Gather.repeat(ids, starts, scratch);
  }

  /// The same groups, by row if their runs are too short to save work.
  public Groups withoutShortRuns(Scratch scratch) {
    return starts != null && entries() > rows / SHORT_RUN
        ? new Groups(byRow(scratch), null, rows, count)
        : this;
  }

  /// The group of each run of `finer`, which starts one wherever these groups do.
  public int[] byRun(Mask finer, Scratch scratch) {
    if (entries() == 1) {
      return Gather.fill(ids[0], finer.count(), scratch);
    }
    return starts == null || entries() == finer.count()
        ? ids
        : Gather.repeat(ids, starts.select(finer, scratch), scratch);
  }

  /// The groups of the rows in `keep`.
  public Groups select(Mask keep, Scratch scratch) {
    int kept = keep.count();
    if (kept == rows) {
      return this;
    }
    if (starts == null) {
      return new Groups(Gather.select(ids, keep, scratch), null, kept, count);
    }
    if (entries() == 1) {
      return new Groups(ids, Mask.firstRow(kept, scratch), kept, count);
    }
    if (kept < entries()) {
      int[] runs = starts.floorRanks(keep.positions(scratch), kept, scratch);
      return new Groups(Gather.take(ids, runs, kept, scratch), null, kept, count);
    }
    int[] keptIds = Gather.select(ids, starts.runsMeeting(keep, scratch), scratch);
    return new Groups(keptIds, starts.startsWithin(keep, scratch), kept, count);
  }
}
