package dev.galena.engine.operator;

import dev.galena.column.SqlType;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.SliceNumbering;
import dev.galena.engine.group.ValueNumbering;
import java.util.Set;

/// How an operator's input is cut.
///
/// @param columns the input's columns that hold only ids of the present slice, or NULL
public record Sliced(Slices slices, Set<Integer> columns) {
  /// The cheapest numbering of a column for the length of a slice.
  Numbering numbering(int column, SqlType type) {
    return columns.contains(column) ? new SliceNumbering(slices.ids()) : new ValueNumbering(type);
  }
}
