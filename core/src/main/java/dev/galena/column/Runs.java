package dev.galena.column;

import org.jspecify.annotations.Nullable;

/// One row of `values` for each run of rows. A run begins at each row of `starts`, which holds row
/// 0 unless there are no rows. Neighbouring runs may be equal.
public record Runs(Mask starts, Vector values) implements Vector {
  /// Takes the plainest shape: no wrapper if every run is one row, and a constant for one run.
  public static Vector of(Mask starts, Vector values) {
    if (starts.isFull()) {
      return values;
    }
    return switch (values) {
      case Constant constant -> new Constant(constant.value(), starts.rows());
      default ->
          values.rows() == 1 ? new Constant(values, starts.rows()) : new Runs(starts, values);
    };
  }

  @Override
  public int rows() {
    return starts.rows();
  }

  /// One row for each run of `finer`, which starts one wherever this vector does.
  public Vector byRun(Mask finer, Scratch scratch) {
    return values.rows() == finer.count()
        ? values
        : new Runs(starts.select(finer, scratch), values);
  }

  /// One row for each row, with the values still in their own shape.
  public Vector expand(Scratch scratch) {
    if (values instanceof Coded(int[] codes, _, Dictionary dictionary)) {
      return new Coded(Gather.repeat(codes, starts, scratch), rows(), dictionary);
    }
    int[] runs = Gather.repeat(scratch.sequence(0, values.rows()), starts, scratch);
    return values.take(runs, rows(), scratch);
  }

  @Override
  public Vector flatten(Scratch scratch) {
    return new Runs(starts, values.flatten(scratch)).expand(scratch).flatten(scratch);
  }

  @Override
  public Vector take(int[] positions, int length, Scratch scratch) {
    return values.take(starts.floorRanks(positions, length, scratch), length, scratch);
  }

  @Override
  public Vector select(Mask keep, Scratch scratch) {
    Mask kept = starts.runsMeeting(keep, scratch);
    return of(
        starts.startsWithin(keep, scratch), kept.isFull() ? values : values.select(kept, scratch));
  }

  @Override
  public @Nullable Mask present(Scratch scratch) {
    Mask runs = values.present(scratch);
    return runs == null ? null : starts.rowsOfRuns(runs, scratch);
  }
}
