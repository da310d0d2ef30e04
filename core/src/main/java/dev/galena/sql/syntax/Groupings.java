package dev.galena.sql.syntax;

import com.google.common.collect.Lists;
import dev.galena.base.SqlState;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;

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
    return operator.createCall(Tokens.position(start), parts);
  }

  /// Spells out every set, as Calcite would drop those that `ROLLUP (a, a)` repeats.
  static SqlNodeList clause(Token select, List<SqlNode> parts) {
    if (parts.stream().mapToDouble(Groupings::count).reduce(1, (a, b) -> a * b) > MAX_SETS) {
      throw Tokens.error(
          select,
          SqlState.STATEMENT_TOO_COMPLEX,
          "The query has more than " + MAX_SETS + " grouping sets.");
    }
    SqlParserPos position = Tokens.position(select);
    List<List<SqlNode>> sets = product(parts.stream().map(Groupings::sets).toList());
    if (sets.size() == 1) {
      return new SqlNodeList(sets.getFirst(), position);
    }
    List<SqlNode> rows =
        sets.stream()
            .<SqlNode>map(set ->
                set.isEmpty() ? empty(select) : SqlStdOperatorTable.ROW.createCall(position, set))
            .toList();
    return new SqlNodeList(
        List.of(SqlStdOperatorTable.GROUPING_SETS.createCall(position, rows)), position);
  }

  private static List<List<SqlNode>> sets(SqlNode part) {
    List<SqlNode> inner = part instanceof SqlCall call ? call.getOperandList() : List.of();
    return switch (part.getKind()) {
      case ROLLUP ->
          IntStream.rangeClosed(0, inner.size())
              .mapToObj(length ->
                  inner.stream().limit(length).flatMap(key -> keys(key).stream()).toList())
              .toList();
      case CUBE ->
          product(inner.stream().map(key -> List.of(keys(key), List.<SqlNode>of())).toList());
      case GROUPING_SETS -> inner.stream().flatMap(set -> sets(set).stream()).toList();
      default -> List.of(part instanceof SqlNodeList ? List.of() : keys(part));
    };
  }

  /// The unions of one set from each choice.
  private static List<List<SqlNode>> product(List<List<List<SqlNode>>> choices) {
    return Lists.cartesianProduct(choices).stream()
        .map(sets -> sets.stream().flatMap(List::stream).toList())
        .toList();
  }

  private static List<SqlNode> keys(SqlNode part) {
    return Calls.fields(part).stream().map(Queries::ordinalOrItself).toList();
  }

  private static double count(SqlNode part) {
    return switch (part.getKind()) {
      case ROLLUP -> ((SqlCall) part).operandCount() + 1;
      case CUBE -> Math.pow(2, ((SqlCall) part).operandCount());
      case GROUPING_SETS ->
          ((SqlCall) part).getOperandList().stream().mapToDouble(Groupings::count).sum();
      default -> 1;
    };
  }
}
