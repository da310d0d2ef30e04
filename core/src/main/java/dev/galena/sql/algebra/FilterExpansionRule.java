package dev.galena.sql.algebra;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.plan.RelRule;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.rules.FilterMergeRule;
import org.apache.calcite.rex.RexNode;

/// Moves the conditions that use no column of a table function below it.
final class FilterExpansionRule extends RelRule<RelRule.Config> {
  FilterExpansionRule() {
    // Configurations are generated classes, so this borrows one.
    super(
        FilterMergeRule.Config.DEFAULT
            .withDescription("FilterExpansionRule")
            .withOperandSupplier(filter ->
                filter
                    .operand(Filter.class)
                    .oneInput(input -> input.operand(Expansion.class).anyInputs())));
  }

  @Override
  public void onMatch(RelOptRuleCall call) {
    Filter filter = call.rel(0);
    Expansion expansion = call.rel(1);
    int inputs = Rels.width(expansion.getInput());
    List<RexNode> below = new ArrayList<>();
    List<RexNode> above = new ArrayList<>();
    for (RexNode condition : RelOptUtil.conjunctions(filter.getCondition())) {
      (RelOptUtil.InputFinder.bits(condition).length() <= inputs ? below : above).add(condition);
    }
    if (!below.isEmpty()) {
      Rels rels = new Rels(filter.getCluster().getRexBuilder());
      call.transformTo(
          rels.filter(expansion.over(rels.filter(expansion.getInput(), below), at -> at), above));
    }
  }
}
