package dev.galena.function.aggregate;

import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;

/// One aggregate's state for all groups, by group number. It belongs to one thread.
public interface Accumulator {
  /// Makes room for the groups below `count`, which every other method needs.
  void reserve(int count);

  /// Adds a row of `values`, of any shape, for each row of `groups`. There may be none.
  void add(Groups groups, Vector values, Scratch scratch);

  /// Adds the state of each group `from[i]` of `other`, which is of the same kind, to `to[i]`.
  void merge(Accumulator other, int[] from, int[] to, int length);

  /// The results of `length` groups from `first` on. Any number of threads may call this.
  Vector finish(int first, int length, Scratch scratch);

  /// Empties the groups below `count`.
  void clear(int count);

  static Accumulator of(AggregateFunction function, SqlType argument) {
    return switch (function) {
      case COUNT -> new Count();
      case SUM, AVG ->
          argument.physical() == Physical.DOUBLE
              ? new FloatingSum(function == AggregateFunction.AVG)
              : new ExactSum(argument, function);
      case MIN, MAX -> extreme(argument, function == AggregateFunction.MAX);
      case ONLY_VALUE -> new OnlyValue(extreme(argument, true));
    };
  }

  private static Accumulator extreme(SqlType argument, boolean greatest) {
    return switch (argument.physical()) {
      case LONG, DOUBLE -> new NumberExtreme(argument.physical(), greatest);
      case WIDE, TEXT -> new BytesExtreme(argument.physical(), greatest);
    };
  }
}
