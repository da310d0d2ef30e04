package dev.galena.plan;

import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One aggregate over columns of the input.
///
/// @param inputs what the function's accumulator is given: none for `count(*)`
/// @param distinct whether the engine first drops the NULLs and repeats of the only input
/// @param filter a BOOLEAN column: only the rows where it is true count
public record AggregateCall(
    AggregateFunction function,
    List<Expr.Column> inputs,
    boolean distinct,
    Expr.@Nullable Column filter) {

  public static AggregateCall countRows(Expr.@Nullable Column filter) {
    return new AggregateCall(AggregateFunction.COUNT_ROWS, List.of(), false, filter);
  }

  /// The first input, if there is one.
  public Expr.@Nullable Column argument() {
    return inputs.isEmpty() ? null : inputs.getFirst();
  }

  public SqlType type() {
    return function.result();
  }
}
