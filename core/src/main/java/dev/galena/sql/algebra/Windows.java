package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.plan.SortKey;
import dev.galena.plan.WindowCall;
import dev.galena.plan.WindowFunction;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.WindowShape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexUtil;

/// Plans a projection that has window functions. Those that can share a sort share a step.
final class Windows {
  private static final Set<WindowFunction> RANKINGS =
      Set.of(WindowFunction.ROW_NUMBER, WindowFunction.RANK, WindowFunction.DENSE_RANK);

  private final Translator translator;
  private final Plan input;
  private final List<Expr> columns;

  /// What is computed before the first sort.
  private final List<Expr> carried = new ArrayList<>();

  private record Sorting(List<Integer> partition, List<SortKey> order) {
    boolean serves(Sorting other) {
      return partition.equals(other.partition)
          && order.stream().limit(other.order.size()).toList().equals(other.order);
    }
  }

  private record Planned(RexOver written, Sorting sorting, WindowCall call) {}

  /// @param columns what each of the input's columns has become
  Windows(Translator translator, Plan input, List<Expr> columns) {
    this.input = input;
    this.translator = translator;
    this.columns = columns;
  }

  Plan plan(List<RexNode> expressions) {
    List<RexOver> written = Over.callsIn(expressions);
    List<RexNode> above = Over.overResults(expressions, columns.size());
    List<Expr> results = new ArrayList<>(columns);
    for (int used : RelOptUtil.InputFinder.bits(above, null)) {
      if (used < columns.size()) {
        results.set(used, carry(columns.get(used)));
      }
    }
    List<Planned> waiting = new ArrayList<>(written.stream().map(this::plan).toList());
    results.addAll(waiting.stream().map(_ -> new Expr.Literal(null, SqlType.BIGINT)).toList());
    // A sort by slice needs the entity's ids, which any other sort before it would lose.
    waiting.sort(
        Comparator.<Planned>comparingInt(each -> -each.sorting.partition.size())
            .thenComparingInt(each -> -each.sorting.order.size()));
    Plan plan = Plans.project(input, carried);
    while (!waiting.isEmpty()) {
      translator.budget().spendStep();
      Sorting sorting = waiting.getFirst().sorting;
      List<WindowCall> calls = new ArrayList<>();
      int width = plan.types().size();
      for (Planned each : waiting) {
        if (sorting.serves(each.sorting)) {
          Expr result = new Expr.Column(width + calls.size(), each.call.type());
          results.set(columns.size() + written.indexOf(each.written), result);
          calls.add(each.call);
        }
      }
      waiting.removeIf(each -> sorting.serves(each.sorting));
      plan = new Plan.Window(plan, sorting.partition, sorting.order, calls, Plan.Sort.NO_LIMIT);
    }
    return Plans.project(plan, translator.exprs(above, results));
  }

  private Planned plan(RexOver written) {
    WindowShape shape = Over.shape(written);
    List<Operand> plain =
        written.getOperands().stream().map(each -> translator.operand(each, columns)).toList();
    List<Integer> partition =
        shape.partitionKeys(plain).stream()
            .map(key -> Plans.place(carried, key.expr()))
            .distinct()
            .sorted()
            .toList();
    List<SortKey> order = new ArrayList<>();
    for (SortKey key : shape.order()) {
      int column = Plans.place(carried, shape.sortKeys(plain).get(key.column()).expr());
      order.add(new SortKey(column, key.descending(), key.nullsFirst()));
    }
    Aggregator aggregator = shape.aggregator();
    List<Operand> operands = new ArrayList<>(plain);
    (aggregator == null ? operands : shape.sortKeys(operands))
        .replaceAll(each -> new Operand(carry(each.expr()), each.untyped(), null));
    WindowCall call =
        aggregator == null
            ? shape.positional(operands, translator.coercion())
            : new WindowCall.Aggregated(
                aggregate(aggregator, written, plain),
                shape.frame(operands, translator.coercion()));
    return new Planned(written, new Sorting(partition, order), call);
  }

  private AggregateCall aggregate(Aggregator aggregator, RexOver written, List<Operand> operands) {
    WindowShape shape = Over.shape(written);
    Aggregator.Use use =
        aggregator.use(
            shape.arguments(operands).stream().map(Operand::expr).toList(),
            RexUtil.types(written.getOperands()),
            shape.distinct());
    Operand filter = shape.filter(operands);
    return new Aggregates(carried).windowed(use, input, filter == null ? null : filter.expr());
  }

  /// The column that brings `value` through the sorts, unless it is a constant.
  private Expr carry(Expr value) {
    return Exprs.columns(value).isEmpty()
        ? value
        : new Expr.Column(Plans.place(carried, value), value.type());
  }

  /// Tells the window in `plan`, if there is one, how many rows of a partition `condition` keeps.
  static Plan limited(Plan plan, Expr condition) {
    if (plan instanceof Plan.Project(Plan.Window window, List<Expr> values)) {
      return new Plan.Project(limited(window, values, condition), values);
    }
    return plan instanceof Plan.Window window
        ? limited(window, Plans.columns(window), condition)
        : plan;
  }

  private static Plan limited(Plan.Window window, List<Expr> values, Expr condition) {
    // These need no row that comes after their own.
    boolean ranksOnly =
        window.calls().stream()
            .allMatch(call ->
                call instanceof WindowCall.Positional own && RANKINGS.contains(own.function()));
    long limit = window.rankLimit();
    for (Expr conjunct : Exprs.conjuncts(substituted(condition, values))) {
      if (ranksOnly && conjunct instanceof Expr.Compare compare) {
        Comparison comparison = compare.comparison();
        limit = Math.min(limit, limit(window, compare.left(), comparison, compare.right()));
        limit =
            Math.min(limit, limit(window, compare.right(), comparison.mirrored(), compare.left()));
      }
    }
    return new Plan.Window(
        window.input(), window.partition(), window.order(), window.calls(), Math.max(limit, 1));
  }

  private static long limit(Plan.Window window, Expr value, Comparison comparison, Expr bound) {
    int width = window.input().types().size();
    if (value instanceof Expr.Column(int column, _)
        && column >= width
        && bound instanceof Expr.Literal(Long most, _)
        && window.calls().get(column - width) instanceof WindowCall.Positional call
        && (call.function() == WindowFunction.ROW_NUMBER
            || (call.function() == WindowFunction.RANK && call.frame().orderKeys() > 0))) {
      return switch (comparison) {
        case EQUAL, LESS_OR_EQUAL -> most;
        case LESS -> Math.max(most, 1) - 1;
        case NOT_EQUAL, GREATER, GREATER_OR_EQUAL -> Plan.Sort.NO_LIMIT;
      };
    }
    return Plan.Sort.NO_LIMIT;
  }

  private static Expr substituted(Expr expr, List<Expr> values) {
    return expr instanceof Expr.Column column
        ? values.get(column.index())
        : Exprs.mapOperands(expr, operand -> substituted(operand, values));
  }
}
