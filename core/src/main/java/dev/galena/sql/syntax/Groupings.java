package dev.galena.sql.syntax;

import dev.galena.base.SqlState;
import dev.galena.sql.operator.Operators;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/// Builds the parts of GROUP BY.
final class Groupings {
  private static final int MAX_SETS = 4096;

  private Groupings() {}

  static SqlNode empty(Token start) {
    return new SqlNodeList(Tokens.position(start));
  }

  static SqlNode of(Token start, SqlKind kind, List<SqlNode> parts) {
    SqlOperator operator =
        switch (kind) {
          case ROLLUP -> SqlStdOperatorTable.ROLLUP;
          case CUBE -> SqlStdOperatorTable.CUBE;
          default -> SqlStdOperatorTable.GROUPING_SETS;
        };
    return operator.createCall(Tokens.position(start), keys(parts));
  }

  static SqlNodeList clause(Token select, List<SqlNode> parts) {
    if (parts.stream().mapToDouble(Groupings::sets).reduce(1, (a, b) -> a * b) > MAX_SETS) {
      throw Tokens.error(
          select,
          SqlState.STATEMENT_TOO_COMPLEX,
          "The query has more than " + MAX_SETS + " grouping sets.");
    }
    List<SqlNode> flat = parts.stream().flatMap(part -> Calls.fields(part).stream()).toList();
    return new SqlNodeList(keys(flat), Tokens.position(select));
  }

  private static List<SqlNode> keys(List<SqlNode> parts) {
    return parts.stream().map(Groupings::key).toList();
  }

  private static SqlNode key(SqlNode part) {
    return part instanceof SqlCall row && row.getOperator().equals(Operators.ROW)
        ? SqlStdOperatorTable.ROW.createCall(row.getParserPosition(), keys(row.getOperandList()))
        : Queries.ordinalOrItself(part);
  }

  private static double sets(SqlNode part) {
    return switch (part.getKind()) {
      case ROLLUP -> ((SqlCall) part).operandCount() + 1;
      case CUBE -> Math.pow(2, ((SqlCall) part).operandCount());
      case GROUPING_SETS ->
          ((SqlCall) part).getOperandList().stream().mapToDouble(Groupings::sets).sum();
      default -> 1;
    };
  }
}
