package dev.galena.sql.algebra;

import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.ImmutableBitSet;

/// Finds each [Subquery], from the outside in, and has [SubqueryJoins] replace it.
record Unnester(Rels rels, Operators operators, Budget budget, Sharing sharing) {
  RelNode unnest(RelNode rel) {
    budget.spendStep();
    LateralJoin lateral = LateralJoin.of(this, rel);
    if (lateral != null) {
      return unnest(lateral.rewrite());
    }
    List<RelNode> inputs = rel.getInputs().stream().map(this::unnest).toList();
    if (Rels.expressions(rel).stream().noneMatch(Subquery::occursIn)) {
      return inputs.equals(rel.getInputs()) ? rel : rel.copy(rel.getTraitSet(), inputs);
    }
    return switch (rel) {
      case Filter filter ->
          filter(inputs.getFirst(), RelOptUtil.conjunctions(filter.getCondition()));
      case Join join -> join(join, inputs.getFirst(), inputs.getLast());
      case Project project when project.containsOver() && Over.feedsSubquery(project) ->
          unnest(Over.separated(inputs.getFirst(), project.getProjects()));
      default -> {
        SubqueryJoins joins = new SubqueryJoins(this, inputs.getFirst());
        List<RexNode> values = ((Project) rel).getProjects().stream().map(joins::value).toList();
        yield Rels.project(joins.result(), values);
      }
    };
  }

  private RelNode filter(RelNode input, List<RexNode> conditions) {
    SubqueryJoins joins = new SubqueryJoins(this, rels.filter(input, plain(conditions)));
    conditions.stream().filter(Subquery::occursIn).forEach(joins::keepIf);
    return Rels.width(joins.result()) == Rels.width(input)
        ? joins.result()
        : Rels.project(joins.result(), Rels.columns(input, 0));
  }

  private static List<RexNode> plain(List<RexNode> conditions) {
    return conditions.stream().filter(condition -> !Subquery.occursIn(condition)).toList();
  }

  private RelNode join(Join join, RelNode left, RelNode right) {
    List<RexNode> conditions = RelOptUtil.conjunctions(join.getCondition());
    if (join.getJoinType() == JoinRelType.INNER) {
      return filter(
          rels.join(JoinRelType.INNER, left, right, plain(conditions)),
          conditions.stream().filter(Subquery::occursIn).toList());
    }
    // Each subquery becomes a column of the side whose values it uses.
    int split = Rels.width(left);
    int width = split + Rels.width(right);
    List<RexNode> subqueries = new ArrayList<>();
    RexNode condition =
        join.getCondition()
            .accept(
                new RexShuttle() {
                  @Override
                  public RexNode visitCall(RexCall call) {
                    if (!(call.getOperator() instanceof Subquery)) {
                      return super.visitCall(call);
                    }
                    subqueries.add(call);
                    return rels.rex().makeInputRef(call.getType(), width + subqueries.size() - 1);
                  }
                });
    List<RexNode> ofLeft = new ArrayList<>(Rels.columns(left, 0));
    List<RexNode> ofRight = new ArrayList<>(Rels.columns(right, split));
    for (RexNode subquery : subqueries) {
      ImmutableBitSet used = RelOptUtil.InputFinder.bits(subquery);
      if (used.length() > split && used.nextSetBit(0) < split) {
        throw Positions.unsupported(
            SqlParserPos.ZERO, "A subquery that uses both sides of an outer join's ON");
      }
      (used.length() > split ? ofRight : ofLeft).add(subquery);
    }
    RelNode wideLeft = unnest(Rels.project(left, ofLeft));
    RelNode wideRight = unnest(Rels.project(right, RexUtil.shift(ofRight, -split)));
    List<RexNode> before = Plans.concat(ofLeft, ofRight);
    List<RexNode> after =
        Plans.concat(Rels.columns(wideLeft, 0), Rels.columns(wideRight, ofLeft.size()));
    List<RexNode> moved =
        Plans.concat(Plans.concat(Rels.columns(left, 0), Rels.columns(right, split)), subqueries)
            .stream()
            .map(value -> after.get(before.indexOf(value)))
            .toList();
    RelNode joined =
        rels.join(
            join.getJoinType(), wideLeft, wideRight, List.of(Rels.substitute(condition, moved)));
    return Rels.project(joined, Rels.substitute(moved.subList(0, width), Rels.columns(joined, 0)));
  }
}
