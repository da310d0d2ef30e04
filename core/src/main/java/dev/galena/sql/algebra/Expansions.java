package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.Plans;
import dev.galena.plan.TableCall;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.TableOperator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// The table functions of one select list, which run side by side. Each one adds columns at the
/// end, so expressions over the earlier columns stay valid.
final class Expansions {
  private final RelNode input;
  private final List<Use> uses = new ArrayList<>();
  private final @Nullable Expansions below;
  private RelNode result;

  private record Use(String function, List<RexNode> arguments, List<SqlType> types) {}

  /// @param below the functions whose columns the arguments of these use
  private Expansions(RelNode input, @Nullable Expansions below) {
    this.input = input;
    this.result = input;
    this.below = below;
  }

  /// Those to which a call with these arguments over `root` belongs, given the `latest` ones.
  static Expansions at(
      @Nullable Expansions latest, RelNode root, List<RexNode> arguments, SqlParserPos position) {
    if (latest == null || !latest.result.equals(root)) {
      return new Expansions(root, null);
    }
    int used = RelOptUtil.InputFinder.bits(arguments, null).length();
    if (used > Rels.width(latest.input)) {
      return new Expansions(root, latest);
    }
    if (latest.below != null && used <= Rels.width(latest.below.input)) {
      throw Positions.unsupported(position, "A table function after a nested one");
    }
    return latest;
  }

  /// The input's columns, the ordinality, and the columns of each function.
  RelNode result() {
    return result;
  }

  /// A column of [#result], to which the call is added if it is new.
  RexNode column(TableOperator operator, List<RexNode> arguments, List<SqlType> types) {
    Use use = new Use(operator.function(), arguments, types);
    if (!uses.contains(use)) {
      uses.add(use);
      result = build();
    }
    int earlier = uses.stream().limit(uses.indexOf(use)).mapToInt(each -> each.types.size()).sum();
    int added = operator.column() == TableOperator.ORDINALITY ? 0 : 1 + earlier + operator.column();
    return Rels.columns(result, 0).get(Rels.width(input) + added);
  }

  private RelNode build() {
    List<RexNode> inputs = new ArrayList<>(Rels.columns(input, 0));
    List<TableCall> calls = new ArrayList<>();
    for (Use use : uses) {
      List<Integer> positions = Plans.range(inputs.size(), inputs.size() + use.arguments.size());
      calls.add(new TableCall(use.function, positions, use.types));
      inputs.addAll(use.arguments);
    }
    RelNode expansion = new Expansion(Rels.project(input, inputs), calls, false);
    List<RexNode> columns = new ArrayList<>(Rels.columns(expansion, 0));
    columns.subList(Rels.width(input), inputs.size()).clear();
    return Rels.project(expansion, columns);
  }

  /// Refuses a table function in `node`, which is in `place`, unless `place` is null. It is also
  /// refused wherever its rows would not be those of the query.
  static void check(@Nullable SqlNode node, @Nullable String place) {
    if (node instanceof SqlNodeList list) {
      list.forEach(item -> check(item, place));
    } else if (node instanceof SqlCall call && !call.isA(SqlKind.QUERY)) {
      if (place != null && call.getOperator() instanceof TableOperator) {
        throw Positions.unsupported(call.getParserPosition(), "A table function in " + place);
      }
      String inner =
          call.getOperator().isAggregator() || call.getKind() == SqlKind.FILTER
              ? "an aggregate"
              : switch (call.getOperator().getName()) {
                case "case", "simple case" -> "CASE";
                case "coalesce" -> "COALESCE";
                default -> place;
              };
      call.getOperandList().forEach(operand -> check(operand, inner));
    }
  }
}
