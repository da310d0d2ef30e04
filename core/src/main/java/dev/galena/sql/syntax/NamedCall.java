package dev.galena.sql.syntax;

import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;

/// A call that lends its name to the result column that it makes.
final class NamedCall extends SqlBasicCall {
  private final String columnName;
  private final boolean yieldsToCast;

  /// @param yieldsToCast whether a cast around the call names the column after its type instead
  NamedCall(SqlCall call, String columnName, boolean yieldsToCast) {
    super(
        call.getOperator(),
        call.getOperandList(),
        call.getParserPosition(),
        call.getFunctionQuantifier());
    this.columnName = columnName;
    this.yieldsToCast = yieldsToCast;
  }

  String columnName() {
    return columnName;
  }

  boolean yieldsToCast() {
    return yieldsToCast;
  }
}
