package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// One row of `values` for each run of equal rows.
record RunEncoding(RowSet starts, Encoding values) implements Encoding {
  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    long[] words = starts.words(from, rows, scratch);
    int firstRun = starts.rank(from) - (int) (~words[0] & 1);
    words[0] |= 1;
    Mask begun = new Mask(words, rows);
    if (keep == null) {
      return Runs.of(begun, values.read(firstRun, begun.count(), null, scratch));
    }
    Mask kept = begun.runsMeeting(keep, scratch);
    return Runs.of(
        begun.startsWithin(keep, scratch),
        values.read(firstRun, kept.rows(), kept.isFull() ? null : kept, scratch));
  }

  @Override
  public @Nullable Bounds bounds() {
    return values.bounds();
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    int firstRun = starts.rank(from + 1) - 1;
    return values.bounds(firstRun, starts.rank(from + rows) - firstRun);
  }

  @Override
  public int firstRowOfCode(int code) {
    int run = values.firstRowOfCode(code);
    return run == starts.count() ? starts.rows() : starts.member(run);
  }
}
