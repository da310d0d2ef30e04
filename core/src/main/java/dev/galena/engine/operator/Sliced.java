package dev.galena.engine.operator;

import dev.galena.column.SqlType;
import dev.galena.engine.group.Carrier;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// How an operator's input is cut.
///
/// @param columns the input's columns that hold only ids of the present slice, or NULL
public record Sliced(Slices slices, Set<Integer> columns) {
  /// Takes rows of `types` through a spill, with their ids if they are `sliced`.
  static Carrier carrier(@Nullable Sliced sliced, List<SqlType> types) {
    return sliced == null
        ? new Carrier(types, Set.of(), null)
        : Carrier.of(types, sliced.columns, sliced.slices.ids());
  }
}
