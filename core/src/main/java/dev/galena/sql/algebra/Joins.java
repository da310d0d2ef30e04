package dev.galena.sql.algebra;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operator.Trait;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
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
      case ASOF, LEFT_ASOF -> plan(JoinKind.ASOF, false);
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
    if (kind == JoinKind.ASOF) {
      return asof(left, right, ownColumns, keys, others);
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
          case INNER, LEFT, ASOF -> columns;
          case SEMI, ANTI -> ofLeft;
          case MARK -> Plans.concat(ofLeft, List.of(Plans.columns(joined).getLast()));
        });
  }

  /// @param others the conditions that are no keys
  private Plan asof(
      Side left, Side right, List<Expr> columns, List<JoinKey> keys, List<RexNode> others) {
    List<Expr> ofRight = new ArrayList<>();
    List<RexNode> ofBoth = new ArrayList<>();
    for (RexNode condition : others) {
      if (left.supplies(condition)) {
        // As a key it leaves the rows that fail it without a match.
        int test = Plans.place(left.values, translator.expr(condition, columns));
        int truth = Plans.place(right.values, new Expr.Literal(true, SqlType.BOOLEAN));
        keys.add(new JoinKey(test, truth, false));
      } else if (right.positions.contains(RelOptUtil.InputFinder.bits(condition))) {
        ofRight.add(translator.expr(condition, columns));
      } else {
        ofBoth.add(condition);
      }
    }
    Expr.Compare nearness = nearness(ofBoth, left, right, columns);
    ofRight.add(new Expr.Not(new Expr.IsNull(nearness.right())));
    SqlType type = nearness.left().type();
    Expr leftTime = new Expr.Column(Plans.place(left.values, nearness.left()), type);
    int shift = left.values.size();
    Expr rightTime = new Expr.Column(shift + Plans.place(right.values, nearness.right()), type);
    Plan joined =
        new Plan.Join(
            JoinKind.ASOF,
            Plans.project(left.plan, left.values),
            Plans.project(new Plan.Filter(right.plan, new Expr.And(ofRight)), right.values),
            List.copyOf(keys),
            new Expr.Compare(nearness.comparison(), leftTime, rightTime));
    return Plans.pick(
        join.getJoinType() == JoinRelType.LEFT_ASOF
            ? joined
            : new Plan.Filter(joined, new Expr.Not(new Expr.IsNull(rightTime))),
        Plans.concat(
            Plans.range(0, left.positions.cardinality()),
            Plans.range(shift, shift + right.positions.cardinality())));
  }

  /// The inequality of an ASOF join, with the left side's value first.
  private Expr.Compare nearness(
      List<RexNode> conditions, Side left, Side right, List<Expr> columns) {
    if (conditions.size() == 1
        && conditions.getFirst() instanceof RexCall call
        && call.operandCount() == 2
        && translator.expr(call, columns) instanceof Expr.Compare compare
        && compare.comparison() != Comparison.EQUAL
        && compare.comparison() != Comparison.NOT_EQUAL) {
      RexNode first = call.getOperands().getFirst();
      RexNode second = call.getOperands().getLast();
      if (left.supplies(first) && right.supplies(second)) {
        return compare;
      } else if (left.supplies(second) && right.supplies(first)) {
        return new Expr.Compare(
            compare.comparison().mirrored(),
            /* left= */ compare.right(),
            /* right= */ compare.left());
      }
    }
    throw new GalenaException(
        conditions.isEmpty() ? SqlState.SYNTAX_ERROR : SqlState.FEATURE_NOT_SUPPORTED,
        "An ASOF join compares its sides with any equalities and exactly one of <, <=, > and >=.");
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
