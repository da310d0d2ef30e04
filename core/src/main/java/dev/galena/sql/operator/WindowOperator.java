package dev.galena.sql.operator;

import dev.galena.base.SqlState;
import dev.galena.plan.WindowCall;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/// A call with OVER in the syntax tree. Calcite takes it for a scalar function, and so resolves the
/// names in it, and checks their grouping, as it does anywhere.
public final class WindowOperator extends SqlSpecialOperator {
  private final WindowShape shape;
  private final Coercion coercion;

  public WindowOperator(WindowShape shape, Coercion coercion) {
    super(shape.toString(), SqlKind.OTHER_FUNCTION);
    this.shape = shape;
    this.coercion = coercion;
  }

  public WindowShape shape() {
    return shape;
  }

  /// Refuses a call with OVER in `node`, outside its subqueries.
  public static void refuseIn(@Nullable SqlNode node, SqlState state, String place) {
    SqlCall found = Expressions.calls(node, Expressions::isWindowed).findFirst().orElse(null);
    if (found != null) {
      throw Positions.error(
          found.getParserPosition(),
          state,
          "A window function cannot stand in %s. Use QUALIFY, or a subquery.".formatted(place));
    }
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<SqlNode> nodes = call.getOperandList();
    nodes.forEach(node -> refuseIn(node, SqlState.WINDOWING_ERROR, "another one"));
    List<Operand> operands =
        nodes.stream().map(node -> Operator.validated(validator, scope, node)).toList();
    SqlParserPos position = call.getParserPosition();
    Aggregator aggregator = shape.aggregator();
    if (aggregator == null) {
      WindowCall typed = Positions.at(position, () -> shape.positional(operands, coercion));
      return CalciteTypes.of(validator.getTypeFactory(), typed.type());
    }
    Positions.at(position, () -> shape.frame(operands, coercion));
    return aggregator.deriveType(
        validator, scope, new SqlBasicCall(aggregator, shape.arguments(nodes), position));
  }

  @Override
  public void unparse(SqlWriter writer, SqlCall call, int left, int right) {
    SqlWriter.Frame list = writer.startFunCall(shape.name());
    for (SqlNode argument : shape.arguments(call.getOperandList())) {
      writer.sep(",");
      argument.unparse(writer, 0, 0);
    }
    writer.endFunCall(list);
  }
}
