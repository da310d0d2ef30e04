package dev.galena.sql.syntax;

import dev.galena.base.SqlState;
import dev.galena.function.table.TableFunctions;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.TableOperator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// Builds the items of FROM that may use earlier ones: LATERAL subqueries, and table functions,
/// each of which becomes such a subquery.
final class Laterals {
  private Laterals() {}

  /// The rows of `calls` side by side. A scalar function gives one row.
  static SqlNode functions(
      List<SqlNode> written,
      boolean ordinality,
      @Nullable SqlIdentifier alias,
      List<SqlIdentifier> names) {
    List<SqlNode> calls = written.stream().flatMap(Laterals::oneArrayEach).toList();
    SqlNode first = calls.getFirst();
    SqlParserPos position = first.getParserPosition();
    List<SqlNode> values = new ArrayList<>();
    List<String> headings = new ArrayList<>();
    for (SqlNode node : calls) {
      if (node instanceof SqlCall call && call.getOperator() instanceof TableOperator operator) {
        List<String> columns = TableFunctions.require(operator.function()).columns();
        for (int column = 0; column < columns.size(); column++) {
          values.add(column(call, column));
        }
        headings.addAll(columns);
      } else if (calls.size() > 1 || ordinality) {
        throw Positions.unsupported(position, "A scalar function in this place");
      } else {
        values.add(node);
        headings.add(ColumnNames.of(node));
      }
    }
    if (alias != null && headings.equals(List.of(ColumnNames.of(first)))) {
      headings.set(0, alias.getSimple());
    }
    if (ordinality) {
      values.add(column((SqlCall) first, TableOperator.ORDINALITY));
      headings.add("ordinality");
    }
    if (names.size() > values.size()) {
      throw Positions.error(
          names.getLast().getParserPosition(),
          SqlState.INVALID_COLUMN_REFERENCE,
          "The function has %s columns, but %s are named.".formatted(values.size(), names.size()));
    }
    List<SqlNode> items = new ArrayList<>();
    for (int at = 0; at < values.size(); at++) {
      String name = at < names.size() ? names.get(at).getSimple() : headings.get(at);
      items.add(ColumnNames.as(values.get(at), name));
    }
    SqlNode select = Queries.select(position, false, items, null);
    return Queries.aliased(
        calls.stream().anyMatch(Laterals::hasNames) ? subquery(select) : select,
        alias == null ? new SqlIdentifier(ColumnNames.of(first), position) : alias,
        List.of());
  }

  /// `unnest(a, b)` stands for `unnest(a), unnest(b)`.
  private static Stream<SqlNode> oneArrayEach(SqlNode node) {
    return node instanceof SqlCall call
            && call.getOperator() instanceof TableOperator operator
            && operator.function().equals("unnest")
            && call.operandCount() > 1
        ? call.getOperandList().stream()
            .map(array -> new SqlBasicCall(operator, List.of(array), call.getParserPosition()))
        : Stream.of(node);
  }

  private static SqlNode column(SqlCall call, int column) {
    String function = ((TableOperator) call.getOperator()).function();
    return new SqlBasicCall(
        new TableOperator(function, column), call.getOperandList(), call.getParserPosition());
  }

  private static boolean hasNames(SqlNode node) {
    return !(node instanceof SqlCall call)
        || call.isA(SqlKind.QUERY)
        || call.getOperandList().stream().anyMatch(Laterals::hasNames);
  }

  static SqlNode subquery(SqlNode query) {
    return new SqlBasicCall(
        SqlStdOperatorTable.LATERAL,
        List.of(query instanceof SqlSelect ? query : Queries.selectAll(query)),
        query.getParserPosition());
  }

  /// `left, right`. A lateral item sees only the left side of its own join, so `a, b JOIN c`
  /// becomes `(a CROSS JOIN b) JOIN c`.
  static SqlNode comma(SqlNode left, SqlNode right) {
    if (right instanceof SqlJoin join
        && occursIn(join)
        && join.getJoinType() != JoinType.RIGHT
        && join.getJoinType() != JoinType.FULL
        && !join.isNatural()
        && join.getConditionType() != JoinConditionType.USING) {
      join.setLeft(comma(left, join.getLeft()));
      return join;
    }
    return Queries.comma(left, right);
  }

  private static boolean occursIn(SqlNode from) {
    return from instanceof SqlJoin join
        ? occursIn(join.getLeft()) || occursIn(join.getRight())
        : isLateral(from);
  }

  /// Drops LATERAL from the items of `from` that are not the right side of a join.
  static SqlNode placed(SqlNode from) {
    if (from instanceof SqlJoin join) {
      join.setLeft(placed(join.getLeft()));
      join.setRight(isLateral(join.getRight()) ? named(join.getRight()) : placed(join.getRight()));
    } else if (from.getKind() == SqlKind.LATERAL) {
      return ((SqlCall) from).operand(0);
    } else if (isLateral(from)) {
      ((SqlCall) from).setOperand(0, placed(((SqlCall) from).operand(0)));
    }
    return from;
  }

  /// Calcite makes up a name for any other subquery.
  private static SqlNode named(SqlNode item) {
    SqlParserPos at = item.getParserPosition();
    return item.getKind() == SqlKind.AS
        ? item
        : ColumnNames.as(item, "lateral " + at.getLineNum() + ":" + at.getColumnNum());
  }

  private static boolean isLateral(SqlNode item) {
    return SqlUtil.stripAs(item).getKind() == SqlKind.LATERAL;
  }
}
