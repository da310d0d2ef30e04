package dev.galena.column;

import java.util.function.Function;

/// Works out an int for each row of a vector, once for each run or entry of a small dictionary.
public final class PerValue {
  private PerValue() {}

  /// NULL gives 0.
  public static int[] ints(Vector vector, Function<Flat, int[]> function, Scratch scratch) {
    return switch (vector) {
      case Flat flat -> function.apply(flat);
      case Runs(Mask starts, Vector values) ->
          Gather.repeat(ints(values, function, scratch), starts, scratch);
      case Sparse(Mask filled, Vector values) ->
          Gather.scatter(ints(values, function, scratch), filled, 0, scratch);
      case Coded(int[] codes, int rows, Dictionary dictionary) when dictionary.size() < rows -> {
        int size = dictionary.size();
        Vector entries = dictionary.take(scratch.sequence(0, size), size, scratch);
        yield Gather.take(ints(entries, function, scratch), codes, rows, scratch);
      }
      case Coded _, Constant _, Flags _ -> ints(vector.flatten(scratch), function, scratch);
    };
  }
}
