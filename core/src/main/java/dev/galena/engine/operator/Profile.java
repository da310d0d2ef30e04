package dev.galena.engine.operator;

import org.jspecify.annotations.Nullable;

/// Charges each moment of each thread to the one step that the thread is in.
final class Profile {
  private final @Nullable Step[] present;
  private final long[] since;

  /// The step whose preparation starts the present tasks.
  private volatile @Nullable Step preparing;

  Profile(int threads) {
    present = new Step[threads];
    since = new long[threads];
  }

  void prepare(@Nullable Step step) {
    preparing = step;
  }

  void beginTask(int worker) {
    charge(worker, preparing);
  }

  /// Charges the worker's time from now on to `step`, and returns the step that it was in.
  @Nullable Step charge(int worker, @Nullable Step step) {
    long now = System.nanoTime();
    Step left = present[worker];
    if (left != null) {
      left.addNanos(now - since[worker]);
    }
    present[worker] = step;
    since[worker] = now;
    return left;
  }
}
