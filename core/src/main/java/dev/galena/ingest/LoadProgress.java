package dev.galena.ingest;

/// Hears how far a load has come. It is called often and from any thread, one call at a time.
@FunctionalInterface
public interface LoadProgress {
  LoadProgress SILENT = (_, _, _) -> {};

  /// `done` of `total` units of the step named `step`, such as `Reading`, are complete. A new step
  /// starts again from 0, and `total` is 0 for one whose length is unknown.
  void update(String step, long done, long total);
}
