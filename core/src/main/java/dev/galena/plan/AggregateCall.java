package dev.galena.plan;

import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateFunction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// One aggregate over columns of the input.
///
/// @param argument null for `count(*)`
/// @param filter a BOOLEAN column: only the rows where it is true count
public record AggregateCall(
    AggregateFunction function,
    Expr.@Nullable Column argument,
    boolean distinct,
    Expr.@Nullable Column filter) {

  public SqlType type() {
    return argument == null
        ? SqlType.BIGINT
        : Objects.requireNonNull(function.resultType(argument.type()));
  }
}
