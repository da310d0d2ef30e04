package dev.galena.base;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/// Stops a statement that other threads are running: on request, or when its time is up.
public final class Cancellation {
  /// How long a waiting thread may go without a [#check].
  public static final long POLL_MILLIS = 10;

  private final @Nullable Cancellation parent;
  private final long timeoutNanos;
  private final long startNanos = System.nanoTime();
  private volatile boolean cancelled;

  public Cancellation() {
    this(Duration.ZERO);
  }

  /// @param timeout counts from now, and zero means none
  public Cancellation(Duration timeout) {
    this(null, timeout.toNanos());
  }

  private Cancellation(@Nullable Cancellation parent, long timeoutNanos) {
    this.parent = parent;
    this.timeoutNanos = timeoutNanos;
  }

  /// One that stops when this does, and can also be cancelled alone.
  public Cancellation child() {
    return new Cancellation(this, 0);
  }

  public void cancel() {
    cancelled = true;
  }

  /// Throws once the statement is cancelled.
  public void check() {
    if (parent != null) {
      parent.check();
    }
    if (cancelled) {
      throw new GalenaException(SqlState.QUERY_CANCELED, "The statement was cancelled.");
    }
    if (timeoutNanos > 0 && System.nanoTime() - startNanos > timeoutNanos) {
      throw new GalenaException(
          SqlState.QUERY_CANCELED,
          "The statement was cancelled by its timeout of %s."
              .formatted(Quantities.format(Duration.ofNanos(timeoutNanos))));
    }
  }
}
