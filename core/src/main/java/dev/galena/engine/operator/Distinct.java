package dev.galena.engine.operator;

import dev.galena.column.Constant;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.function.aggregate.Groups;

/// One worker's removal of the repeats among a DISTINCT aggregate's pairs of group and value.
sealed interface Distinct permits SliceDistinct, HashDistinct {
  /// Takes a batch of pairs, which lasts only for the call.
  @FunctionalInterface
  interface PairSink {
    void accept(int[] groups, Vector values);
  }

  long bytes();

  /// Hands over the pairs that no accumulator has seen, some perhaps repeated, and forgets them.
  void drain(PairSink sink, Scratch scratch);

  /// Adds a pair for each row of `values`. Its group, in `groups`, is below `groupCount`.
  void add(int[] groups, int groupCount, Vector values, Scratch scratch);

  /// Adds one pair for each run over which neither the group nor the value changes.
  default void add(Groups groups, Vector values, Scratch scratch) {
    Mask groupStarts = groups.starts();
    if (groupStarts != null && values instanceof Runs runs) {
      Mask joint = groups.entries() == 1 ? runs.starts() : runs.starts().or(groupStarts, scratch);
      add(groups.byRun(joint, scratch), groups.count(), runs.byRun(joint, scratch), scratch);
    } else if (values instanceof Constant(Vector value, _)) {
      add(groups.ids(), groups.count(), new Constant(value, groups.entries()), scratch);
    } else {
      add(groups.byRow(scratch), groups.count(), values, scratch);
    }
  }
}
