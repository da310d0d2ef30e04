package dev.galena.sql;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.algebra.QueryPlanner;
import dev.galena.sql.algebra.ValuesList;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;

/// Plans the rows of an INSERT, with every column of the table. Those not given are NULL.
final class InsertPlanner {
  private final QueryPlanner queries;
  private final Coercion coercion;
  private final Syntax.Insert insert;
  private final TableSchema table;

  /// For each value of a row, the position of its column in the table.
  private final List<Integer> targets = new ArrayList<>();

  InsertPlanner(QueryPlanner queries, Coercion coercion, Syntax.Insert insert) {
    this.queries = queries;
    this.coercion = coercion;
    this.insert = insert;
    this.table = queries.relations().require(insert.table());
  }

  Statement plan() {
    targets.addAll(positions(table, insert.columns()));
    while (insert.columns().isEmpty() && targets.size() < table.columns().size()) {
      targets.add(targets.size());
    }
    SqlNode query = insert.query();
    return new Statement.Insert(
        table, query.getKind() == SqlKind.VALUES ? values(ValuesList.of(query)) : select(query));
  }

  /// Where the columns that a statement lists are in the table.
  static List<Integer> positions(TableSchema table, List<SqlIdentifier> columns) {
    List<Integer> targets = new ArrayList<>();
    columns.forEach(column -> addTarget(table, column, targets));
    return targets;
  }

  private static void addTarget(TableSchema table, SqlIdentifier column, List<Integer> targets) {
    String name = column.getSimple();
    List<String> names = table.columns().stream().map(TableColumn::name).toList();
    int position = names.stream().map(Names::fold).toList().indexOf(Names.fold(name));
    if (position < 0) {
      throw Positions.error(
          column.getParserPosition(),
          SqlState.UNDEFINED_COLUMN,
          "Table %s has no column %s.%s"
              .formatted(table.name(), name, Names.suggestion(name, names)));
    }
    if (targets.contains(position)) {
      throw Positions.error(
          column.getParserPosition(),
          SqlState.DUPLICATE_COLUMN,
          "Column " + name + " is listed twice.");
    }
    targets.add(position);
  }

  /// Each value is converted to its column's type by itself, whatever the other rows hold.
  private Plan values(ValuesList values) {
    if (!values.isConstant()) {
      return Plans.unionAll(values.toSelects().stream().map(this::select).toList());
    }
    return Plans.values(
        values.rows().stream()
            .map(row -> assign(row.stream().map(Operator::constant).toList(), row.getFirst()))
            .toList());
  }

  private Plan select(SqlNode query) {
    QueryPlanner.Planned planned = queries.plan(query);
    return Plans.project(planned.plan(), assign(planned.columns(), query));
  }

  private List<Expr> assign(List<Operand> values, SqlNode source) {
    if (values.size() > targets.size()
        || (values.size() < targets.size() && !insert.columns().isEmpty())) {
      throw Positions.error(
          source.getParserPosition(),
          SqlState.SYNTAX_ERROR,
          "INSERT has %s values for %s columns.".formatted(values.size(), targets.size()));
    }
    List<Expr> row = new ArrayList<>();
    table.columns().forEach(column -> row.add(new Expr.Literal(null, column.type())));
    for (int index = 0; index < values.size(); index++) {
      Operand value = values.get(index);
      TableColumn column = table.columns().get(targets.get(index));
      SqlParserPos position =
          value.position() == null ? source.getParserPosition() : value.position();
      Expr assigned =
          Positions.at(position, () -> coercion.assign(value, column.name(), column.type()));
      row.set(targets.get(index), queries.budget().spend(assigned));
    }
    return row;
  }
}
