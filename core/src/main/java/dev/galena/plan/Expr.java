package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A value computed for each row of a plan's input. Every conversion in it is an explicit call.
public sealed interface Expr {
  SqlType type();

  /// The input's column at `index`.
  record Column(int index, SqlType type) implements Expr {}

  /// A value of the class that [Values] names for `type`.
  record Literal(@Nullable Object value, SqlType type) implements Expr {}

  /// A scalar function, operator or cast, whose arguments have its parameters' types.
  record Call(String function, List<Expr> arguments, SqlType type) implements Expr {}

  /// The first branch whose condition is true. Other branches raise no errors for the row.
  record Case(List<Expr> conditions, List<Expr> results, Expr otherwise) implements Expr {
    @Override
    public SqlType type() {
      return otherwise.type();
    }
  }

  /// An expression of type BOOLEAN, in three-valued logic.
  sealed interface Condition extends Expr {
    @Override
    default SqlType type() {
      return SqlType.BOOLEAN;
    }
  }

  /// Compares two values of one type.
  record Compare(Comparison comparison, Expr left, Expr right) implements Condition {}

  /// Whether `value` is among some literals of its type, none of them NULL.
  record In(Expr value, List<Literal> literals) implements Condition {}

  record IsNull(Expr value) implements Condition {}

  record Not(Expr operand) implements Condition {}

  record And(List<Expr> operands) implements Condition {}

  record Or(List<Expr> operands) implements Condition {}
}
