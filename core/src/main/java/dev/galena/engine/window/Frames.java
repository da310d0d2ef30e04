package dev.galena.engine.window;

import dev.galena.column.Compares;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.List;

/// For each of some rows, the rows from `starts[i]` up to `ends[i]`. No end is before its start.
@SuppressWarnings("ArrayRecordComponent")
record Frames(int[] starts, int[] ends) {
  /// The first of each run of rows whose frames are the same in all `pieces`.
  static Mask changes(List<Frames> pieces, int length, Scratch scratch) {
    int[] differences = Gather.fill(0, length, scratch);
    differences[0] = 1;
    for (Frames piece : pieces) {
      int[] starts = piece.starts;
      int[] ends = piece.ends;
      for (int row = 1; row < length; row++) {
        differences[row] |= (starts[row] ^ starts[row - 1]) | (ends[row] ^ ends[row - 1]);
      }
    }
    return Compares.between(differences, length, 1, Integer.MAX_VALUE, scratch);
  }

  Frames select(Mask keep, Scratch scratch) {
    return keep.isFull()
        ? this
        : new Frames(Gather.select(starts, keep, scratch), Gather.select(ends, keep, scratch));
  }

  /// The part of each frame that lies in the same row's frame of `other`.
  Frames within(Frames other, int length, Scratch scratch) {
    Frames part = new Frames(scratch.ints(length), scratch.ints(length));
    for (int row = 0; row < length; row++) {
      part.starts[row] = Math.min(Math.max(starts[row], other.starts[row]), other.ends[row]);
      part.ends[row] = Math.max(Math.min(ends[row], other.ends[row]), part.starts[row]);
    }
    return part;
  }

  /// Whether the frame at `index` starts and ends no earlier than the one before.
  boolean advances(int index) {
    return starts[index] >= starts[index - 1] && ends[index] >= ends[index - 1];
  }
}
