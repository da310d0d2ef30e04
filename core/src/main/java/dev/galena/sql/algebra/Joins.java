package dev.galena.sql.algebra;

import dev.galena.plan.Expr;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operator.Trait;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/// Plans one join. Each equality between a value of each side becomes a key.
record Joins(Translator translator, Join join) {
  Plan plan() {
    return switch (join.getJoinType()) {
      case INNER -> plan(JoinKind.INNER, false);
      case LEFT -> plan(JoinKind.LEFT, false);
      case RIGHT -> plan(JoinKind.LEFT, true);
      case SEMI -> plan(JoinKind.SEMI, false);
      case ANTI -> plan(JoinKind.ANTI, false);
      case LEFT_MARK -> plan(JoinKind.MARK, false);
      case FULL -> {
        Plan matched = plan(JoinKind.LEFT, false);
        Plan unmatched = plan(JoinKind.ANTI, true);
        List<Expr> nulls =
            matched.types().subList(0, Rels.width(join.getLeft())).stream()
                .<Expr>map(type -> new Expr.Literal(null, type))
                .toList();
        yield Plans.unionAll(
            List.of(
                matched, Plans.project(unmatched, Plans.concat(nulls, Plans.columns(unmatched)))));
      }
      default -> throw new IllegalStateException("No plan for " + join);
    };
  }

  /// One input, with its columns and then the keys that are computed from them.
  private record Side(Plan plan, ImmutableBitSet positions, List<Expr> values) {
    boolean supplies(RexNode value) {
      ImmutableBitSet used = RelOptUtil.InputFinder.bits(value);
      return !used.isEmpty() && positions.contains(used);
    }
  }

  private Side side(RelNode input, int offset) {
    Plan plan = translator.plan(input);
    return new Side(
        plan,
        ImmutableBitSet.range(offset, offset + Rels.width(input)),
        new ArrayList<>(Plans.columns(plan)));
  }

  /// @param swapped whether the algebra's right side is the plan's left
  private Plan plan(JoinKind kind, boolean swapped) {
    Side first = side(join.getLeft(), 0);
    Side second = side(join.getRight(), Rels.width(join.getLeft()));
    Side left = swapped ? second : first;
    Side right = swapped ? first : second;
    List<Expr> ownColumns = Plans.concat(first.values, second.values);
    List<JoinKey> keys = new ArrayList<>();
    List<RexNode> others = new ArrayList<>();
    for (RexNode condition : RelOptUtil.conjunctions(join.getCondition())) {
      if (!addKey(condition, left, right, ownColumns, keys)) {
        others.add(condition);
      }
    }
    Plan leftPlan = Plans.project(left.plan, left.values);
    Plan rightPlan = Plans.project(right.plan, right.values);
    List<Expr> both = Plans.columns(new Plan.Join(JoinKind.INNER, leftPlan, rightPlan, keys, null));
    List<Expr> ofLeft = both.subList(0, left.positions.cardinality());
    List<Expr> ofRight =
        both.subList(left.values.size(), left.values.size() + right.positions.cardinality());
    List<Expr> columns = swapped ? Plans.concat(ofRight, ofLeft) : Plans.concat(ofLeft, ofRight);
    List<Expr> residuals = translator.exprs(others, columns);
    Expr residual =
        switch (residuals.size()) {
          case 0 -> null;
          case 1 -> residuals.getFirst();
          default -> new Expr.And(residuals);
        };
    Plan joined = new Plan.Join(kind, leftPlan, rightPlan, List.copyOf(keys), residual);
    return Plans.project(
        joined,
        switch (kind) {
          case INNER, LEFT -> columns;
          case SEMI, ANTI -> ofLeft;
          case MARK -> Plans.concat(ofLeft, List.of(Plans.columns(joined).getLast()));
        });
  }

  private boolean addKey(
      RexNode condition, Side left, Side right, List<Expr> columns, List<JoinKey> keys) {
    if (!(condition instanceof RexCall call
        && call.getOperator() instanceof Operator equality
        && equality.isEquality())) {
      return false;
    }
    List<RexNode> written = call.getOperands();
    List<RexNode> sides = left.supplies(written.getFirst()) ? written : written.reversed();
    if (!left.supplies(sides.getFirst()) || !right.supplies(sides.getLast())) {
      return false;
    }
    List<Operand> operands =
        sides.stream().map(value -> translator.operand(value, columns)).toList();
    List<Expr> values = translator.coercion().comparable(operands);
    keys.add(
        new JoinKey(
            Plans.place(left.values, values.getFirst()),
            Plans.place(right.values, values.getLast()),
            equality.trait() == Trait.SAMENESS));
    return true;
  }
}
