package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Builds plans without needless steps.
public final class Plans {
  private static final Plan ONE_ROW = new Plan.Rows(List.of(List.of()), List.of());

  private Plans() {}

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
      case Plan.Recursion step ->
          new Plan.Recursion(
              step.name(), change.apply(step.seed()), change.apply(step.step()), step.distinct());
      case Plan.Filter step -> new Plan.Filter(change.apply(step.input()), step.condition());
      case Plan.Project step -> new Plan.Project(change.apply(step.input()), step.expressions());
      case Plan.Aggregate step ->
          new Plan.Aggregate(change.apply(step.input()), step.keys(), step.calls());
      case Plan.GroupingSets step ->
          new Plan.GroupingSets((Plan.Aggregate) mapInputs(step.aggregate(), change), step.sets());
      case Plan.Join step ->
          new Plan.Join(
              step.kind(),
              change.apply(step.left()),
              change.apply(step.right()),
              step.keys(),
              step.residual());
      case Plan.UnionAll step -> new Plan.UnionAll(step.inputs().stream().map(change).toList());
      case Plan.Expand step ->
          new Plan.Expand(change.apply(step.input()), step.calls(), step.outer());
      case Plan.Window step ->
          new Plan.Window(
              change.apply(step.input()),
              step.partition(),
              step.order(),
              step.calls(),
              step.rankLimit());
      case Plan.Shared step -> new Plan.Shared(step.id(), change.apply(step.input()));
      case Plan.Sort step ->
          new Plan.Sort(change.apply(step.input()), step.keys(), step.offset(), step.limit());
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

  public static Plan pick(Plan input, List<Integer> positions) {
    return project(input, positions.stream().map(columns(input)::get).toList());
  }

  /// Rows of expressions over no input.
  public static Plan values(List<List<Expr>> rows) {
    return unionAll(rows.stream().map(row -> project(ONE_ROW, row)).toList());
  }

  public static Plan unionAll(List<Plan> inputs) {
    List<Plan> merged = new ArrayList<>();
    List<List<Expr.Literal>> pending = new ArrayList<>();
    List<SqlType> types = inputs.getFirst().types();
    for (Plan input : inputs.stream().flatMap(Plans::branches).toList()) {
      if (input instanceof Plan.Rows rows) {
        pending.addAll(rows.rows());
        continue;
      }
      if (!pending.isEmpty()) {
        merged.add(new Plan.Rows(List.copyOf(pending), types));
        pending.clear();
      }
      merged.add(input);
    }
    if (!pending.isEmpty() || merged.isEmpty()) {
      merged.add(new Plan.Rows(List.copyOf(pending), types));
    }
    return merged.size() == 1 ? merged.getFirst() : new Plan.UnionAll(List.copyOf(merged));
  }

  private static Stream<Plan> branches(Plan plan) {
    return plan instanceof Plan.UnionAll union ? union.inputs().stream() : Stream.of(plan);
  }

  /// Groups by `sets` of the first `keys` columns. Several sets add the column of their number.
  public static Plan group(
      Plan input, int keys, List<List<Integer>> sets, List<AggregateCall> calls) {
    Plan.Aggregate all = new Plan.Aggregate(input, range(0, keys), List.copyOf(calls));
    return sets.size() == 1 ? all : new Plan.GroupingSets(all, sets);
  }

  public static Plan distinct(Plan input) {
    return new Plan.Aggregate(input, range(0, input.types().size()), List.of());
  }

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    return Stream.<T>concat(first.stream(), second.stream()).toList();
  }
}
