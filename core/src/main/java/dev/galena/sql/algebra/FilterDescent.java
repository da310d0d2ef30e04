package dev.galena.sql.algebra;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.util.ImmutableBitSet;

/// Moves conditions below the steps that Calcite's rules leave them above: those on the partition
/// keys of window functions, those on the left side of an ASOF join, and any above a plain sort.
final class FilterDescent extends RelOptRule {
  @SuppressWarnings("deprecation") // The other way to declare a rule needs generated code.
  FilterDescent() {
    super(operand(Filter.class, operand(RelNode.class, any())));
  }

  @Override
  public void onMatch(RelOptRuleCall match) {
    Filter filter = match.rel(0);
    RelNode step = match.rel(1);
    ImmutableBitSet passable = passable(step);
    if (passable.isEmpty()) {
      return;
    }
    List<RexNode> above = new ArrayList<>();
    List<RexNode> below = new ArrayList<>();
    for (RexNode condition : RelOptUtil.conjunctions(filter.getCondition())) {
      (passable.contains(RelOptUtil.InputFinder.bits(condition)) ? below : above).add(condition);
    }
    if (!below.isEmpty()) {
      Rels rels = new Rels(step.getCluster().getRexBuilder());
      List<RelNode> inputs = new ArrayList<>(step.getInputs());
      inputs.set(
          0,
          rels.filter(
              inputs.getFirst(),
              step instanceof Project project
                  ? Rels.substitute(below, project.getProjects())
                  : below));
      match.transformTo(rels.filter(step.copy(step.getTraitSet(), inputs), above));
    }
  }

  /// The columns of `step` on which its first input may be filtered instead.
  private static ImmutableBitSet passable(RelNode step) {
    return switch (step) {
      case AsofJoin join -> ImmutableBitSet.range(Rels.width(join.getLeft()));
      case Sort sort when Translator.keepsAll(sort) -> ImmutableBitSet.range(Rels.width(sort));
      case Project project when project.containsOver() -> partitionKeys(project.getProjects());
      default -> ImmutableBitSet.of();
    };
  }

  private static ImmutableBitSet partitionKeys(List<RexNode> values) {
    List<RexOver> calls = Over.callsIn(values);
    ImmutableBitSet.Builder keys = ImmutableBitSet.builder();
    for (int column = 0; column < values.size(); column++) {
      RexNode value = values.get(column);
      if (calls.stream()
          .allMatch(call -> Over.shape(call).partitionKeys(call.getOperands()).contains(value))) {
        keys.set(column);
      }
    }
    return keys.build();
  }
}
