package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.plan.Comparison;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.SubqueryOperator.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.util.ImmutableBitSet;

/// Computes the subqueries of expressions over one input, by joining each to it. The input's
/// columns keep their positions.
final class SubqueryJoins {
  private final Unnester unnester;
  private final Rels rels;
  private final Operators operators;

  /// The input, less the rows that a subquery has dropped while no column was added.
  private RelNode input;

  private RelNode result;

  SubqueryJoins(Unnester unnester, RelNode input) {
    this.unnester = unnester;
    this.rels = unnester.rels();
    this.operators = unnester.operators();
    this.input = input;
    this.result = input;
  }

  /// A subquery ready for a join.
  ///
  /// @param rows uses no outer value
  /// @param outputs the subquery's columns, over the columns of both sides
  /// @param links the conditions that select the rows for one outer row
  private record Opened(RelNode rows, List<RexNode> outputs, List<RexNode> links) {}

  RelNode result() {
    return result;
  }

  /// The same value, over the columns of [#result].
  RexNode value(RexNode expression) {
    return expression.accept(
        new RexShuttle() {
          @Override
          public RexNode visitCall(RexCall original) {
            RexCall call = (RexCall) super.visitCall(original);
            if (!(call.getOperator() instanceof Subquery subquery)) {
              return call;
            }
            return switch (subquery.syntax().form()) {
              case SCALAR, ARRAY -> scalar(subquery, call);
              case LATERAL -> throw new IllegalStateException("A lateral join has lost its link");
              case LOOKUP -> lookUp(subquery.query(), call.getOperands().getFirst());
              case EXISTS -> mark(subquery, call, false);
              case ANY ->
                  rels.test(
                      operators.searchedCase(),
                      mark(subquery, call, false),
                      rels.literal(true, SqlType.BOOLEAN),
                      unknown(subquery, call),
                      rels.literal(null, SqlType.BOOLEAN),
                      rels.literal(false, SqlType.BOOLEAN));
            };
          }
        });
  }

  /// Drops the rows for which `condition` is not true.
  void keepIf(RexNode condition) {
    boolean negated = condition instanceof RexCall not && not.getOperator().equals(Operators.NOT);
    RexNode tested = negated ? ((RexCall) condition).getOperands().getFirst() : condition;
    if (!(tested instanceof RexCall original
        && original.getOperator() instanceof Subquery subquery
        && (subquery.syntax().form() == Form.EXISTS || subquery.syntax().form() == Form.ANY))) {
      filter(value(condition));
      return;
    }
    RexCall call =
        original.clone(
            original.getType(), original.getOperands().stream().map(this::value).toList());
    match(negated ? JoinRelType.ANTI : JoinRelType.SEMI, subquery, call, false);
    if (!negated && Rels.width(result) == Rels.width(input)) {
      input = result;
    }
    if (negated && subquery.syntax().form() == Form.ANY) {
      filter(rels.test(Operators.NOT, unknown(subquery, call)));
    }
  }

  private void filter(RexNode condition) {
    result = rels.filter(result, List.of(condition));
  }

  private RexNode mark(Subquery subquery, RexCall call, boolean unknown) {
    match(JoinRelType.LEFT_MARK, subquery, call, unknown);
    return Rels.columns(result, 0).getLast();
  }

  /// Joins the rows for which the comparison, if there is one, is true, or else is `unknown`.
  private void match(JoinRelType type, Subquery subquery, RexCall call, boolean unknown) {
    List<RexNode> compared = subquery.compared(call);
    Operator comparison = subquery.syntax().comparison();
    if (call.operandCount() == 1 && comparison != null && !comparison.isEquality()) {
      matchExtremes(type, compared.getFirst(), comparison, subquery.query());
      return;
    }
    Opened opened = open(subquery.query(), compared.size(), subquery.arguments(call));
    List<RexNode> tests = new ArrayList<>();
    for (RexNode value : compared) {
      tests.add(
          rels.test(Objects.requireNonNull(comparison), value, opened.outputs.get(tests.size())));
    }
    List<RexNode> conditions =
        unknown ? List.of(rels.test(Operators.IS_NULL, rels.and(tests))) : tests;
    result =
        rels.join(
            type, result, unnester.unnest(opened.rows), Plans.concat(opened.links, conditions));
  }

  /// An inequality that holds for any row holds for the least or the greatest, so the join need not
  /// try every pair.
  private void matchExtremes(JoinRelType type, RexNode value, Operator comparison, RelNode query) {
    RexNode column = Rels.columns(query, 0).getFirst();
    if (CalciteTypes.toSqlType(value.getType()).equals(SqlType.TIMESTAMPTZ)) {
      // The only implicit cast that can change the order, where the clocks skip an hour.
      column = rels.call(SqlType.TIMESTAMPTZ, operators.cast(SqlType.TIMESTAMPTZ), column);
    }
    RelNode values = Rels.project(query, List.of(column));
    RelNode extremes =
        Rels.aggregate(
            values,
            ImmutableBitSet.of(),
            List.of(Rels.total("min", values, 0), Rels.total("max", values, 0)));
    RexNode[] tests =
        Rels.columns(extremes, Rels.width(result)).stream()
            .map(extreme -> rels.test(comparison, value, extreme))
            .toArray(RexNode[]::new);
    result =
        rels.join(type, result, unnester.unnest(extremes), List.of(rels.test(Operators.OR, tests)));
  }

  /// Whether the comparison is unknown for any row of the subquery.
  private RexNode unknown(Subquery subquery, RexCall call) {
    if (call.operandCount() > 1) {
      return mark(subquery, call, true);
    }
    // One value and no outer one: it is enough to count the subquery's rows and values.
    RelNode query = subquery.query();
    RelNode counted =
        Rels.project(
            query, List.of(rels.literal(true, SqlType.BOOLEAN), Rels.columns(query, 0).getFirst()));
    RelNode counts =
        Rels.aggregate(
            counted,
            ImmutableBitSet.of(),
            List.of(Rels.total("count", counted, 0), Rels.total("count", counted, 1)));
    List<RexNode> rowsAndValues = Rels.columns(counts, Rels.width(result));
    result = rels.join(JoinRelType.INNER, result, unnester.unnest(counts), List.of());
    Operator greater = operators.compare(Comparison.GREATER);
    return rels.test(
        Operators.OR,
        rels.test(greater, rowsAndValues.getFirst(), rowsAndValues.getLast()),
        rels.test(
            Operators.AND,
            rels.test(greater, rowsAndValues.getFirst(), rels.literal(0L, SqlType.BIGINT)),
            rels.test(Operators.IS_NULL, call.getOperands().getFirst())));
  }

  private RexNode scalar(Subquery subquery, RexCall call) {
    RelNode query = subquery.query();
    RelNode oneRow =
        hasOneRow(query)
            ? query
            : Rels.aggregate(
                query,
                ImmutableBitSet.of(),
                List.of(Rels.total(AggregateFunctions.ONLY_VALUE, query, 0)));
    Opened opened = separate(oneRow, Rels.columns(oneRow, 0), subquery.arguments(call));
    result = rels.join(JoinRelType.INNER, result, unnester.unnest(opened.rows), opened.links);
    RexNode value = opened.outputs.getFirst();
    return value.getType().equals(call.getType())
        ? value
        : rels.call(SqlType.VARCHAR, operators.cast(SqlType.VARCHAR), value);
  }

  private RexNode lookUp(RelNode pairs, RexNode key) {
    RexNode noKey = rels.test(Operators.IS_NULL, Rels.columns(pairs, 0).getFirst());
    RelNode keyed = rels.filter(pairs, List.of(rels.test(Operators.NOT, noKey)));
    RelNode unique =
        Rels.aggregate(
            keyed,
            ImmutableBitSet.of(0),
            List.of(Rels.total(AggregateFunctions.ONLY_VALUE, keyed, 1)));
    List<RexNode> found = Rels.columns(unique, Rels.width(result));
    RexNode matches = rels.test(operators.compare(Comparison.EQUAL), key, found.getFirst());
    result = rels.join(JoinRelType.LEFT, result, unnester.unnest(unique), List.of(matches));
    return found.getLast();
  }

  private static boolean hasOneRow(RelNode rel) {
    return switch (rel) {
      case Project project -> hasOneRow(project.getInput());
      case Aggregate aggregate -> aggregate.getGroupCount() == 0;
      case Values values -> values.getTuples().size() == 1;
      default -> false;
    };
  }

  /// Opens a subquery of which only the existence of certain rows matters. If only its WHERE and
  /// its first `width` columns use outer values, those parts become the join's condition.
  private Opened open(RelNode query, int width, List<RexNode> arguments) {
    RelNode rows = query;
    List<RexNode> outputs = Rels.columns(query, 0).subList(0, width);
    while (true) {
      if (rows instanceof Project project
          && Rels.substitute(outputs, project.getProjects()).stream()
              .noneMatch(value -> Subquery.occursIn(value) || RexOver.containsOver(value))) {
        outputs = Rels.substitute(outputs, project.getProjects());
      } else if (rows instanceof Aggregate aggregate
          && Optimizer.isPlainGrouping(aggregate)
          && RelOptUtil.InputFinder.bits(outputs, null).length() <= aggregate.getGroupCount()) {
        List<RexNode> below = Rels.columns(aggregate.getInput(), 0);
        outputs =
            Rels.substitute(
                outputs, aggregate.getGroupSet().asList().stream().map(below::get).toList());
      } else if (!(rows instanceof Sort sort
          && Translator.offset(sort) == 0
          && (sort.fetch == null || (width == 0 && Translator.limit(sort) > 0)))) {
        break;
      }
      rows = rows.getInput(0);
    }
    List<RexNode> links = new ArrayList<>();
    RelNode rest = rows;
    if (rows instanceof Filter filter) {
      List<RexNode> kept = new ArrayList<>();
      for (RexNode condition : RelOptUtil.conjunctions(filter.getCondition())) {
        (Subquery.hasParameters(condition) && !Subquery.occursIn(condition) ? links : kept)
            .add(condition);
      }
      rest = rels.filter(filter.getInput(), kept);
    }
    if (Subquery.hasParameters(rest)) {
      return separate(rows, outputs, arguments);
    }
    return new Opened(rest, beside(rest, outputs, arguments), beside(rest, links, arguments));
  }

  /// Opens any subquery, by running it once for all the distinct outer values.
  private Opened separate(RelNode query, List<RexNode> outputs, List<RexNode> arguments) {
    if (arguments.isEmpty()) {
      return new Opened(query, beside(query, outputs, arguments), List.of());
    }
    input = unnester.sharing().repeatable(input);
    result = unnester.sharing().repeatable(result);
    boolean ofInput = RelOptUtil.InputFinder.bits(arguments, null).length() <= Rels.width(input);
    RelNode domain =
        Rels.aggregate(
            Rels.project(ofInput ? input : result, arguments),
            ImmutableBitSet.range(arguments.size()),
            List.of());
    Decorrelator decorrelator = new Decorrelator(rels, operators, domain);
    RelNode rows = decorrelator.overDomain(query);
    List<RexNode> ownCopy = Rels.columns(domain, Rels.width(result) + Rels.width(query));
    return new Opened(
        rows, beside(query, outputs, arguments), decorrelator.same(arguments, ownCopy));
  }

  /// Rewrites expressions of the subquery for a join that has it on the right.
  private List<RexNode> beside(RelNode rows, List<RexNode> expressions, List<RexNode> arguments) {
    return Rels.substitute(expressions, Rels.columns(rows, Rels.width(result))).stream()
        .map(expression -> Subquery.bind(expression, arguments))
        .toList();
  }
}
