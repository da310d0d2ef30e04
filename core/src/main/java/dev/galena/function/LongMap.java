package dev.galena.function;

import dev.galena.column.Longs;
import dev.galena.column.Scratch;

/// One pass over an array of longs. Kernels are chains of these, each a loop that the JIT
/// vectorises.
@FunctionalInterface
public interface LongMap {
  LongMap IDENTITY = (values, _, _) -> values;

  /// Leaves `values` as they are.
  long[] apply(long[] values, int rows, Scratch scratch);

  default LongMap andThen(LongMap next) {
    return (values, rows, scratch) -> next.apply(apply(values, rows, scratch), rows, scratch);
  }

  /// The kernel that maps the argument at `index`.
  default Kernel on(int index) {
    return arguments ->
        new Longs(
            apply(arguments.longs(index), arguments.rows(), arguments.scratch()), arguments.rows());
  }

  static boolean allEqual(long[] values, int rows) {
    long first = values[0];
    if (values[rows - 1] != first) {
      return false;
    }
    long differences = 0;
    for (int row = 0; row < rows; row++) {
      differences |= values[row] ^ first;
    }
    return differences == 0;
  }
}
