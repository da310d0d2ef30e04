package dev.galena.sql.operator;

import dev.galena.plan.Expr;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/// An operator's input.
///
/// @param untyped whether it is NULL or a quoted literal, a VARCHAR whose use decides its type
/// @param position where a literal was written. Text that does not fit its type is an error there.
///   Once a rule has moved the literal, perhaps into a CASE that guards it, the engine decides.
public record Operand(Expr expr, boolean untyped, @Nullable SqlParserPos position) {
  public static Operand of(Expr expr) {
    return new Operand(expr, false, null);
  }

  /// An expression that Calcite knows to have `type`.
  public static Operand of(Expr expr, RelDataType type) {
    return new Operand(expr, CalciteTypes.isUntyped(type), null);
  }

  /// Stands for any expression of `type` while only types matter. A quoted literal that has become
  /// a column is text.
  static Operand standIn(RelDataType type) {
    Expr column = new Expr.Column(0, CalciteTypes.toSqlType(type));
    return new Operand(column, type.getSqlTypeName() == SqlTypeName.NULL, null);
  }

  /// The text of an untyped quoted literal.
  @Nullable String quoted() {
    return untyped && expr instanceof Expr.Literal(String text, var _) ? text : null;
  }
}
