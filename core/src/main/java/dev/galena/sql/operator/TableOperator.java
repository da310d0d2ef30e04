package dev.galena.sql.operator;

import dev.galena.column.SqlType;
import dev.galena.function.table.TableFunction;
import dev.galena.function.table.TableFunctions;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/// One column of a table function, in a select list. A table function in FROM is a subquery that
/// selects each of its columns.
public final class TableOperator extends SqlSpecialOperator {
  /// The column that numbers the rows.
  public static final int ORDINALITY = -1;

  private final String function;
  private final int column;

  public TableOperator(String function, int column) {
    super(function + " " + column, SqlKind.OTHER_FUNCTION);
    this.function = function;
    this.column = column;
  }

  public String function() {
    return function;
  }

  public int column() {
    return column;
  }

  public TableFunction.Typed resolve(
      SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<@Nullable SqlType> types = new ArrayList<>();
    List<@Nullable Object> constants = new ArrayList<>();
    for (var node : call.getOperandList()) {
      Operand argument = Operator.validated(validator, scope, node);
      types.add(argument.untyped() ? null : argument.expr().type());
      constants.add(argument.expr() instanceof Expr.Literal literal ? literal.value() : null);
    }
    return Positions.at(
        call.getParserPosition(), () -> TableFunctions.resolve(function, types, constants));
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<SqlType> columns = resolve(validator, scope, call).columns();
    return CalciteTypes.of(
        validator.getTypeFactory(), column == ORDINALITY ? SqlType.BIGINT : columns.get(column));
  }

  @Override
  public void unparse(SqlWriter writer, SqlCall call, int left, int right) {
    SqlSyntax.FUNCTION.unparse(writer, this, call, left, right);
  }
}
