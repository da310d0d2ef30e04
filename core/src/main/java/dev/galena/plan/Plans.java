package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/// Builds plans without needless steps.
public class Plans {
  protected Plans() {}

  public static List<Expr> columns(Plan plan) {
    List<SqlType> types = plan.types();
    return IntStream.range(0, types.size())
        .<Expr>mapToObj(index -> new Expr.Column(index, types.get(index)))
        .toList();
  }

  /// The same step, on what `change` makes of each of its inputs.
  public static Plan mapInputs(Plan plan, UnaryOperator<Plan> change) {
    return switch (plan) {
      case Plan.Scan _, Plan.Rows _, Plan.Previous _ -> plan;
case Plan.Recursion step -> new Plan.Recursion(step.name(), change.apply(step.seed()), change.apply(step.step()), step.distinct());
      case Plan.Filter step -> new Plan.Filter(change.apply(step.input()), step.condition());
      case Plan.Project step -> new Plan.Project(change.apply(step.input()), step.expressions());
      case Plan.Aggregate step -> new Plan.Aggregate(change.apply(step.input()), step.keys(), step.calls());
      case Plan.GroupingSets step -> new Plan.GroupingSets((Plan.Aggregate) mapInputs(step.aggregate(), change), step.sets());
      case Plan.Join step -> new Plan.Join(step.kind(), change.apply(step.left()), change.apply(step.right()), step.keys(), step.residual());
      case Plan.UnionAll step -> new Plan.UnionAll(step.inputs().stream().map(change).toList());
      case Plan.Expand step -> new Plan.Expand(change.apply(step.input()), step.calls(), step.outer());
      case Plan.Window step -> new Plan.Window(change.apply(step.input()), step.partition(), step.order(), step.calls(), step.rankLimit());
      case Plan.Sort step -> new Plan.Sort(change.apply(step.input()), step.keys(), step.offset(), step.limit());
    };
  }

  public static Plan project(Plan input, List<Expr> expressions) {
    if (expressions.equals(columns(input))) {
      return input;
    }
    if (input instanceof Plan.Project(Plan below, List<Expr> computed)
        && expressions.stream().allMatch(Plans::isPlain)) {
      return project(
          below,
          expressions.stream()
              .map(expr -> expr instanceof Expr.Column column ? computed.get(column.index()) : expr)
              .toList());
    }
    if (input instanceof Plan.Rows rows
        && rows.rows().size() == 1
        && expressions.stream().allMatch(Expr.Literal.class::isInstance)) {
      return new Plan.Rows(
          List.of(expressions.stream().map(Expr.Literal.class::cast).toList()),
          expressions.stream().map(Expr::type).toList());
    }
    return new Plan.Project(input, List.copyOf(expressions));
  }

  /// Whether computing `expr` costs nothing and cannot fail.
  public static boolean isPlain(Expr expr) {
    return expr instanceof Expr.Column || expr instanceof Expr.Literal;
  }

  public static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  /// The position of `expr` in `list`, to which it is added if it is new.
  public static int place(List<Expr> list, Expr expr) {
    if (!list.contains(expr)) {
      list.add(expr);
    }
    return list.indexOf(expr);
  }

  /// Puts the conditions as near to a scan as it can.
  public static Plan filter(Plan input, List<Expr> conditions) {
    if (conditions.isEmpty()) {
      return input;
    }
    if (input instanceof Plan.Project(Plan below, List<Expr> values)
        && values.stream().allMatch(Plans::isPlain)) {
      return new Plan.Project(
          filter(below, Exprs.map(conditions, each -> Exprs.substitute(each, values))), values);
    }
    if (input instanceof Plan.Filter(Plan below, Expr earlier)) {
      List<Expr> all = new ArrayList<>(Exprs.conjuncts(earlier));
      all.addAll(conditions);
      return new Plan.Filter(below, new Expr.And(all));
    }
    return new Plan.Filter(input, Exprs.and(conditions));
  }
}
