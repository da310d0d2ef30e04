package dev.galena.function.aggregate;

import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.List;

/// One aggregate's state for all groups, by group number. One thread at a time adds to it. Threads
/// may merge, save and finish at once if they name different groups, and saving and finishing leave
/// the state as it is.
public interface Accumulator {
  /// Makes room for the groups below `count`, which every other method needs.
  void reserve(int count);

  /// Adds a row of `inputs`, of any shape, for each row of `groups`. There may be none.
  void add(Groups groups, List<Vector> inputs, Scratch scratch);

  /// Adds the state of each group `from[i]` of `other`, which is of the same kind, to `to[i]`.
  void merge(Accumulator other, int[] from, int[] to, int length);

  /// The types of the columns that [#save] gives. A VARCHAR among them may hold any bytes.
  List<SqlType> savedTypes();

  /// The state of `length` groups from `first` on, as a row for each.
  List<Vector> save(int first, int length, Scratch scratch);

  /// Adds a row of `saved` state, of any shape, for each row of `groups`. It counts as adding.
  void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch);

  /// The results of `length` groups from `first` on.
  Vector finish(int first, int length, Scratch scratch);

  /// Empties the groups below `count`.
  void clear(int count);

  /// About how much of the heap the state holds. It takes constant time.
  long bytes();

  /// The most that one group's state has held, if it [#grows]. It takes constant time.
  default long largestBytes() {
    return 0;
  }

  /// About how many times over a group's state is on the heap while it is finished.
  default int copiesToFinish() {
    return 1;
  }

  /// Whether a group's state may grow with its rows.
  default boolean grows() {
    return false;
  }
}
