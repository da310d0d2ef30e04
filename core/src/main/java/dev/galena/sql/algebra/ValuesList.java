package dev.galena.sql.algebra;

import dev.galena.column.Field;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.ColumnNames;
import dev.galena.sql.syntax.Queries;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;

/// The rows of a VALUES list. Constant ones never enter the algebra, so there may be very many.
public record ValuesList(List<List<SqlNode>> rows) {
  public static ValuesList of(SqlNode values) {
    return new ValuesList(
        ((SqlCall) values)
            .getOperandList().stream().map(row -> ((SqlCall) row).getOperandList()).toList());
  }

  public int width() {
    return rows.getFirst().size();
  }

  public boolean isConstant() {
    return rows.stream().flatMap(List::stream).allMatch(Operator::isConstant);
  }

  /// Constant rows as a table, each column of the type in which its values meet.
  Source toSource(Coercion coercion, Budget budget) {
    List<Field> fields = new ArrayList<>();
    List<List<Expr>> table = new ArrayList<>();
    rows.forEach(_ -> table.add(new ArrayList<>()));
    for (int column : Plans.range(0, width())) {
      List<Operand> cells = rows.stream().map(row -> Operator.constant(row.get(column))).toList();
      List<Expr> values =
          Positions.at(
              rows.getFirst().get(column).getParserPosition(), () -> coercion.unify(cells));
      fields.add(new Field(name(column), values.getFirst().type()));
      for (int row = 0; row < rows.size(); row++) {
        table.get(row).add(budget.spend(values.get(row)));
      }
    }
    Plan plan = Plans.values(table);
    return Source.computed(fields, () -> plan);
  }

  /// Each row as a SELECT without FROM.
  public List<SqlNode> toSelects() {
    List<SqlNode> selects = new ArrayList<>();
    for (List<SqlNode> row : rows) {
      List<SqlNode> items =
          Plans.range(0, width()).stream()
              .map(at -> ColumnNames.as(row.get(at), name(at)))
              .toList();
      selects.add(Queries.select(row.getFirst().getParserPosition(), false, items, null));
    }
    return selects;
  }

  private static String name(int column) {
    return "column" + (column + 1);
  }
}
