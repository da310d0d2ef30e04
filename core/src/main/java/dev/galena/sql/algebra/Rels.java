package dev.galena.sql.algebra;

import com.google.common.collect.ImmutableList;
import dev.galena.column.SqlType;
import dev.galena.plan.Expr;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Literal;
import dev.galena.sql.operator.Operators;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalAsofJoin;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/// Builds Calcite's algebra exactly as asked, which its `RelBuilder` does not.
record Rels(RexBuilder rex) {
  static int width(RelNode rel) {
    return rel.getRowType().getFieldCount();
  }

  /// The columns of `rel`, when `offset` others come before them.
  static List<RexNode> columns(RelNode rel, int offset) {
    return rel.getRowType().getFieldList().stream()
        .<RexNode>map(field -> new RexInputRef(offset + field.getIndex(), field.getType()))
        .toList();
  }

  static List<RexNode> expressions(RelNode rel) {
    return switch (rel) {
      case Filter filter -> List.of(filter.getCondition());
      case Join join -> List.of(join.getCondition());
      case Project project -> project.getProjects();
      default -> List.of();
    };
  }

  /// Puts `columns` in the place of the input's columns.
  static RexNode substitute(RexNode node, List<RexNode> columns) {
    return node.accept(
        new RexShuttle() {
          @Override
          public RexNode visitInputRef(RexInputRef column) {
            return columns.get(column.getIndex());
          }
        });
  }

  static List<RexNode> substitute(List<RexNode> nodes, List<RexNode> columns) {
    return nodes.stream().map(node -> substitute(node, columns)).toList();
  }

  static RelNode project(RelNode input, List<RexNode> expressions) {
    return LogicalProject.create(input, List.of(), expressions, (List<String>) null, Set.of());
  }

  static RelNode aggregate(RelNode input, ImmutableBitSet keys, List<AggregateCall> calls) {
    return LogicalAggregate.create(input, List.of(), keys, null, calls);
  }

  /// The types of the columns that `call` reads.
  static List<RelDataType> operandTypes(AggregateCall call, RelNode input) {
    return call.getArgList().stream()
        .map(column -> input.getRowType().getFieldList().get(column).getType())
        .toList();
  }

  /// An aggregate of one column, over all rows.
  static AggregateCall total(String function, RelNode input, int column) {
    return AggregateCall.create(
        Aggregator.ofColumn(function),
        false,
        false,
        false,
        List.of(),
        List.of(column),
        -1,
        null,
        RelCollations.EMPTY,
        true,
        input,
        null,
        null);
  }

  /// Gives the ANDs and ORs of projections our own operators. A rule may put such a column inside a
  /// filter's AND or OR, and Calcite demands that its own never nest.
  RelNode hideConnectives(RelNode rel) {
    List<RelNode> inputs = rel.getInputs().stream().map(this::hideConnectives).toList();
    RelNode result = inputs.equals(rel.getInputs()) ? rel : rel.copy(rel.getTraitSet(), inputs);
    if (!(result instanceof Project)) {
      return result;
    }
    return result.accept(
        new RexShuttle() {
          @Override
          public RexNode visitCall(RexCall original) {
            RexCall call = (RexCall) super.visitCall(original);
            return switch (call.getKind()) {
              case AND -> rex.makeCall(call.getType(), Operators.AND, call.getOperands());
              case OR -> rex.makeCall(call.getType(), Operators.OR, call.getOperands());
              default -> call;
            };
          }
        });
  }

  RelNode filter(RelNode input, List<RexNode> conditions) {
    return conditions.isEmpty() ? input : LogicalFilter.create(input, and(conditions));
  }

  RelNode join(JoinRelType type, RelNode left, RelNode right, List<RexNode> conditions) {
    if (type == JoinRelType.ASOF || type == JoinRelType.LEFT_ASOF) {
      // The inequality stays among the conditions, where every rewrite sees it.
      return LogicalAsofJoin.create(
          left, right, List.of(), and(conditions), rex.makeLiteral(true), type, ImmutableList.of());
    }
    return LogicalJoin.create(left, right, List.of(), and(conditions), Set.of(), type);
  }

  RexNode and(List<RexNode> conditions) {
    return RexUtil.flatten(rex, RexUtil.composeConjunction(rex, conditions));
  }

  RexNode call(SqlType type, SqlOperator operator, RexNode... operands) {
    return rex.makeCall(CalciteTypes.of(rex.getTypeFactory(), type), operator, List.of(operands));
  }

  RexNode test(SqlOperator operator, RexNode... operands) {
    return call(SqlType.BOOLEAN, operator, operands);
  }

  RexNode literal(@Nullable Object value, SqlType type) {
    return call(type, Literal.typed(new Expr.Literal(value, type)));
  }
}
