package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunction;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.plan.SortKey;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.Aggregator.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// Plans GROUP BY.
final class Aggregates {
  private final List<Expr> inputs;

  /// @param inputs gets the expressions that are computed before the aggregates
  Aggregates(List<Expr> inputs) {
    this.inputs = inputs;
  }

  static Plan plan(Aggregate aggregate, Plan input) {
    return input instanceof Plan.Project(Plan below, List<Expr> values)
        ? new Aggregates(new ArrayList<>()).plan(aggregate, below, values)
        : new Aggregates(new ArrayList<>()).plan(aggregate, input, Plans.columns(input));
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
        if (!countsDistinctRows(call)) {
          Use use =
              ours.use(arguments, Rels.operandTypes(call, aggregate.getInput()), call.isDistinct());
          calls.add(call(ordered(use, source), filter));
        } else {
          List<Expr> fields = arguments.stream().map(field -> guarded(field, filter)).toList();
          rowCounts.add(
              new DistinctRows(
                  source, keys.stream().map(values::get).toList(), keySets, fields, filter));
        }
      } else if (call.getAggregation().kind == SqlKind.COUNT) {
        // Calcite's stand-in where no aggregate is used.
        calls.add(AggregateCall.countRows(null));
      }
    }
    Plan result = Plans.group(Plans.project(unsorted(source), inputs), keys.size(), keySets, calls);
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
              : columns.get(countsDistinctRows(call) ? nextRowCount++ : nextCall++));
    }
    return Plans.project(result, outputs);
  }

  /// The same rows without the work of a subquery's ORDER BY, for a step that ignores their order.
  static Plan unsorted(Plan plan) {
    return switch (plan) {
      case Plan.Sort sort when sort.offset() == 0 && sort.limit() == Plan.Sort.NO_LIMIT ->
          unsorted(sort.input());
      case Plan.Project project ->
          new Plan.Project(unsorted(project.input()), project.expressions());
      default -> plan;
    };
  }

  static boolean countsDistinctRows(org.apache.calcite.rel.core.AggregateCall call) {
    return call.getAggregation().getName().equals("count") && call.getArgList().size() > 1;
  }

  /// Rows arrive in any order. So a call that needs one and names none takes that of a sorted
  /// subquery, or else that of a table function and then that of its first argument.
  private static Use ordered(Use use, Plan source) {
    AggregateFunction function = use.function();
    if (!function.has(Trait.NEEDS_SORTED_ROWS) || !function.order().isEmpty()) {
      return use;
    }
    Use ordered = use;
    if (source instanceof Plan.Sort sort && !function.dropsRepeats()) {
      for (SortKey key : sort.keys()) {
        Expr column = Plans.columns(sort).get(key.column());
        ordered = ordered.orderedBy(column, key.descending(), key.nullsFirst());
      }
    }
    if (!ordered.equals(use)) {
      return ordered;
    }
    Plan unfiltered = source instanceof Plan.Filter filter ? filter.input() : source;
    if (unfiltered instanceof Plan.Expand expand && !function.dropsRepeats()) {
      Expr ordinality = Plans.columns(expand).get(expand.input().types().size());
      ordered = ordered.orderedBy(ordinality, false, false);
    }
    return ordered.orderedBy(use.inputs().getFirst(), false, false);
  }

  /// A call over a window, which adds the rows of a frame in their order.
  AggregateCall windowed(Use use, Plan source, @Nullable Expr filter) {
    return call(use.function().dropsRepeats() ? ordered(use, source) : use, filter);
  }

  private AggregateCall call(Use use, @Nullable Expr filter) {
    AggregateFunction function = use.function();
    List<Expr> values = use.inputs();
    boolean skipsNulls = !function.has(Trait.KEEPS_NULLS);
    // As a filter, the condition leaves the column bare, which keeps an entity's ids in use.
    if (filter == null
        && skipsNulls
        && values.size() == 1
        && values.getFirst()
            instanceof Expr.Case(List<Expr> conditions, List<Expr> results, Expr otherwise)
        && conditions.size() == 1
        && Plans.isPlain(results.getFirst())
        && otherwise instanceof Expr.Literal literal
        && literal.value() == null) {
      return call(new Use(function, results), conditions.getFirst());
    }
    Expr.Column kept = filter == null ? null : column(filter);
    if (function.name().equals("count")
        && !function.dropsRepeats()
        && values.getFirst() instanceof Expr.Literal literal
        && literal.value() != null) {
      return AggregateCall.countRows(kept);
    }
    // The engine finds the distinct values of one column far faster than an accumulator does.
    boolean distinct =
        function.dropsRepeats() && skipsNulls && readsOneColumn(function, values.size());
    List<Expr.Column> columns =
        values.stream()
            .limit(distinct ? 1 : values.size())
            .map(value -> column(guarded(value, filter)))
            .toList();
    return new AggregateCall(
        distinct ? function.droppingRepeats(false) : function, columns, distinct, kept);
  }

  /// Rows that are held for sorting need no constant argument.
  private static boolean readsOneColumn(AggregateFunction function, int inputs) {
    return inputs == 1
        || (function.has(Trait.NEEDS_SORTED_ROWS)
            && inputs == function.arity()
            && function.order().stream().allMatch(key -> key.input() == 0)
            && function.constants().stream().skip(1).allMatch(Objects::nonNull));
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
