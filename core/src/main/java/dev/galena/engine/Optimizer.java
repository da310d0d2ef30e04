package dev.galena.engine;

import dev.galena.catalog.Table;
import dev.galena.column.SqlType;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.operator.Expand;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/// The choices that depend on the moment and on the data, and so cannot be cached with a plan: the
/// values of constant expressions, and which side of an inner join is hashed.
record Optimizer(ExpressionCompiler expressions, Function<String, Table> tables) {
  /// The share of its rows that a filter or a grouping is guessed to keep.
  private static final double KEPT_SHARE = 0.25;

  Plan optimize(Plan plan) {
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
    Plan left = optimize(join.left());
    Plan right = optimize(join.right());
    Expr residual = join.residual() == null ? null : expressions.fold(join.residual());
    if (join.kind() != JoinKind.INNER || rows(left) >= rows(right)) {
      return new Plan.Join(join.kind(), left, right, join.keys(), residual);
    }
    int leftWidth = left.types().size();
    int rightWidth = right.types().size();
    IntUnaryOperator moved =
        column -> column < leftWidth ? column + rightWidth : column - leftWidth;
    List<JoinKey> keys = join.keys().stream().map(JoinKey::mirrored).toList();
    Expr condition = residual == null ? null : Exprs.mapColumns(residual, moved);
    List<SqlType> types = join.types();
    return new Plan.Project(
        new Plan.Join(JoinKind.INNER, right, left, keys, condition),
        IntStream.range(0, types.size())
            .<Expr>mapToObj(column -> new Expr.Column(moved.applyAsInt(column), types.get(column)))
            .toList());
  }

  /// A guess at the number of rows that `plan` returns.
  private double rows(Plan plan) {
    return switch (plan) {
      case Plan.Scan scan -> tables.apply(scan.table()).rows();
      case Plan.Rows rows -> rows.rows().size();
      case Plan.Filter filter -> rows(filter.input()) * KEPT_SHARE;
      case Plan.Project project -> rows(project.input());
      case Plan.Aggregate aggregate ->
          aggregate.keys().isEmpty() ? 1 : rows(aggregate.input()) * KEPT_SHARE;
      case Plan.GroupingSets sets -> rows(sets.aggregate());
      case Plan.Join join ->
          switch (join.kind()) {
            case INNER, LEFT -> Math.max(rows(join.left()), rows(join.right()));
            case ASOF, SEMI, ANTI, MARK -> rows(join.left());
          };
      case Plan.UnionAll union -> union.inputs().stream().mapToDouble(this::rows).sum();
      case Plan.Expand expand -> rows(expand.input()) * Expand.rowsEach(expand);
      case Plan.Window window -> rows(window.input());
      case Plan.Sort sort -> Math.min(rows(sort.input()), (double) sort.limit());
    };
  }
}
