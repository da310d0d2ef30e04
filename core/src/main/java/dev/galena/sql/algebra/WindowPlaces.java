package dev.galena.sql.algebra;

import dev.galena.base.SqlState;
import dev.galena.sql.operator.Expressions;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.TableOperator;
import dev.galena.sql.operator.WindowOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/// Refuses window functions in what is computed before them.
final class WindowPlaces {
  private WindowPlaces() {}

  /// @param select is validated, so that its aliases and positions are replaced
  static void check(SqlSelect select, boolean grouped) {
    WindowOperator.refuseIn(select.getWhere(), SqlState.WINDOWING_ERROR, "WHERE");
    WindowOperator.refuseIn(select.getGroup(), SqlState.WINDOWING_ERROR, "GROUP BY");
    WindowOperator.refuseIn(select.getHaving(), SqlState.WINDOWING_ERROR, "HAVING");
    if (select.getQualify() != null
        || results(select, Expressions::isWindowed).findAny().isPresent()) {
      results(select, call -> call.getOperator() instanceof TableOperator)
          .forEach(call -> Expansions.check(call, "a query with window functions"));
    }
    results(select, Expressions::isAggregate)
        .forEach(aggregate -> {
          WindowOperator.refuseIn(aggregate, SqlState.GROUPING_ERROR, "an aggregate");
          if (!grouped) {
            throw Positions.error(
                aggregate.getParserPosition(),
                SqlState.GROUPING_ERROR,
                "An aggregate can stand here only if the query groups its rows.");
          }
        });
  }

  /// The calls in the clauses that may have window functions.
  private static Stream<SqlCall> results(SqlSelect select, Predicate<SqlCall> wanted) {
    return Stream.<@Nullable SqlNode>of(
            select.getSelectList(), select.getQualify(), select.getOrderList())
        .flatMap(clause -> Expressions.calls(clause, wanted));
  }
}
