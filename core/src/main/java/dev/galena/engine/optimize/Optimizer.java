package dev.galena.engine.optimize;

import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.Plan;
import java.util.List;

/// The choices that depend on the moment and on the data, and so cannot be cached with a plan: the
/// values of constant expressions, and the order of inner joins.
public record Optimizer(ExpressionCompiler expressions, Estimates estimates) {
  public Plan optimize(Plan plan) {
    if (JoinGraph.isJoined(plan)) {
      return new JoinOrder(new JoinGraph(plan, this::optimize), estimates, expressions).plan();
    }
    return switch (plan) {
      case Plan.Scan _, Plan.Rows _ -> plan;
      case Plan.Filter(Plan input, Expr condition) ->
          new Plan.Filter(optimize(input), expressions.fold(condition));
      case Plan.Project(Plan input, List<Expr> exprs) ->
          new Plan.Project(optimize(input), Exprs.map(exprs, expressions::fold));
      case Plan.Aggregate aggregate -> optimizeAggregate(aggregate);
      case Plan.GroupingSets(Plan.Aggregate aggregate, List<List<Integer>> sets) ->
          new Plan.GroupingSets(optimizeAggregate(aggregate), sets);
      case Plan.Join join -> optimizeJoin(join);
      case Plan.UnionAll(List<Plan> inputs) ->
          new Plan.UnionAll(inputs.stream().map(this::optimize).toList());
      case Plan.Expand expand ->
          new Plan.Expand(optimize(expand.input()), expand.calls(), expand.outer());
      case Plan.Window window ->
          new Plan.Window(
              optimize(window.input()),
              window.partition(),
              window.order(),
              window.calls(),
              window.rankLimit());
      case Plan.Sort sort ->
          new Plan.Sort(optimize(sort.input()), sort.keys(), sort.offset(), sort.limit());
    };
  }

  private Plan.Aggregate optimizeAggregate(Plan.Aggregate aggregate) {
    return new Plan.Aggregate(optimize(aggregate.input()), aggregate.keys(), aggregate.calls());
  }

  private Plan optimizeJoin(Plan.Join join) {
    Expr residual = join.residual() == null ? null : expressions.fold(join.residual());
    return new Plan.Join(
        join.kind(), optimize(join.left()), optimize(join.right()), join.keys(), residual);
  }
}
