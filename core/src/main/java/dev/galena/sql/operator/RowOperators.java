package dev.galena.sql.operator;

import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Tests of rows such as `(a, b)`. Their operands are the fields of each row in turn.
public record RowOperators(Operators operators) {
  /// The first fields that are not equal decide.
  public Operator order(Comparison comparison) {
    boolean less = comparison == Comparison.LESS || comparison == Comparison.LESS_OR_EQUAL;
    Operator bound =
        operators.compare(less ? Comparison.LESS_OR_EQUAL : Comparison.GREATER_OR_EQUAL);
    return new Operator(
        "rows " + comparison.symbol(),
        Operator.Trait.NONE,
        fields -> {
          List<Expr> decided = new ArrayList<>(pairwise(operators.compare(comparison), fields));
          Expr last = decided.removeLast();
          List<Expr> differ =
              pairwise(operators.compare(Comparison.EQUAL), fields).stream()
                  .limit(decided.size())
                  .<Expr>map(equal -> new Expr.Not(Operators.isTrue(equal)))
                  .toList();
          // The bound on the first field changes no answer, but lets a scan skip rows.
          return new Expr.And(
              List.of(pairwise(bound, fields).getFirst(), new Expr.Case(differ, decided, last)));
        });
  }

  /// `IS NOT DISTINCT FROM`.
  public Operator same() {
    return new Operator(
        "same rows",
        Operator.Trait.NONE,
        fields -> new Expr.And(pairwise(operators.same(), fields)));
  }

  private static List<Expr> pairwise(Operator test, List<Operand> fields) {
    int width = fields.size() / 2;
    return IntStream.range(0, width)
        .mapToObj(at -> test.apply(List.of(fields.get(at), fields.get(width + at))).expr())
        .toList();
  }
}
