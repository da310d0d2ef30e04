package dev.galena.sql.operator;

import dev.galena.column.SqlType;
import dev.galena.function.nested.ArrayText;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// The operators of arrays that are more than a function.
public record NestedOperators(Operators operators) {
  /// `ARRAY[...]`, with at least one element. An array of literals is a literal.
  public Operator array() {
    return new Operator("array", Operator.Trait.NONE, this::construct);
  }

  private Expr construct(List<Operand> operands) {
    List<Expr> elements = operators.coercion().unify(operands);
    SqlType type = elements.getFirst().type().array();
    List<@Nullable Object> values = new ArrayList<>();
    for (Expr element : elements) {
      if (!(element instanceof Expr.Literal literal)) {
        return new Expr.Call("array", elements, type);
      }
      values.add(literal.value());
    }
    return new Expr.Literal(Collections.unmodifiableList(values), type);
  }

  /// `value op ANY (array)`. With a literal array, `=` is `IN`.
  public Operator any(Comparison comparison) {
    return new Operator(
        comparison.symbol() + " any",
        Operator.Trait.NONE,
        operands -> {
          List<Operand> elements =
              comparison == Comparison.EQUAL ? elements(operands.getLast()) : null;
          if (elements != null && !elements.isEmpty()) {
            return operators
                .in(1)
                .apply(Stream.concat(Stream.of(operands.getFirst()), elements.stream()).toList())
                .expr();
          }
          Operand symbol = Operand.of(new Expr.Literal(comparison.symbol(), SqlType.VARCHAR));
          return operators
              .coercion()
              .call("any", List.of(operands.getFirst(), operands.getLast(), symbol));
        });
  }

  /// The elements of a literal array, or null for any other operand.
  static @Nullable List<Operand> elements(Operand array) {
    String text = array.quoted();
    List<?> values =
        text != null
            ? ArrayText.split(text)
            : array.expr() instanceof Expr.Literal(List<?> list, _) ? list : null;
    if (values == null) {
      return null;
    }
    SqlType type = text == null ? array.expr().type().element() : SqlType.VARCHAR;
    return values.stream()
        .map(value -> new Operand(new Expr.Literal(value, type), text != null, array.position()))
        .toList();
  }

  /// `text LIKE ANY (array)` and its kin, for an array that is a literal.
  public Operator like(String function, boolean all) {
    return new Operator(
        function + (all ? " all" : " any"),
        Operator.Trait.NONE,
        operands -> {
          List<Operand> patterns = elements(operands.getLast());
          if (patterns == null) {
            throw Positions.unsupported(SqlParserPos.ZERO, "LIKE with an array that is no literal");
          }
          List<Expr> tests = new ArrayList<>(List.of(new Expr.Literal(all, SqlType.BOOLEAN)));
          patterns.forEach(pattern ->
              tests.add(
                  operators.coercion().call(function, List.of(operands.getFirst(), pattern))));
          return all ? new Expr.And(tests) : new Expr.Or(tests);
        });
  }
}
