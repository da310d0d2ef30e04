package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateFunction;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.sql.operator.Aggregator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// Plans GROUP BY.
final class Aggregates {
  private final List<Expr> inputs = new ArrayList<>();

  private Aggregates() {}

  static Plan plan(Aggregate aggregate, Plan input) {
    return input instanceof Plan.Project(Plan below, List<Expr> values)
        ? new Aggregates().plan(aggregate, below, values)
        : new Aggregates().plan(aggregate, input, Plans.columns(input));
  }

  private Plan plan(Aggregate aggregate, Plan source, List<Expr> values) {
    List<Integer> keys = aggregate.getGroupSet().asList();
    keys.forEach(key -> inputs.add(values.get(key)));
    List<ImmutableBitSet> sets = aggregate.getGroupSets();
    List<List<Integer>> keySets =
        sets.stream().map(set -> set.asList().stream().map(keys::indexOf).toList()).toList();
    List<AggregateCall> calls = new ArrayList<>();
    List<DistinctRows> rowCounts = new ArrayList<>();
    for (var call : aggregate.getAggCallList()) {
      if (call.getAggregation() instanceof Aggregator ours) {
        Expr filter = call.hasFilter() ? values.get(call.filterArg) : null;
        List<Expr> arguments = call.getArgList().stream().map(values::get).toList();
        if (arguments.size() == 1) {
          calls.add(call(ours.function(), arguments.getFirst(), call.isDistinct(), filter));
        } else {
          List<Expr> fields = arguments.stream().map(field -> guarded(field, filter)).toList();
          rowCounts.add(
              new DistinctRows(
                  source, keys.stream().map(values::get).toList(), keySets, fields, filter));
        }
      } else if (call.getAggregation().kind == SqlKind.COUNT) {
        // Calcite's stand-in where no aggregate is used.
        calls.add(new AggregateCall(AggregateFunction.COUNT, null, false, null));
      }
    }
    Plan result = Plans.group(Plans.project(source, inputs), keys.size(), keySets, calls);
    int width = result.types().size();
    for (DistinctRows rows : rowCounts) {
      result = rows.beside(result, width - 1);
    }

    List<Expr> columns = Plans.columns(result);
    List<Expr> outputs = new ArrayList<>(columns.subList(0, keys.size()));
    int nextCall = keys.size();
    int nextRowCount = width;
    for (var call : aggregate.getAggCallList()) {
      outputs.add(
          call.getAggregation().kind == SqlKind.GROUPING
              ? grouping(call.getArgList(), sets, columns.get(width - 1))
              : columns.get(call.getArgList().size() > 1 ? nextRowCount++ : nextCall++));
    }
    return Plans.project(result, outputs);
  }

  private AggregateCall call(
      AggregateFunction function, Expr argument, boolean distinct, @Nullable Expr filter) {
    // As a filter, the condition leaves the column bare, which keeps an entity's ids in use.
    if (filter == null
        && function != AggregateFunction.ONLY_VALUE
        && argument instanceof Expr.Case(List<Expr> conditions, List<Expr> results, Expr otherwise)
        && conditions.size() == 1
        && Plans.isPlain(results.getFirst())
        && otherwise instanceof Expr.Literal literal
        && literal.value() == null) {
      return call(function, results.getFirst(), distinct, conditions.getFirst());
    }
    Expr.Column kept = filter == null ? null : column(filter);
    if (function == AggregateFunction.COUNT
        && !distinct
        && argument instanceof Expr.Literal literal
        && literal.value() != null) {
      return new AggregateCall(function, null, false, kept);
    }
    boolean repeatsMatter = function != AggregateFunction.MIN && function != AggregateFunction.MAX;
    return new AggregateCall(
        function, column(guarded(argument, filter)), distinct && repeatsMatter, kept);
  }

  /// The rows that a FILTER drops must raise no error.
  private static Expr guarded(Expr argument, @Nullable Expr filter) {
    return filter == null || Plans.isPlain(argument)
        ? argument
        : new Expr.Case(
            List.of(filter), List.of(argument), new Expr.Literal(null, argument.type()));
  }

  private Expr.Column column(Expr value) {
    return new Expr.Column(Plans.place(inputs, value), value.type());
  }

  /// A bit for each of `keys`, the last one lowest, that is set if the row's set lacks the key.
  private static Expr grouping(List<Integer> keys, List<ImmutableBitSet> sets, Expr setNumber) {
    List<Expr> conditions = new ArrayList<>();
    List<Expr> masks = new ArrayList<>();
    for (ImmutableBitSet set : sets) {
      long mask = 0;
      for (int key : keys) {
        mask = mask << 1 | (set.get(key) ? 0 : 1);
      }
      Expr number = new Expr.Literal((long) masks.size(), SqlType.INTEGER);
      conditions.add(new Expr.Compare(Comparison.EQUAL, setNumber, number));
      masks.add(new Expr.Literal(mask, SqlType.BIGINT));
    }
    int last = sets.size() - 1;
    return last == 0
        ? masks.getFirst()
        : new Expr.Case(conditions.subList(0, last), masks.subList(0, last), masks.getLast());
  }
}
