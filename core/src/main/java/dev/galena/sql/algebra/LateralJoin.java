package dev.galena.sql.algebra;

import dev.galena.plan.Plans;
import dev.galena.sql.operator.SubqueryOperator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.validate.ListScope;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// A join whose right side uses columns of the left. Until it is unnested, that side is an empty
/// stand-in, and the query is a [Subquery] in the condition. The call's first operand is a column
/// of the stand-in and its arguments are of the left side, so no rule moves it to either.
record LateralJoin(Unnester unnester, Join join, RexCall link) {
  /// The condition that ties `query` to the left side, which has `leftWidth` columns.
  static RexNode link(Rels rels, RelNode query, int leftWidth, List<RexNode> arguments) {
    List<RexNode> operands = Plans.concat(Rels.columns(query, leftWidth).subList(0, 1), arguments);
    return rels.test(
        new Subquery(SubqueryOperator.lateral(), query), operands.toArray(RexNode[]::new));
  }

  /// The position of a qualified column among those of the left side's `items`, or else -1.
  static int position(SqlIdentifier column, ListScope items) {
    int offset = 0;
    SqlValidatorNamespace table = items.fullyQualify(column).namespace;
    for (SqlValidatorNamespace item : items.getChildren()) {
      RelDataType row = item.getRowType();
      if (item.equals(table)) {
        return offset + row.getFieldNames().indexOf(column.names.getLast());
      }
      offset += row.getFieldCount();
    }
    return -1;
  }

  /// Returns null for any other relation.
  static @Nullable LateralJoin of(Unnester unnester, RelNode rel) {
    if (rel instanceof Join join) {
      for (RexNode condition : RelOptUtil.conjunctions(join.getCondition())) {
        if (condition instanceof RexCall call
            && call.getOperator() instanceof Subquery subquery
            && subquery.syntax().form() == SubqueryOperator.Form.LATERAL) {
          return new LateralJoin(unnester, join, call);
        }
      }
    }
    return null;
  }

  /// The same rows without the link. Other subqueries are left.
  RelNode rewrite() {
    Rels rels = unnester.rels();
    RelNode query = inPlaceOfStandIn(join.getRight());
    List<RexNode> arguments = link.getOperands().subList(1, link.operandCount());
    List<RexNode> conditions = new ArrayList<>(RelOptUtil.conjunctions(join.getCondition()));
    conditions.remove(link);
    if (join.getJoinType() == JoinRelType.INNER && isRowByRow(query)) {
      return rels.filter(rowByRow(query, arguments), conditions);
    }
    RelNode padded =
        conditions.isEmpty() ? padded(query, ImmutableBitSet.range(Rels.width(query))) : null;
    if (padded != null) {
      return rowByRow(padded, arguments);
    }
    RelNode left = unnester.sharing().repeatable(join.getLeft());
    RelNode domain =
        Rels.aggregate(
            Rels.project(left, arguments), ImmutableBitSet.range(arguments.size()), List.of());
    Decorrelator decorrelator = new Decorrelator(rels, unnester.operators(), domain);
    conditions.addAll(decorrelator.same(arguments, Rels.columns(domain, Rels.width(join))));
    RelNode joined =
        rels.join(join.getJoinType(), left, decorrelator.overDomain(query), conditions);
    return Rels.project(joined, Rels.columns(joined, 0).subList(0, Rels.width(join)));
  }

  private RelNode inPlaceOfStandIn(RelNode right) {
    return right instanceof Values
        ? ((Subquery) link.getOperator()).query()
        : right.copy(right.getTraitSet(), List.of(inPlaceOfStandIn(right.getInput(0))));
  }

  /// Whether `rel` can run over the left rows themselves, repeats and all.
  private static boolean isRowByRow(RelNode rel) {
    return !Subquery.hasParameters(rel)
        || ((rel instanceof Project || rel instanceof Filter || rel instanceof Expansion)
            && !RexOver.containsOver(Rels.expressions(rel), null)
            && isRowByRow(rel.getInput(0)));
  }

  private RelNode rowByRow(RelNode query, List<RexNode> arguments) {
    RelNode left = join.getLeft();
    RelNode domain = Rels.project(left, Plans.concat(arguments, Rels.columns(left, 0)));
    RelNode rows =
        new Decorrelator(unnester.rels(), unnester.operators(), domain).overDomain(query);
    List<RexNode> columns = Rels.columns(rows, 0);
    int own = Rels.width(query);
    return Rels.project(
        rows,
        Plans.concat(
            columns.subList(own + arguments.size(), columns.size()), columns.subList(0, own)));
  }

  /// If the `used` columns of `rel` are those of bare table functions, the same with a row of NULLs
  /// in the place of no rows. Otherwise null.
  private static @Nullable RelNode padded(RelNode rel, ImmutableBitSet used) {
    if (rel instanceof Expansion expansion) {
      RelNode input = expansion.getInput();
      return used.nextSetBit(0) >= Rels.width(input) && isOneRow(input)
          ? new Expansion(input, expansion.calls(), true)
          : null;
    }
    if (!(rel instanceof Project project)) {
      return null;
    }
    List<RexNode> values = used.asList().stream().map(project.getProjects()::get).toList();
    RelNode input =
        values.stream().allMatch(RexInputRef.class::isInstance)
            ? padded(project.getInput(), RelOptUtil.InputFinder.bits(values, null))
            : null;
    return input == null ? null : project.copy(project.getTraitSet(), List.of(input));
  }

  private static boolean isOneRow(RelNode rel) {
    return rel instanceof Project project
        ? isOneRow(project.getInput())
        : rel instanceof Values values && values.getTuples().size() == 1;
  }
}
