package dev.galena.sql.algebra;

import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/// Refuses an aggregate of outer columns alone. In SQL it belongs to the outer query, but Calcite
/// would compute it in the subquery.
///
/// @param isOuter whether a name is a column of an outer query
record OuterAggregates(Predicate<SqlIdentifier> isOuter) {
  void refuseIn(SqlSelect select) {
    refuse(select.getSelectList());
    refuse(select.getWhere());
    refuse(select.getHaving());
    refuse(select.getQualify());
    refuse(select.getOrderList());
  }

  private void refuse(@Nullable SqlNode node) {
    if (!(node instanceof SqlCall call
        && (call.getOperator() instanceof Aggregator || call.getKind() == SqlKind.FILTER))) {
      parts(node).forEach(this::refuse);
      return;
    }
    List<SqlIdentifier> names = names(call).toList();
    if (!names.isEmpty() && names.stream().allMatch(isOuter)) {
      throw Positions.unsupported(call.getParserPosition(), "An aggregate of outer columns alone");
    }
  }

  private static Stream<SqlIdentifier> names(SqlNode node) {
    return node instanceof SqlIdentifier name
        ? Stream.of(name)
        : parts(node).stream().flatMap(OuterAggregates::names);
  }

  /// A subquery has its turn when it is validated.
  private static List<SqlNode> parts(@Nullable SqlNode node) {
    return switch (node) {
      case SqlNodeList list -> new ArrayList<>(list);
      case SqlCall call when !call.isA(SqlKind.QUERY) -> call.getOperandList();
      case null, default -> List.of();
    };
  }
}
