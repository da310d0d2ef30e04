package dev.galena.sql;

import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.algebra.QueryPlanner;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;

/// Plans a DELETE or an UPDATE.
record ModifyPlanner(QueryPlanner queries, Coercion coercion, Syntax.Modify modify) {
  Statement plan() {
    TableSchema table = queries.relations().requireTarget(modify.table());
    List<Integer> assigned = InsertPlanner.positions(table, modify.columns());
    Plan matches = queries.plan(modify.matches()).plan();
    QueryPlanner.Planned rows = queries.plan(modify.rows());
    List<Expr> columns =
        new ArrayList<>(Plans.columns(rows.plan()).subList(0, table.columns().size()));
    int firstValue = rows.columns().size() - assigned.size();
    for (int index = 0; index < assigned.size(); index++) {
      int position = assigned.get(index);
      Expr matched = rows.columns().get(firstValue - 1).expr();
      Expr value =
          assign(
              rows.columns().get(firstValue + index),
              table.columns().get(position),
              modify.columns().get(index));
      columns.set(position, new Expr.Case(List.of(matched), List.of(value), columns.get(position)));
    }
    return new Statement.Modify(
        table, assigned.isEmpty(), matches, Plans.project(rows.plan(), columns));
  }

  private Expr assign(Operand value, TableColumn column, SqlIdentifier written) {
    return Positions.at(
        written.getParserPosition(), () -> coercion.assign(value, column.name(), column.type()));
  }
}
