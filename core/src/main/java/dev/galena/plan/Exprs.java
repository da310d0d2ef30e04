package dev.galena.plan;

import dev.galena.column.SqlType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/// Takes expressions apart and puts them together.
public final class Exprs {
  private Exprs() {}

  public static List<Expr> operands(Expr expr) {
    return switch (expr) {
      case Expr.Column _, Expr.Literal _ -> List.of();
      case Expr.Call call -> call.arguments();
      case Expr.Case(List<Expr> conditions, List<Expr> results, Expr otherwise) -> {
        List<Expr> operands = new ArrayList<>(conditions);
        operands.addAll(results);
        operands.add(otherwise);
        yield operands;
      }
      case Expr.Compare compare -> List.of(compare.left(), compare.right());
      case Expr.In in -> List.of(in.value());
      case Expr.IsNull(Expr value) -> List.of(value);
      case Expr.Not(Expr operand) -> List.of(operand);
      case Expr.And(List<Expr> operands) -> operands;
      case Expr.Or(List<Expr> operands) -> operands;
    };
  }

  /// The same expression over changed operands.
  public static Expr mapOperands(Expr expr, UnaryOperator<Expr> change) {
    return switch (expr) {
      case Expr.Column _, Expr.Literal _ -> expr;
      case Expr.Call call ->
          new Expr.Call(call.function(), map(call.arguments(), change), call.type());
      case Expr.Case(List<Expr> conditions, List<Expr> results, Expr otherwise) ->
          new Expr.Case(map(conditions, change), map(results, change), change.apply(otherwise));
      case Expr.Compare(Comparison comparison, Expr left, Expr right) ->
          new Expr.Compare(comparison, change.apply(left), change.apply(right));
      case Expr.In in -> new Expr.In(change.apply(in.value()), in.literals());
      case Expr.IsNull(Expr value) -> new Expr.IsNull(change.apply(value));
      case Expr.Not(Expr operand) -> new Expr.Not(change.apply(operand));
      case Expr.And(List<Expr> operands) -> new Expr.And(map(operands, change));
      case Expr.Or(List<Expr> operands) -> new Expr.Or(map(operands, change));
    };
  }

  public static List<Expr> map(List<Expr> exprs, UnaryOperator<Expr> change) {
    List<Expr> changed = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      changed.add(change.apply(expr));
    }
    return changed;
  }

  /// The same expression over renumbered columns.
  public static Expr mapColumns(Expr expr, IntUnaryOperator renumber) {
    return expr instanceof Expr.Column(int index, SqlType type)
        ? new Expr.Column(renumber.applyAsInt(index), type)
        : mapOperands(expr, operand -> mapColumns(operand, renumber));
  }

  /// The same expression with each column replaced by its entry in `values`.
  public static Expr substitute(Expr expr, List<Expr> values) {
    return expr instanceof Expr.Column column
        ? values.get(column.index())
        : mapOperands(expr, operand -> substitute(operand, values));
  }

  /// @param conditions at least one
  public static Expr and(List<Expr> conditions) {
    return conditions.size() == 1 ? conditions.getFirst() : new Expr.And(conditions);
  }

  /// The columns that `expr` reads.
  public static BitSet columns(Expr expr) {
    BitSet columns = new BitSet();
    if (expr instanceof Expr.Column column) {
      columns.set(column.index());
    }
    for (Expr operand : operands(expr)) {
      columns.or(columns(operand));
    }
    return columns;
  }

  /// The conditions that must all be true for `condition` to be.
  public static List<Expr> conjuncts(Expr condition) {
    if (!(condition instanceof Expr.And(List<Expr> operands))) {
      return List.of(condition);
    }
    List<Expr> conjuncts = new ArrayList<>();
    for (Expr operand : operands) {
      conjuncts.addAll(conjuncts(operand));
    }
    return List.copyOf(conjuncts);
  }

  /// Whether some row could make `expr` raise an error.
  public static boolean mayFail(Expr expr) {
    for (Expr operand : operands(expr)) {
      if (mayFail(operand)) {
        return true;
      }
    }
    return expr instanceof Expr.Call;
  }
}
