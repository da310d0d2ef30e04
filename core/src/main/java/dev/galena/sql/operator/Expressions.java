package dev.galena.sql.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;

/// Searches the expressions of one query, and not those of its subqueries.
public final class Expressions {
  private Expressions() {}

  /// The outermost calls in `node` that are `wanted`.
  public static Stream<SqlCall> calls(@Nullable SqlNode node, Predicate<SqlCall> wanted) {
    List<SqlCall> found = new ArrayList<>();
    collect(node, wanted, found);
    return found.stream();
  }

  private static void collect(
      @Nullable SqlNode node, Predicate<SqlCall> wanted, List<SqlCall> found) {
    if (node instanceof SqlNodeList list) {
      list.forEach(part -> collect(part, wanted, found));
    } else if (node instanceof SqlCall call && wanted.test(call)) {
      found.add(call);
    } else if (node instanceof SqlCall call && !call.isA(SqlKind.QUERY)) {
      call.getOperandList().forEach(part -> collect(part, wanted, found));
    }
  }

  /// Whether `call` is an aggregate of a group's rows, with or without FILTER.
  public static boolean isAggregate(SqlCall call) {
    return call.getOperator().isAggregator() || call.getKind() == SqlKind.FILTER;
  }

  public static boolean isWindowed(SqlCall call) {
    return call.getOperator() instanceof WindowOperator;
  }
}
