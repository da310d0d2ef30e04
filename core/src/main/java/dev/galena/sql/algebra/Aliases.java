package dev.galena.sql.algebra;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.ColumnNames;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.util.SqlShuttle;
import org.jspecify.annotations.Nullable;

/// Puts a result column's expression where its name is used. The input's columns must already have
/// their tables' names, so that they come first.
final class Aliases extends SqlShuttle {
  /// A chain of aliases can double an expression at each link.
  private static final int MOST_USES = 1000;

  private final Predicate<SqlIdentifier> isOuter;
  private final Map<String, Result> results = new HashMap<>();
  private int uses;

  /// @param uses how many names were replaced in `value`
  private record Result(SqlNode value, int uses) {}

  Aliases(Predicate<SqlIdentifier> isOuter) {
    this.isOuter = isOuter;
  }

  /// Takes the next named item of the select list, which may use the earlier ones.
  SqlNode add(SqlNode item) {
    String name = ((SqlCall) item).<SqlIdentifier>operand(1).getSimple();
    SqlNode value = replace(((SqlCall) item).operand(0));
    results.put(Names.fold(name), new Result(value, uses));
    return ColumnNames.as(value, name);
  }

  SqlNode replace(SqlNode expression) {
    uses = 0;
    return Objects.requireNonNull(expression.<@Nullable SqlNode>accept(this));
  }

  @Override
  public @Nullable SqlNode visit(SqlCall call) {
    return call.isA(SqlKind.QUERY) ? call : super.visit(call);
  }

  @Override
  public SqlNode visit(SqlIdentifier name) {
    Result result = name.isSimple() ? results.get(Names.fold(name.getSimple())) : null;
    if (result == null || isOuter.test(name)) {
      return name;
    }
    uses += 1 + result.uses;
    if (uses > MOST_USES) {
      throw Positions.error(
          name.getParserPosition(),
          SqlState.STATEMENT_TOO_COMPLEX,
          "An expression uses aliases more than " + MOST_USES + " times. Name them in a subquery.");
    }
    return result.value;
  }
}
