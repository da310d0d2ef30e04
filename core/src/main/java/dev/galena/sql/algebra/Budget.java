package dev.galena.sql.algebra;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.plan.Expr;
import dev.galena.plan.Plans;
import java.util.List;

/// Stops a short text from growing into a huge plan. Each use of a WITH table is a copy, as is each
/// side of a FULL JOIN and each argument of COALESCE, so nesting them doubles the size.
public final class Budget {
  private static final int MAX_STEPS = 100_000;
  private static final int MAX_TERMS = 1_000_000;

  private int steps;
  private int terms;

  void spendStep() {
    if (++steps > MAX_STEPS) {
      throw exceeded(MAX_STEPS + " steps");
    }
  }

  public Expr spend(Expr expr) {
    List<Expr> operands =
        switch (expr) {
          case Expr.Column _, Expr.Literal _ -> List.of();
          case Expr.Call call -> call.arguments();
          case Expr.Case choice ->
              Plans.concat(
                  Plans.concat(choice.conditions(), choice.results()), List.of(choice.otherwise()));
          case Expr.Compare compare -> List.of(compare.left(), compare.right());
          case Expr.In in -> List.of(in.value());
          case Expr.IsNull test -> List.of(test.value());
          case Expr.Not not -> List.of(not.operand());
          case Expr.And and -> and.operands();
          case Expr.Or or -> or.operands();
        };
    terms += operands.size();
    if (terms > MAX_TERMS) {
      throw exceeded(MAX_TERMS + " terms");
    }
    operands.forEach(this::spend);
    return expr;
  }

  private static GalenaException exceeded(String limit) {
    return new GalenaException(
        SqlState.STATEMENT_TOO_COMPLEX,
        "The statement's plan has more than " + limit + ". Keep a part of it in a table.");
  }
}
