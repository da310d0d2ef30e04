package dev.galena.sql.operator;

import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;

/// The UNION of a recursive WITH table. Its second query reads the rows of the round before as a
/// table.
public final class RecursiveUnion extends SqlSetOperator {
  private final String table;
  private final List<String> columns;

  /// @param table a name that no user can write
  /// @param columns the names that WITH gives to the columns, if any
  public RecursiveUnion(boolean all, String table, List<String> columns) {
    super("UNION", SqlKind.UNION, SqlStdOperatorTable.UNION.getLeftPrec(), all);
    this.table = table;
    this.columns = columns;
  }

  /// Calcite's own would put its UNION in this one's place.
  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    return validateOperands(validator, scope, call);
  }

  public String table() {
    return table;
  }

  public List<String> columns() {
    return columns;
  }
}
