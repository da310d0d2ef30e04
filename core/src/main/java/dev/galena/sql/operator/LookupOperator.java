package dev.galena.sql.operator;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql.validate.SqlValidatorTable;
import org.jspecify.annotations.Nullable;

/// `lookup(key, 'table' [, 'column'])`, whose only operand is the key.
public final class LookupOperator extends SqlSpecialOperator {
  private final String table;
  private final @Nullable String column;
  private final Operator equal;

  /// @param column null for the table's second
  public LookupOperator(String table, @Nullable String column, Operator equal) {
    super("lookup " + table + '\0' + (column == null ? "" : "." + column), SqlKind.OTHER_FUNCTION);
    this.table = table;
    this.column = column;
    this.equal = equal;
  }

  public String table() {
    return table;
  }

  /// The column to return, among those of the table.
  public RelDataTypeField column(RelDataType row, SqlParserPos position) {
    RelDataTypeField found =
        column != null
            ? row.getField(column, false, false)
            : row.getFieldCount() > 1 ? row.getFieldList().get(1) : null;
    if (found == null) {
      throw Positions.error(
          position,
          SqlState.UNDEFINED_COLUMN,
          column == null
              ? "Table " + table + " has no second column to look up."
              : "Table %s has no column %s.%s"
                  .formatted(table, column, Names.suggestion(column, row.getFieldNames())));
    }
    return found;
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    SqlParserPos position = call.getParserPosition();
    SqlValidatorTable found = validator.getCatalogReader().getTable(List.of(table));
    if (found == null) {
      throw Positions.error(position, SqlState.UNDEFINED_TABLE, "There is no table " + table + ".");
    }
    RelDataType row = found.getRowType();
    List<Operand> keys =
        List.of(
            Operator.validated(validator, scope, call.operand(0)),
            Operand.standIn(row.getFieldList().getFirst().getType()));
    Positions.at(position, () -> equal.apply(keys));
    return column(row, position).getType();
  }

  @Override
  public void unparse(SqlWriter writer, SqlCall call, int left, int right) {
    SqlSyntax.FUNCTION.unparse(writer, this, call, left, right);
  }
}
