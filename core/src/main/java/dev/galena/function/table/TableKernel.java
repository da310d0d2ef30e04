package dev.galena.function.table;

import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;

/// A table function made ready for one call site and one thread. It never sees a NULL argument,
/// which gives no rows.
@FunctionalInterface
public interface TableKernel {
  /// The result may use the arguments and their scratch.
  Output apply(Arguments arguments);

  /// The rows for a batch of arguments. They are made only as they are asked for, so there may be
  /// more than fit in memory.
  ///
  /// @param counts for each row of arguments, the number of its rows
  record Output(long[] counts, Reader reader) {}

  /// Makes some of the rows.
  @FunctionalInterface
  interface Reader {
    /// Value `i` is that of the row at `positions[i]`, from 0, among those of argument row
    /// `rows[i]`. The pairs ascend.
    Vector read(int column, int[] rows, long[] positions, int length, Scratch scratch);
  }
}
