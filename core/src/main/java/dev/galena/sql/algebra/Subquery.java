package dev.galena.sql.algebra;

import dev.galena.sql.operator.SubqueryOperator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSpecialOperator;

/// A subquery in the algebra, as a function. Its operands are the values compared with its rows,
/// and then the outer values that it uses, which inside it are [Parameter]s. So to Calcite's rules
/// a correlated subquery is an ordinary expression.
final class Subquery extends SqlSpecialOperator {
  private final SubqueryOperator syntax;
  private final RelNode query;

  Subquery(SubqueryOperator syntax, RelNode query) {
    super("subquery " + query.getId(), SqlKind.OTHER_FUNCTION);
    this.syntax = syntax;
    this.query = query;
  }

  /// An outer value, by its position among those of the nearest subquery around it.
  static final class Parameter extends SqlSpecialOperator {
    private final int position;

    Parameter(int position) {
      super("parameter " + position, SqlKind.OTHER_FUNCTION);
      this.position = position;
    }
  }

  SubqueryOperator syntax() {
    return syntax;
  }

  RelNode query() {
    return query;
  }

  List<RexNode> compared(RexCall call) {
    int count = syntax.form() == SubqueryOperator.Form.ANY ? query.getRowType().getFieldCount() : 0;
    return call.getOperands().subList(0, count);
  }

  List<RexNode> arguments(RexCall call) {
    return call.getOperands().subList(compared(call).size(), call.operandCount());
  }

  static boolean occursIn(RexNode node) {
    return uses(node, Subquery.class::isInstance);
  }

  /// The subqueries in the expressions of one step.
  static List<RelNode> queriesIn(RelNode rel) {
    List<RelNode> queries = new ArrayList<>();
    Rels.expressions(rel).forEach(expression -> collect(expression, queries));
    return queries;
  }

  private static void collect(RexNode node, List<RelNode> queries) {
    if (node instanceof RexCall call) {
      if (call.getOperator() instanceof Subquery subquery) {
        queries.add(subquery.query);
      }
      call.getOperands().forEach(operand -> collect(operand, queries));
    }
  }

  static boolean hasParameters(RexNode node) {
    return uses(node, Parameter.class::isInstance);
  }

  static boolean hasParameters(RelNode rel) {
    return Rels.expressions(rel).stream().anyMatch(Subquery::hasParameters)
        || rel.getInputs().stream().anyMatch(Subquery::hasParameters);
  }

  private static boolean uses(RexNode node, Predicate<SqlOperator> wanted) {
    return node instanceof RexCall call
        && (wanted.test(call.getOperator())
            || call.getOperands().stream().anyMatch(operand -> uses(operand, wanted)));
  }

  /// Puts `arguments`, which use no column, in the place of the parameters.
  static RelNode bind(RelNode rel, List<RexNode> arguments) {
    List<RelNode> inputs = rel.getInputs().stream().map(input -> bind(input, arguments)).toList();
    return (inputs.isEmpty() ? rel : rel.copy(rel.getTraitSet(), inputs)).accept(binder(arguments));
  }

  /// Puts `arguments` in the place of the parameters.
  static RexNode bind(RexNode node, List<RexNode> arguments) {
    return node.accept(binder(arguments));
  }

  private static RexShuttle binder(List<RexNode> arguments) {
    return new RexShuttle() {
      @Override
      public RexNode visitCall(RexCall call) {
        return call.getOperator() instanceof Parameter parameter
            ? arguments.get(parameter.position)
            : super.visitCall(call);
      }
    };
  }
}
