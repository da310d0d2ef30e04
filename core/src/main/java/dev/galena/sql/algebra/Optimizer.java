package dev.galena.sql.algebra;

import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operators;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.Contexts;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelRule;
import org.apache.calcite.plan.hep.HepMatchOrder;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.rules.FilterAggregateTransposeRule;
import org.apache.calcite.rel.rules.FilterJoinRule;
import org.apache.calcite.rel.rules.FilterMergeRule;
import org.apache.calcite.rel.rules.FilterProjectTransposeRule;
import org.apache.calcite.rel.rules.FilterSetOpTransposeRule;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.tools.RelBuilderFactory;

/// Turns subqueries into joins, moves filters to the tables, and drops unused columns. It uses no
/// statistics, so a plan holds for as long as its tables keep their columns.
final class Optimizer {
  /// Builders that neither simplify expressions nor ask for metadata.
  static final RelBuilderFactory BUILDERS =
      RelBuilder.proto(
          Contexts.of(
              RelBuilder.Config.DEFAULT
                  .withSimplify(false)
                  .withSimplifyValues(false)
                  .withAggregateUnique(true)));

  /// The rules come from their own classes, as `CoreRules` would load every rule that there is.
  private static final HepProgram PUSH_FILTERS =
      HepProgram.builder()
          .addMatchOrder(HepMatchOrder.DEPTH_FIRST)
          .addRuleCollection(
              Plans.<RelOptRule>concat(
                  List.of(new FilterExpansionRule(), new FilterDescent()),
                  List.<RelRule.Config>of(
                          FilterMergeRule.Config.DEFAULT,
                          FilterProjectTransposeRule.Config.DEFAULT,
                          FilterSetOpTransposeRule.Config.DEFAULT,
                          FilterJoinRule.FilterIntoJoinRule.FilterIntoJoinRuleConfig.DEFAULT,
                          FilterJoinRule.JoinConditionPushRule.JoinConditionPushRuleConfig.DEFAULT,
                          FilterAggregateTransposeRule.Config.DEFAULT.withOperandSupplier(filter ->
                              filter
                                  .operand(Filter.class)
                                  .oneInput(input ->
                                      input
                                          .operand(Aggregate.class)
                                          .predicate(Optimizer::isPlainGrouping)
                                          .anyInputs())))
                      .stream()
                      .map(rule -> rule.withRelBuilderFactory(BUILDERS).toRule())
                      .toList()))
          .build();

  private Optimizer() {}

  /// Whether every row of the result stems from rows of the input with the same keys.
  static boolean isPlainGrouping(Aggregate aggregate) {
    return Aggregate.isSimple(aggregate) && aggregate.getGroupCount() > 0;
  }

  static RelNode optimize(RelNode query, Operators operators, Budget budget) {
    Rels rels = new Rels(query.getCluster().getRexBuilder());
    RelNode joined =
        rewrite(
            pushFilters(rels.hideConnectives(query)),
            new Unnester(rels, operators, budget, new Sharing(operators, budget))::unnest);
    // The second round takes what the first pushed into a join across that join too.
    joined = rewrite(rewrite(joined, new KeyConditions(rels)::copy), new KeyConditions(rels)::copy);
    return new Trimmer(BUILDERS.create(query.getCluster(), null)).trim(joined);
  }

  private static RelNode rewrite(RelNode rel, UnaryOperator<RelNode> step) {
    RelNode rewritten = step.apply(rel);
    return rewritten.equals(rel) ? rel : pushFilters(rewritten);
  }

  private static RelNode pushFilters(RelNode rel) {
    if (!hasCondition(rel)) {
      return rel;
    }
    HepPlanner planner = new HepPlanner(PUSH_FILTERS);
    planner.setRoot(rel);
    return planner.findBestExp();
  }

  private static boolean hasCondition(RelNode rel) {
    return rel instanceof Filter
        || rel instanceof Join
        || rel.getInputs().stream().anyMatch(Optimizer::hasCondition);
  }
}
