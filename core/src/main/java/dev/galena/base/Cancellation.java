package dev.galena.base;

/// Lets one thread stop a statement that others are running.
public final class Cancellation {
  private volatile boolean cancelled;

  public void cancel() {
    cancelled = true;
  }

  /// Throws once the statement is cancelled.
  public void check() {
    if (cancelled) {
      throw new GalenaException(SqlState.QUERY_CANCELED, "The statement was cancelled.");
    }
  }
}
