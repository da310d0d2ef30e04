package dev.galena.engine.operator;

import java.util.List;

/// The rows of a plan, in parts that can be produced at the same time. Where the rows have an order
/// it is that of the parts. In a stage that runs by slice, part `i` is slice `i`.
public interface Stage {
  /// Does the work that must end before any row can be produced, and returns the number of parts.
  /// It is called once, and not from a task.
  int prepare();

  /// Makes one worker's means of producing parts. Parts are started in order.
  Runner open(Worker worker, Sink sink);

  /// Says that rows which `cutoff` rejects by `column` are not needed, and that order is not
  /// either.
  default void offer(Cutoff cutoff, int column) {}

  /// Says, before [#prepare], that only the rows which have one of `keys` in `column` are needed.
  default void restrict(int column, JoinKeys keys) {}

  /// Lets go of the stage's memory and files, after its last part. It may be called again.
  default void release() {}

  /// About how many rows of tables must be read for this stage.
  default long rowsToScan() {
    return 0;
  }

  /// What EXPLAIN should add about how this stage runs.
  default List<String> notes() {
    return List.of();
  }

  @FunctionalInterface
  interface Runner {
    void run(int part);
  }
}
