package dev.galena.function;

import static dev.galena.function.Definition.define;

import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Declares the functions that look at arguments of any type without reading their values.
final class Inspections {
  static final List<Definition> DEFINITIONS =
      List.of(
          define("num_nulls", "How many of the arguments are NULL.", counting(false)),
          define("num_nonnulls", "How many are not.", counting(true)));

  private Inspections() {}

  private record AnyTypes() implements Parameters {
    @Override
    public int cost(List<@Nullable SqlType> arguments) {
      return arguments.isEmpty() ? UNFIT : 0;
    }

    @Override
    public List<SqlType> types(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      return arguments.stream().map(type -> type == null ? SqlType.VARCHAR : type).toList();
    }

    @Override
    public String toString() {
      return "any, ...";
    }
  }

  private static Form counting(boolean filled) {
    return new AnyTypes()
        .gives(SqlType.INTEGER, _ -> new Implementation(in -> count(in, filled), false, false));
  }

  private static Vector count(Arguments arguments, boolean filled) {
    long[] counts = arguments.scratch().longs(arguments.rows());
    Arrays.fill(counts, 0, arguments.rows(), 0);
    for (Vector argument : arguments.vectors()) {
      Mask present = argument.present(arguments.scratch());
      for (int row = 0; row < arguments.rows(); row++) {
        counts[row] += (present == null || present.get(row)) == filled ? 1 : 0;
      }
    }
    return new Longs(counts, arguments.rows());
  }
}
