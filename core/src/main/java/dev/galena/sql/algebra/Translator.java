package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.plan.SortKey;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Operators;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/// Turns the algebra into the plan.
record Translator(Operators operators, Budget budget) {
  Plan plan(RelNode rel) {
    budget.spendStep();
    RelNode step =
        readsInputsTwice(rel) ? new Sharing(operators, budget).withRepeatableInputs(rel) : rel;
    return switch (step) {
      case TableScan scan -> Source.of(scan).read(Plans.range(0, Rels.width(scan)));
      case Values values -> rows(values);
      case Filter filter -> {
        Plan input = plan(filter.getInput());
        Expr condition = expr(filter.getCondition(), Plans.columns(input));
        yield new Plan.Filter(Windows.limited(input, condition), condition);
      }
      case Project project -> project(project);
      case Aggregate aggregate -> Aggregates.plan(aggregate, plan(aggregate.getInput()));
      case Join join -> new Joins(this, join).plan();
      case Expansion expansion ->
          new Plan.Expand(plan(expansion.getInput()), expansion.calls(), expansion.isOuter());
      case Recursion recursion ->
          recursion.plan(plan(recursion.getLeft()), plan(recursion.getRight()));
      case SetOp operation ->
          SetOperations.plan(
              operation, operation.getInputs().stream().map(this::plan).toList(), coercion());
      case Sort sort when keepsAll(sort) && sort.getSortExps().isEmpty() -> plan(sort.getInput());
      case Sort sort ->
          new Plan.Sort(
              plan(sort.getInput()),
              sort.getCollation().getFieldCollations().stream().map(Translator::sortKey).toList(),
              offset(sort),
              limit(sort));
      default -> throw new IllegalStateException("No plan for " + rel);
    };
  }

  private static boolean readsInputsTwice(RelNode rel) {
    return switch (rel) {
      case Join join -> join.getJoinType() == JoinRelType.FULL;
      case Aggregate aggregate ->
          aggregate.getAggCallList().size() > 1
              && aggregate.getAggCallList().stream().anyMatch(Aggregates::countsDistinctRows);
      default -> false;
    };
  }

  Coercion coercion() {
    return operators.coercion();
  }

  private static Plan rows(Values values) {
    return new Plan.Rows(
        values.getTuples().stream()
            .map(row -> row.stream().map(Translator::literal).toList())
            .toList(),
        values.getRowType().getFieldList().stream()
            .map(field -> CalciteTypes.toSqlType(field.getType()))
            .toList());
  }

  private Plan project(Project project) {
    if (!(project.getInput() instanceof TableScan scan)) {
      Plan input = plan(project.getInput());
      return project(project, input, Plans.columns(input));
    }
    List<Integer> used = RelOptUtil.InputFinder.bits(project.getProjects(), null).asList();
    Plan input = Source.of(scan).read(used);
    List<Expr> read = Plans.columns(input);
    List<Expr> columns =
        new ArrayList<>(
            Collections.nCopies(Rels.width(scan), new Expr.Literal(null, SqlType.VARCHAR)));
    for (int index = 0; index < used.size(); index++) {
      columns.set(used.get(index), read.get(index));
    }
    return project(project, input, columns);
  }

  private Plan project(Project project, Plan input, List<Expr> columns) {
    return project.containsOver()
        ? new Windows(this, input, columns).plan(project.getProjects())
        : Plans.project(input, exprs(project.getProjects(), columns));
  }

  static SortKey sortKey(RelFieldCollation key) {
    return new SortKey(
        key.getFieldIndex(),
        key.direction.isDescending(),
        key.nullDirection == RelFieldCollation.NullDirection.FIRST);
  }

  static boolean keepsAll(Sort sort) {
    return offset(sort) == 0 && limit(sort) == Plan.Sort.NO_LIMIT;
  }

  static long offset(Sort sort) {
    return count(sort.offset, 0);
  }

  static long limit(Sort sort) {
    return count(sort.fetch, Plan.Sort.NO_LIMIT);
  }

  private static long count(@Nullable RexNode count, long otherwise) {
    return count == null
        ? otherwise
        : Objects.requireNonNull(((RexLiteral) count).getValueAs(Long.class));
  }

  List<Expr> exprs(List<RexNode> nodes, List<Expr> columns) {
    return nodes.stream().map(node -> expr(node, columns)).toList();
  }

  /// @param columns what each of the input's columns has become
  Expr expr(RexNode node, List<Expr> columns) {
    return operand(node, columns).expr();
  }

  Operand operand(RexNode node, List<Expr> columns) {
    Operand operand = translate(node, columns);
    budget.spend(operand.expr());
    return operand;
  }

  private Operand translate(RexNode node, List<Expr> columns) {
    if (node instanceof RexInputRef column) {
      return Operand.of(columns.get(column.getIndex()), node.getType());
    }
    if (node instanceof RexLiteral literal) {
      return Operand.of(literal(literal));
    }
    RexCall call = (RexCall) node;
    List<Operand> operands =
        call.getOperands().stream().map(operand -> translate(operand, columns)).toList();
    // Calcite itself wraps the FILTER of an aggregate, where NULL counts as false anyway.
    Operand result =
        call.isA(SqlKind.IS_TRUE) ? operands.getFirst() : operator(call).apply(operands);
    // A literal that a rule moved into the call may have given it a narrower type.
    return result.untyped()
        ? result
        : Operand.of(
            coercion().cast(result, CalciteTypes.toSqlType(call.getType())), call.getType());
  }

  /// Ours, for the few operators that Calcite writes itself.
  private Operator operator(RexCall call) {
    return call.getOperator() instanceof Operator ours
        ? ours
        : switch (call.getKind()) {
          case AND -> Operators.AND;
          case OR -> Operators.OR;

          case CAST -> operators.cast(CalciteTypes.toSqlType(call.getType()));
          default -> throw new IllegalStateException("No operator for " + call);
        };
  }

  /// Calcite's own literals are placeholders, truths and the values of `grouping`.
  private static Expr.Literal literal(RexLiteral literal) {
    SqlType type = CalciteTypes.toSqlType(literal.getType());
    return new Expr.Literal(
        type.equals(SqlType.BOOLEAN)
            ? literal.getValueAs(Boolean.class)
            : literal.getValueAs(Long.class),
        type);
  }
}
