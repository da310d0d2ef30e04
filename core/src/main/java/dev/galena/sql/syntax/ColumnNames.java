package dev.galena.sql.syntax;

import dev.galena.base.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.validate.SqlValidatorUtil;

/// The names of result columns. SQL lets them repeat, but Calcite finds columns by name, so a
/// repeated name carries a hidden suffix.
public final class ColumnNames {
  static final String NAMELESS = "?column?";
  private static final char SUFFIX = '\0';

  private ColumnNames() {}

  public static String withSuffix(String name, int position) {
    return visible(name) + SUFFIX + position;
  }

  public static String visible(String name) {
    int suffix = name.indexOf(SUFFIX);
    return suffix < 0 ? name : name.substring(0, suffix);
  }

  /// The name that PostgreSQL gives to an expression without an alias.
  public static String of(SqlNode expression) {
    return switch (expression) {
      case SqlIdentifier column -> column.isStar() ? NAMELESS : column.names.getLast();
      case OverCall call -> call.columnName();
      case NamedCall call -> call.columnName();
      case SqlSelect select -> of(select.getSelectList().get(0));
      case SqlWith with -> of(with.body);
      case SqlCall call when call.getKind() == SqlKind.AS -> visible(of(call.operand(1)));
      case SqlCall call when call.getKind() == SqlKind.FILTER || call.isA(SqlKind.SET_QUERY) ->
          of(call.operand(0));
      default -> NAMELESS;
    };
  }

  /// Whether `item`, of a list that was [#madeUnique], is the only one named `name`.
  public static boolean isUniquely(SqlNode item, String name) {
    return name.equalsIgnoreCase(SqlValidatorUtil.alias(item));
  }

  /// Gives a suffix to each item of a select list whose name is not the only one of its kind.
  public static List<SqlNode> madeUnique(List<SqlNode> items) {
    Map<String, Long> uses =
        items.stream()
            .collect(Collectors.groupingBy(item -> Names.fold(of(item)), Collectors.counting()));
    List<SqlNode> unique = new ArrayList<>();
    for (SqlNode item : items) {
      boolean star = item instanceof SqlIdentifier column && column.isStar();
      if (star || uses.getOrDefault(Names.fold(of(item)), 0L) == 1) {
        unique.add(item);
      } else {
        SqlNode value = item.getKind() == SqlKind.AS ? ((SqlCall) item).operand(0) : item;
        unique.add(as(value, withSuffix(of(item), unique.size())));
      }
    }
    return unique;
  }

  public static SqlNode as(SqlNode value, String name) {
    return SqlStdOperatorTable.AS.createCall(
        value.getParserPosition(), value, new SqlIdentifier(name, value.getParserPosition()));
  }
}
