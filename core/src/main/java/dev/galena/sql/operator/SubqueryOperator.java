package dev.galena.sql.operator;

import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/// A subquery in an expression. The query is the last operand, after any values compared with it.
public final class SubqueryOperator extends SqlSpecialOperator {
  /// What is asked of the query.
  public enum Form {
    SCALAR,
    /// Its rows as an array. In the algebra it is scalar.
    ARRAY,
    EXISTS,
    /// Whether the comparison holds for any row. IN is `= ANY`.
    ANY,
    /// Its rows, as the right side of a join. Only the algebra has this form.
    LATERAL,
    /// The second column of the row whose first is the compared value. Only the algebra has it.
    LOOKUP
  }

  private final Form form;
  private final @Nullable Operator comparison;

  private SubqueryOperator(Form form, @Nullable Operator comparison) {
    // Of kind EXISTS, so that Calcite validates the query but leaves its conversion to us.
    super(comparison == null ? form.name() : comparison.getName() + " ANY", SqlKind.EXISTS);
    this.form = form;
    this.comparison = comparison;
  }

  public static SubqueryOperator scalar() {
    return new SubqueryOperator(Form.SCALAR, null);
  }

  public static SubqueryOperator array() {
    return new SubqueryOperator(Form.ARRAY, null);
  }

  public static SubqueryOperator exists() {
    return new SubqueryOperator(Form.EXISTS, null);
  }

  public static SubqueryOperator lateral() {
    return new SubqueryOperator(Form.LATERAL, null);
  }

  public static SubqueryOperator lookup() {
    return new SubqueryOperator(Form.LOOKUP, null);
  }

  public static SubqueryOperator any(Operator comparison) {
    return new SubqueryOperator(Form.ANY, comparison);
  }

  public Form form() {
    return form;
  }

  public @Nullable Operator comparison() {
    return comparison;
  }

  @Override
  public boolean argumentMustBeScalar(int ordinal) {
    return false;
  }

  @Override
  public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
    List<SqlNode> operands = call.getOperandList();
    List<RelDataTypeField> columns = validator.deriveType(scope, operands.getLast()).getFieldList();
    int wanted = form == Form.SCALAR || form == Form.ARRAY ? 1 : operands.size() - 1;
    if (form != Form.EXISTS && columns.size() != wanted) {
      throw Positions.error(
          call.getParserPosition(),
          SqlState.SYNTAX_ERROR,
          "The subquery returns %s columns, but must return %s.".formatted(columns.size(), wanted));
    }
    Operator compare = comparison;
    for (int index = 0; compare != null && index < wanted; index++) {
      List<Operand> sides =
          List.of(
              Operator.validated(validator, scope, operands.get(index)),
              Operand.standIn(columns.get(index).getType()));
      Positions.at(call.getParserPosition(), () -> compare.apply(sides));
    }
    if (form == Form.ARRAY) {
      SqlType element = CalciteTypes.toSqlType(columns.getFirst().getType());
      return CalciteTypes.of(
          validator.getTypeFactory(), Positions.at(call.getParserPosition(), element::array));
    }
    return CalciteTypes.of(
        validator.getTypeFactory(),
        form == Form.SCALAR
            ? CalciteTypes.toSqlType(columns.getFirst().getType())
            : SqlType.BOOLEAN);
  }

  @Override
  public void unparse(SqlWriter writer, SqlCall call, int left, int right) {
    SqlSyntax.FUNCTION.unparse(writer, this, call, left, right);
  }
}
