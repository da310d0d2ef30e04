package dev.galena.engine.optimize;

import dev.galena.catalog.Table;
import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.operator.Expand;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.Plan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/// Guesses how many rows the steps of one query return. A guess changes speed, never an answer.
public final class Estimates {
  /// The share of its rows that a condition keeps, where it cannot be sampled.
  static final double KEPT_SHARE = 0.25;

  private final ExpressionCompiler expressions;
  private final Function<String, Table> tables;
  private final IdentityHashMap<Plan, Double> rows = new IdentityHashMap<>();

  public Estimates(ExpressionCompiler expressions, Function<String, Table> tables) {
    this.expressions = expressions;
    this.tables = tables;
  }

  /// Where a value stems from, before any filter.
  ///
  /// @param distinct how many values there are
  /// @param rows how many rows hold them
  record Domain(double distinct, double rows) {}

  public double rows(Plan plan) {
    Double known = rows.get(plan);
    if (known == null) {
      known = Math.max(guess(plan), 1);
      rows.put(plan, known);
    }
    return known;
  }

  private double guess(Plan plan) {
    return switch (plan) {
      case Plan.Scan scan -> tables.apply(scan.table()).rows();
      case Plan.Rows literal -> literal.rows().size();
      case Plan.Recursion recursion -> rows(recursion.seed()) + rows(recursion.step());
      case Plan.Previous _ -> 1;
      case Plan.Shared shared -> rows(shared.input());
      case Plan.Filter(Plan.Scan scan, Expr condition) ->
          rows(scan)
              * Statistics.share(
                  tables.apply(scan.table()), scan.columns(), expressions.compile(condition));
      case Plan.Filter filter -> rows(filter.input()) * KEPT_SHARE;
      case Plan.Aggregate(Plan input, List<Integer> keys, _) ->
          Math.min(
              rows(input),
              keys.stream()
                  .mapToDouble(key -> domain(input, key).distinct)
                  .reduce(1, (product, each) -> product * each));
      case Plan.GroupingSets sets -> rows(sets.aggregate());
      case Plan.Join join -> joined(join);
      case Plan.Sort sort -> Math.min(rows(sort.input()), (double) sort.limit());
      case Plan.Project project -> rows(project.input());
      case Plan.Window window -> rows(window.input());
      case Plan.Expand expand -> rows(expand.input()) * Expand.rowsEach(expand);
      case Plan.UnionAll union -> union.inputs().stream().mapToDouble(this::rows).sum();
    };
  }

  private double joined(Plan.Join join) {
    List<Domain> leftKeys = new ArrayList<>();
    List<Domain> rightKeys = new ArrayList<>();
    for (JoinKey key : join.keys()) {
      leftKeys.add(domain(join.left(), key.left()));
      rightKeys.add(domain(join.right(), key.right()));
    }
    double matches =
        rows(join.right())
            / keyValues(leftKeys, rightKeys)
            * (join.residual() == null ? 1 : KEPT_SHARE);
    return rows(join.left())
        * switch (join.kind()) {
          case INNER -> matches;
          case LEFT -> Math.max(matches, 1);
          case SEMI -> Math.min(matches, 1);
          case ANTI -> Math.max(1 - matches, KEPT_SHARE);
          default -> 1;
        };
  }

  /// Among how many values the keys of a join vary. One side is taken to refer to the other, so it
  /// is the smaller number, and several keys together have no more values than their table rows.
  static double keyValues(List<Domain> left, List<Domain> right) {
    double product = 1;
    double leftRows = 1;
    double rightRows = 1;
    for (int key = 0; key < left.size(); key++) {
      product *= Math.min(left.get(key).distinct, right.get(key).distinct);
      leftRows = Math.max(leftRows, left.get(key).rows);
      rightRows = Math.max(rightRows, right.get(key).rows);
    }
    return Math.clamp(product, 1, Math.min(leftRows, rightRows));
  }

  Domain domain(Plan plan, Expr value) {
    int column = Exprs.columns(value).nextSetBit(0);
    return column < 0 ? new Domain(1, 1) : domain(plan, column);
  }

  private Domain domain(Plan plan, int column) {
    return switch (plan) {
      case Plan.Scan scan -> {
        Table table = tables.apply(scan.table());
        yield new Domain(Statistics.distinct(table, scan.columns().get(column)), rows(scan));
      }
      case Plan.Filter filter -> domain(filter.input(), column);
      case Plan.Sort sort -> domain(sort.input(), column);
      case Plan.Project(Plan input, List<Expr> values) -> domain(input, values.get(column));
      case Plan.Aggregate(Plan input, List<Integer> keys, _) when column < keys.size() ->
          domain(input, keys.get(column));
      case Plan.Join join when column < join.left().types().size() -> domain(join.left(), column);
      case Plan.Join join when join.kind().returnsRight() ->
          domain(join.right(), column - join.left().types().size());
      default -> new Domain(rows(plan), rows(plan));
    };
  }
}
