package dev.galena.column;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Several vectors cut into runs over which none of them changes, so that work is done once per
/// run. The runs are called entries.
///
/// @param starts where each entry starts, or null if every row is one
/// @param values for each vector, one row for each entry
public record RunAlignment(@Nullable Mask starts, List<Vector> values, int entries) {
  public static RunAlignment of(List<Vector> vectors, int rows, Scratch scratch) {
    Mask joint = null;
    for (Vector vector : vectors) {
      if (vector instanceof Runs runs) {
        joint = joint == null ? runs.starts() : joint.or(runs.starts(), scratch);
      } else if (!(vector instanceof Constant)) {
        return new RunAlignment(null, vectors, rows);
      }
    }
    if (joint == null) {
      joint = Mask.firstRow(rows, scratch);
    }
    List<Vector> values = new ArrayList<>(vectors.size());
    for (Vector vector : vectors) {
      values.add(
          vector instanceof Runs runs ? runs.byRun(joint, scratch) : vector.select(joint, scratch));
    }
    return new RunAlignment(joint, values, joint.count());
  }

  /// Turns a row for each entry into a row for each row.
  public Vector spread(Vector byEntry) {
    return starts == null ? byEntry : Runs.of(starts, byEntry);
  }

  public Mask spread(Mask byEntry, Scratch scratch) {
    return starts == null ? byEntry : starts.rowsOfRuns(byEntry, scratch);
  }

  public int[] spread(int[] byEntry, Scratch scratch) {
    return starts == null ? byEntry : Gather.repeat(byEntry, starts, scratch);
  }
}
