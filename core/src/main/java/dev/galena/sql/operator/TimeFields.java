package dev.galena.sql.operator;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;

/// Finds the values that come from `extract`. They are BIGINTs here, but DECIMALs in PostgreSQL, so
/// `extract(month FROM t) / 3` must keep its fraction.
///
/// @param columns whether a name stands for such a value
public record TimeFields(Operators operators, Predicate<SqlNode> columns) {
  /// `operand` as it enters a division.
  public SqlNode keepingFraction(SqlNode operand) {
    return isField(operand)
        ? new SqlBasicCall(operators.fractional(), List.of(operand), operand.getParserPosition())
        : operand;
  }

  public boolean isField(SqlNode node) {
    return node instanceof SqlCall call
        ? name(call).equals("extract") || sourcesOfType(call).anyMatch(this::isField)
        : columns.test(node);
  }

  private Stream<SqlNode> sourcesOfType(SqlCall call) {
    List<SqlNode> operands = call.getOperandList();
    return switch (name(call)) {
      case "+", "-", "*", "%", "mod", "abs", "coalesce", "greatest", "least" -> operands.stream();
      case "nullif",
          "min",
          "max",
          "mode",
          "percentile_disc",
          "lag",
          "lead",
          "first_value",
          "last_value",
          "nth_value",
          "FILTER",
          "AS" ->
          operands.stream().limit(1);
      case "case" -> results(operands);
      case "simple case" -> results(operands.subList(1, operands.size()));
      case "SCALAR" ->
          operands.getFirst() instanceof SqlSelect query
              ? query.getSelectList().stream()
                  .filter(item -> new TimeFields(operators, _ -> false).isField(item))
              : Stream.empty();
      default -> Stream.empty();
    };
  }

  /// Each THEN, and the ELSE.
  private static Stream<SqlNode> results(List<SqlNode> parts) {
    return IntStream.range(0, parts.size())
        .filter(at -> at % 2 == 1 || at == parts.size() - 1)
        .mapToObj(parts::get);
  }

  private static String name(SqlCall call) {
    return switch (call.getOperator()) {
      case Aggregator aggregator -> aggregator.function();
      case WindowOperator window -> window.shape().name();
      default -> call.getOperator().getName();
    };
  }
}
