package dev.galena.function;

import dev.galena.column.Vector;

/// Computes a function for a vector of rows. It is used by one thread at a time.
@FunctionalInterface
public interface Kernel {
  /// Returns a row for each row of `arguments`, in any shape, with arrays from their scratch. There
  /// is at least one row, and there may be millions. A failure is a [GalenaException].
  Vector apply(Arguments arguments);
}
