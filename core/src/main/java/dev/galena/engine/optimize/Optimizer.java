package dev.galena.engine.optimize;

import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import java.util.List;

/// The choices that depend on the moment and on the data, and so cannot be cached with a plan: the
/// values of constant expressions, what scans give of arrays and JSON, and the order of inner
/// joins.
public record Optimizer(ExpressionCompiler expressions, Estimates estimates) {
  public Plan optimize(Plan plan) {
    return orderJoins(fold(plan));
  }

  private Plan fold(Plan plan) {
    Plan folded = Plans.mapInputs(plan, this::fold);
    return switch (folded) {
      case Plan.Filter(Plan input, Expr condition) -> Facets.filter(input, foldFilter(condition));
      case Plan.Project(Plan input, List<Expr> values) ->
          Facets.project(input, Exprs.map(values, expressions::fold));
      case Plan.Join(JoinKind kind, Plan left, Plan right, List<JoinKey> keys, Expr residual)
          when residual != null ->
          new Plan.Join(kind, left, right, keys, expressions.fold(residual));
      default -> folded;
    };
  }

  private Expr foldFilter(Expr condition) {
    Expr folded = expressions.fold(condition);
    Expr known = withNullAs(false, folded);
    return known.equals(folded) ? folded : expressions.fold(known);
  }

  /// A filter drops a row for NULL as it does for FALSE, and below a NOT as it does for TRUE.
  private static Expr withNullAs(boolean truth, Expr condition) {
    return switch (condition) {
      case Expr.Literal literal when literal.value() == null ->
          new Expr.Literal(truth, condition.type());
      case Expr.Not(Expr operand) -> new Expr.Not(withNullAs(!truth, operand));
      case Expr.And _, Expr.Or _ -> Exprs.mapOperands(condition, each -> withNullAs(truth, each));
      default -> condition;
    };
  }

  private Plan orderJoins(Plan plan) {
    return JoinGraph.isJoined(plan)
        ? new JoinOrder(new JoinGraph(plan, this::orderJoins), estimates, expressions).plan()
        : Plans.mapInputs(plan, this::orderJoins);
  }
}
