package dev.galena.sql.syntax;

import dev.galena.base.SqlState;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.RecursiveUnion;
import java.util.List;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// Finds where a table of WITH RECURSIVE uses itself, and has those places read the round before.
final class Recursions {
  private final String name;
  private final String previous;
  private int uses;

  private Recursions(SqlIdentifier table) {
    SqlParserPos at = table.getParserPosition();
    name = table.getSimple();
    previous = ColumnNames.withSuffix(name + " " + at.getLineNum(), at.getColumnNum());
  }

  /// A query that does not use `table` stays as it is.
  static SqlNode of(SqlIdentifier table, List<SqlIdentifier> columns, SqlNode query) {
    Recursions finder = new Recursions(table);
    boolean all = query instanceof SqlCall call && isUnionAll(call);
    SqlNode seed = query;
    SqlNode step = null;
    if (query.getKind() == SqlKind.UNION) {
      seed = all ? allButLast((SqlCall) query) : ((SqlCall) query).operand(0);
      step = all ? last((SqlCall) query) : ((SqlCall) query).operand(1);
    }
    finder.visit(seed);
    boolean inSeed = finder.uses > 0;
    finder.visit(step);
    if (finder.uses == 0) {
      return query;
    }
    if (inSeed || finder.uses > 1) {
      throw Positions.error(
          table.getParserPosition(),
          SqlState.INVALID_RECURSION,
          table + " must be a UNION [ALL] whose last query alone uses it, and only once.");
    }
    List<String> names = columns.stream().map(SqlIdentifier::getSimple).toList();
    return new SqlBasicCall(
        new RecursiveUnion(all, finder.previous, names),
        List.of(seed, step),
        query.getParserPosition());
  }

  private static boolean isUnionAll(SqlCall call) {
    return call.getKind() == SqlKind.UNION && ((SqlSetOperator) call.getOperator()).isAll();
  }

  /// A chain of UNION ALL is a balanced tree.
  private static SqlNode last(SqlCall union) {
    return union.operand(1) instanceof SqlCall right && isUnionAll(right)
        ? last(right)
        : union.operand(1);
  }

  private static SqlNode allButLast(SqlCall union) {
    return union.operand(1) instanceof SqlCall right && isUnionAll(right)
        ? SqlStdOperatorTable.UNION_ALL.createCall(
            union.getParserPosition(), union.operand(0), allButLast(right))
        : union.operand(0);
  }

  private void visit(@Nullable SqlNode node) {
    if (node instanceof SqlWith with) {
      for (SqlNode item : with.withList) {
        visit(((SqlWithItem) item).query);
        if (isUse(((SqlWithItem) item).name)) {
          return;
        }
      }
      visit(with.body);
    } else if (node instanceof SqlNodeList list) {
      list.forEach(this::visit);
    } else if (node instanceof SqlCall call) {
      if (call instanceof SqlSelect select && select.getFrom() != null) {
        select.setFrom(redirected(select.getFrom()));
      }
      call.getOperandList().forEach(this::visit);
    }
  }

  private SqlNode redirected(SqlNode from) {
    if (from instanceof SqlJoin join) {
      join.setLeft(redirected(join.getLeft()));
      join.setRight(redirected(join.getRight()));
    } else if (isUse(from)) {
      return ColumnNames.as(use(from), name);
    } else if (from.getKind() == SqlKind.AS && isUse(((SqlCall) from).operand(0))) {
      ((SqlCall) from).setOperand(0, use(from));
    }
    return from;
  }

  private boolean isUse(SqlNode node) {
    return node instanceof SqlIdentifier table
        && table.isSimple()
        && table.getSimple().equalsIgnoreCase(name);
  }

  private SqlNode use(SqlNode written) {
    uses++;
    return new SqlIdentifier(previous, written.getParserPosition());
  }
}
