package dev.galena.sql.syntax;

import dev.galena.base.SqlState;
import dev.galena.catalog.Target;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/// Writes a DELETE or an UPDATE as queries of its [Target].
record Modifications(Calls calls, Token start, SqlIdentifier table, @Nullable SqlIdentifier alias) {
  private static final String MATCHES = "\1matches";

  /// The rows that meet the condition, counted by segment.
  SqlNode matches(SqlNode condition) {
    SqlNode count =
        calls.named(
            Tokens.named(start, "count"),
            List.of(calls.number(start, "1")),
            false,
            List.of(),
            List.of(),
            null);
    return Queries.select(
        start,
        false,
        List.of(name(Target.SEGMENT.name()), Queries.named(count, null)),
        target(),
        condition,
        List.of(name(Target.SEGMENT.name())),
        null);
  }

  /// The rows that a DELETE leaves.
  SqlNode rest(SqlNode condition) {
    SqlSelect rest = Queries.selectAll(target());
    rest.setWhere(calls.condition(calls.not(true, calls.is(condition, true))));
    return rest;
  }

  /// Each row, then whether it meets the condition, and then each new value if it does.
  SqlNode updates(SqlNode condition, List<SqlNode> values) {
    SqlNode flag = Queries.named(calls.is(condition, true), name(MATCHES));
    SqlNode flagged =
        Queries.select(
            Tokens.position(start), false, List.of(Queries.star(start, null), flag), target());
    List<SqlNode> items = new ArrayList<>(List.of(Queries.star(start, null)));
    for (SqlNode value : values) {
      refuseAggregates(value);
      // A literal must stay bare, or it would not take the type of its column.
      List<SqlNode> guarded = List.of(name(MATCHES), value, calls.untyped(start, null));
      items.add(
          Queries.named(
              Operator.isConstant(value) ? value : calls.choice(start, null, guarded), null));
    }
    return Queries.select(Tokens.position(start), false, items, aliased(flagged));
  }

  /// These would be computed over the target's rows, which are not the table's.
  private static void refuseAggregates(@Nullable SqlNode value) {
    if (!(value instanceof SqlCall call) || call.isA(SqlKind.QUERY)) {
      return;
    }
    if (call instanceof OverCall || call.getOperator().isAggregator()) {
      throw Positions.error(
          call.getParserPosition(),
          call instanceof OverCall ? SqlState.WINDOWING_ERROR : SqlState.GROUPING_ERROR,
          "SET takes an aggregate or a window function only in a subquery.");
    }
    call.getOperandList().forEach(Modifications::refuseAggregates);
  }

  private SqlNode target() {
    return aliased(name(Target.nameOf(table.getSimple())));
  }

  private SqlNode aliased(SqlNode rows) {
    return Queries.aliased(rows, name((alias == null ? table : alias).getSimple()), List.of());
  }

  private SqlIdentifier name(String name) {
    return new SqlIdentifier(name, table.getParserPosition());
  }
}
