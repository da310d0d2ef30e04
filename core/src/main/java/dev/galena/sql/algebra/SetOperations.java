package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.plan.TableCall;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operand;
import java.util.List;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.sql.SqlKind;

/// Plans UNION, INTERSECT and EXCEPT.
final class SetOperations {
  private SetOperations() {}

  static Plan plan(SetOp operation, List<Plan> inputs, Coercion coercion) {
    if (operation.kind == SqlKind.UNION) {
      return operation.all ? Plans.unionAll(inputs) : Plans.distinct(Plans.unionAll(inputs));
    }
    boolean intersect = operation.kind == SqlKind.INTERSECT;
    Plan result = inputs.getFirst();
    for (Plan next : inputs.subList(1, inputs.size())) {
      result =
          operation.all
              ? counted(result, next, intersect ? "least" : "-", coercion)
              : matched(result, next, intersect ? JoinKind.SEMI : JoinKind.ANTI);
    }
    return operation.all ? result : Plans.distinct(result);
  }

  private static Plan matched(Plan left, Plan right, JoinKind kind) {
    List<JoinKey> keys =
        Plans.range(0, left.types().size()).stream().map(at -> new JoinKey(at, at, true)).toList();
    return new Plan.Join(kind, left, right, keys, null);
  }

  /// Repeats each row as often as `function` of its counts on the two sides says.
  private static Plan counted(Plan left, Plan right, String function, Coercion coercion) {
    int width = left.types().size();
    List<Integer> keys = Plans.range(0, width);
    Plan counts =
        new Plan.Aggregate(
            Plans.unionAll(List.of(flagged(left, true), flagged(right, false))),
            keys,
            List.of(countWhere(width), countWhere(width + 1)));
    List<Expr> columns = Plans.columns(counts);
    Expr times =
        coercion.call(
            function, List.of(Operand.of(columns.get(width)), Operand.of(columns.getLast())));
    List<Expr> bounds = List.of(new Expr.Literal(1L, SqlType.BIGINT), times);
    Plan timed = Plans.project(counts, Plans.concat(columns.subList(0, width), bounds));
    TableCall copies =
        new TableCall("generate_series", List.of(width, width + 1), List.of(SqlType.BIGINT));
    return Plans.pick(new Plan.Expand(timed, List.of(copies), false), keys);
  }

  private static Plan flagged(Plan input, boolean left) {
    List<Expr> flags =
        List.of(new Expr.Literal(left, SqlType.BOOLEAN), new Expr.Literal(!left, SqlType.BOOLEAN));
    return Plans.project(input, Plans.concat(Plans.columns(input), flags));
  }

  private static AggregateCall countWhere(int flag) {
    return AggregateCall.countRows(new Expr.Column(flag, SqlType.BOOLEAN));
  }
}
