package dev.galena.sql.algebra;

import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;

/// Copies the comparisons of a join's key with constants to the key's other side, where they can
/// prune too. `a.id = b.id AND a.id = 7` then seeks one entity in both tables.
record KeyConditions(Rels rels) {
  /// They hold alike for equal values, are never true for NULL, and raise no error.
  private static final Set<String> COMPARISONS =
      Set.of("=", "<", "<=", ">", ">=", "between", "in 1");

  /// The copies lie just below their joins, to be pushed down.
  RelNode copy(RelNode rel) {
    List<RelNode> inputs = new ArrayList<>(rel.getInputs().stream().map(this::copy).toList());
    if (rel instanceof Join join && join.getJoinType() != JoinRelType.FULL) {
      RelOptUtil.conjunctions(join.getCondition())
          .forEach(condition -> copyAcross(condition, join.getJoinType(), inputs));
    }
    return inputs.equals(rel.getInputs()) ? rel : rel.copy(rel.getTraitSet(), inputs);
  }

  private void copyAcross(RexNode condition, JoinRelType type, List<RelNode> sides) {
    if (!(condition instanceof RexCall call
        && call.getOperator() instanceof Operator operator
        && operator.trait() == Operator.Trait.EQUALITY
        && call.getOperands().getFirst() instanceof RexInputRef first
        && call.getOperands().getLast() instanceof RexInputRef second
        && first.getType().equals(second.getType()))) {
      return;
    }
    int split = Rels.width(sides.getFirst());
    int left = Math.min(first.getIndex(), second.getIndex());
    int right = Math.max(first.getIndex(), second.getIndex()) - split;
    if (left >= split || right < 0) {
      return;
    }
    // A side whose rows matter even without a match must keep them all.
    if (type != JoinRelType.RIGHT) {
      sides.set(1, require(known(sides.getFirst(), left), sides.getLast(), right));
    }
    if (type == JoinRelType.INNER || type == JoinRelType.SEMI || type == JoinRelType.RIGHT) {
      sides.set(0, require(known(sides.getLast(), right), sides.getFirst(), left));
    }
  }

  private RelNode require(List<RexNode> conditions, RelNode rel, int column) {
    RexNode key = Rels.columns(rel, 0).get(column);
    List<RexNode> missing = new ArrayList<>(about(key, conditions));
    missing.removeAll(about(key, known(rel, column)));
    return rels.filter(rel, missing);
  }

  private static List<RexNode> about(RexNode key, List<RexNode> conditions) {
    return new RexShuttle() {
      @Override
      public RexNode visitInputRef(RexInputRef column) {
        return key;
      }
    }.apply(conditions);
  }

  /// Comparisons that every value of a column meets, NULL aside.
  private static List<RexNode> known(RelNode rel, int column) {
    return switch (rel) {
      case Filter filter ->
          Plans.concat(
              RelOptUtil.conjunctions(filter.getCondition()).stream()
                  .filter(condition -> compares(condition, column))
                  .toList(),
              known(filter.getInput(), column));
      case Project project when project.getProjects().get(column) instanceof RexInputRef source ->
          known(project.getInput(), source.getIndex());
      case Aggregate aggregate when column < aggregate.getGroupCount() ->
          known(aggregate.getInput(), aggregate.getGroupSet().nth(column));
      case Sort sort -> known(sort.getInput(), column);
      case Join join when column < Rels.width(join.getLeft()) -> known(join.getLeft(), column);
      case Join join when join.getJoinType() != JoinRelType.LEFT_MARK ->
          known(join.getRight(), column - Rels.width(join.getLeft()));
      default -> List.of();
    };
  }

  private static boolean compares(RexNode condition, int column) {
    if (!(condition instanceof RexCall call
        && call.getOperator() instanceof Operator operator
        && COMPARISONS.contains(operator.family()))) {
      return false;
    }
    List<RexNode> varying =
        call.getOperands().stream()
            .filter(operand -> !RelOptUtil.InputFinder.bits(operand).isEmpty())
            .toList();
    return varying.size() == 1
        && varying.getFirst() instanceof RexInputRef compared
        && compared.getIndex() == column
        // In `7 IN (a, 7)` the column decides nothing.
        && (call.operandCount() == 2 || call.getOperands().getFirst().equals(compared));
  }
}
