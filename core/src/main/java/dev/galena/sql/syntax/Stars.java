package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlUtil;
import org.jspecify.annotations.Nullable;

/// `* EXCLUDE (a) REPLACE (b + 1 AS b)`, which is a call until the star's columns are known.
public final class Stars {
  /// Its operands are the star, each name to leave out, and each replacement under its name.
  private static final SqlOperator CHANGED =
      new SqlSpecialOperator("changed *", SqlKind.OTHER_FUNCTION);

  private Stars() {}

  static SqlNode of(SqlNode star, List<SqlIdentifier> excluded, List<SqlNode> replaced) {
    List<SqlNode> operands = new ArrayList<>(List.of(star));
    operands.addAll(excluded);
    operands.addAll(replaced);
    return operands.size() == 1
        ? star
        : new SqlBasicCall(CHANGED, operands, star.getParserPosition());
  }

  /// The star that `item` is, with or without changes, or else null.
  public static @Nullable SqlIdentifier in(SqlNode item) {
    SqlNode bare =
        item instanceof SqlCall call && call.getOperator().equals(CHANGED) ? call.operand(0) : item;
    return bare instanceof SqlIdentifier name && name.isStar() ? name : null;
  }

  /// Makes the changes of `star` to its named `columns`.
  ///
  /// @param resolve is applied to each replacement
  public static List<SqlNode> change(
      SqlNode star, List<SqlNode> columns, UnaryOperator<SqlNode> resolve) {
    if (!(star instanceof SqlCall call)) {
      return columns;
    }
    List<SqlNode> result = new ArrayList<>(columns);
    for (SqlNode change : call.getOperandList().subList(1, call.operandCount())) {
      String name = ColumnNames.of(change);
      List<String> names = result.stream().map(ColumnNames::of).toList();
      if (names.stream().noneMatch(name::equalsIgnoreCase)) {
        throw Positions.error(
            change.getParserPosition(),
            SqlState.UNDEFINED_COLUMN,
            "This * has no column " + name + "." + Names.suggestion(name, names));
      } else if (change instanceof SqlIdentifier) {
        result.removeIf(column -> ColumnNames.of(column).equalsIgnoreCase(name));
      } else {
        SqlNode replacement = ColumnNames.as(resolve.apply(SqlUtil.stripAs(change)), name);
        result.replaceAll(
            column -> ColumnNames.of(column).equalsIgnoreCase(name) ? replacement : column);
      }
    }
    if (result.isEmpty()) {
      throw Positions.error(
          star.getParserPosition(), SqlState.SYNTAX_ERROR, "EXCLUDE leaves no column.");
    }
    return result;
  }
}
