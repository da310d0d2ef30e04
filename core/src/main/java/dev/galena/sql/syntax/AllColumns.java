package dev.galena.sql.syntax;

import dev.galena.sql.operator.Expressions;
import dev.galena.sql.operator.Operator;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;

/// GROUP BY ALL and ORDER BY ALL. Each has a star as its key until the result's columns are known.
public final class AllColumns {
  private AllColumns() {}

  static SqlNode key(Token all) {
    return SqlIdentifier.star(Tokens.position(all));
  }

  /// Replaces such keys with positions in the select list, which has no stars left.
  public static void spellOut(SqlSelect select) {
    List<SqlNode> items = select.getSelectList();
    SqlNodeList group = select.getGroup();
    if (group != null && !group.isEmpty() && isAll(group.getFirst())) {
      SqlNode all = group.removeFirst();
      for (int index = 0; index < items.size(); index++) {
        if (isKey(SqlUtil.stripAs(items.get(index)))) {
          group.add(Queries.number(index + 1, all));
        }
      }
    }
    SqlNodeList order = select.getOrderList();
    if (order != null && isAll(Queries.undirected(order.getFirst()))) {
      SqlNode all = order.removeFirst();
      boolean nullsFirst = all.getKind() == SqlKind.NULLS_FIRST;
      for (int index = 0; index < items.size(); index++) {
        SqlNode position = Queries.number(index + 1, all);
        order.add(index, Queries.directed(position, Queries.isDescending(all), nullsFirst));
      }
    }
  }

  private static boolean isAll(SqlNode key) {
    return key instanceof SqlIdentifier name && name.isStar();
  }

  private static boolean isKey(SqlNode item) {
    return !Operator.isConstant(item)
        && Expressions.calls(
                item, call -> Expressions.isAggregate(call) || Expressions.isWindowed(call))
            .findAny()
            .isEmpty();
  }
}
