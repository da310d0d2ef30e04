package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.List;

/// A table function of some columns of its input, which have its parameters' types.
///
/// @param types those of the columns that it returns
public record TableCall(String function, List<Integer> arguments, List<SqlType> types) {}
