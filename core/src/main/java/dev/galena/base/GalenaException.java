package dev.galena.base;

import org.jspecify.annotations.Nullable;

/// A failure that a user sees. The message states the fact, the value and the next step.
public final class GalenaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final SqlState state;

  public GalenaException(SqlState state, String message) {
    this(state, message, null);
  }

  public GalenaException(SqlState state, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.state = state;
  }

  /// Gives any failure its SQLSTATE. One that nobody foresaw is a bug.
  public static GalenaException from(Throwable failure) {
    return switch (failure) {
      case GalenaException known -> known;
      case OutOfMemoryError _ ->
          new GalenaException(
              SqlState.OUT_OF_MEMORY,
              "The statement needs more memory than the Java heap holds. Raise it with -Xmx or"
                  + " --memory, or work on shorter values.",
              failure);
      case StackOverflowError _ ->
          new GalenaException(
              SqlState.STATEMENT_TOO_COMPLEX, "The statement is nested too deeply.", failure);
      default -> new GalenaException(SqlState.INTERNAL_ERROR, "Bug in Galena: " + failure, failure);
    };
  }

  public SqlState state() {
    return state;
  }
}
