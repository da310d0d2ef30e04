package dev.galena.sql.algebra;

import com.google.common.collect.ImmutableList;
import dev.galena.column.SqlType;
import dev.galena.plan.Plans;
import dev.galena.plan.SortKey;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.WindowShape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexWindowBounds;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;

/// A window function in the algebra. It stands in a projection as a `RexOver`, through which
/// Calcite's rules move no filter. The `RexOver`'s own window is empty: all that the function reads
/// is among its operands, as [WindowShape] lays them out.
final class Over extends SqlAggFunction {
  private final WindowShape shape;

  private Over(WindowShape shape) {
    super(
        shape.toString(),
        null,
        SqlKind.OTHER_FUNCTION,
        ReturnTypes.ARG0, // Never asked: each call states its type.
        null,
        null,
        SqlFunctionCategory.SYSTEM,
        false,
        true,
        Optionality.FORBIDDEN);
    this.shape = shape;
  }

  static RexNode call(Rels rels, RelDataType type, WindowShape shape, List<RexNode> operands) {
    return rels.rex()
        .makeOver(
            type,
            new Over(shape),
            operands,
            List.of(),
            ImmutableList.of(),
            RexWindowBounds.UNBOUNDED_PRECEDING,
            RexWindowBounds.UNBOUNDED_FOLLOWING,
            false,
            true,
            false,
            false,
            false);
  }

  static WindowShape shape(RexOver call) {
    return ((Over) call.getAggOperator()).shape;
  }

  /// The different window functions in `expressions`.
  static List<RexOver> callsIn(List<RexNode> expressions) {
    Set<RexOver> calls = new LinkedHashSet<>();
    expressions.forEach(expression ->
        replace(
            expression,
            call -> {
              calls.add(call);
              return call;
            }));
    return List.copyOf(calls);
  }

  private static RexNode replace(RexNode expression, Function<RexOver, RexNode> change) {
    return expression.accept(
        new RexShuttle() {
          @Override
          public RexNode visitOver(RexOver call) {
            return change.apply(call);
          }
        });
  }

  /// `expressions` over the input's `width` columns and then the results of their [#callsIn].
  static List<RexNode> overResults(List<RexNode> expressions, int width) {
    List<RexOver> calls = callsIn(expressions);
    return expressions.stream()
        .map(each ->
            replace(each, call -> new RexInputRef(width + calls.indexOf(call), call.getType())))
        .toList();
  }

  /// Whether a subquery may use a window function's result, which a join's condition cannot.
  static boolean feedsSubquery(Project project) {
    return overResults(project.getProjects(), 0).stream().anyMatch(Subquery::occursIn);
  }

  /// A projection of the window functions, and above it one of all else.
  static RelNode separated(RelNode input, List<RexNode> expressions) {
    return Rels.project(
        Rels.project(input, Plans.concat(Rels.columns(input, 0), callsIn(expressions))),
        overResults(expressions, Rels.width(input)));
  }

  /// Adds `keys` to the PARTITION BY of each window function in `expression`.
  static RexNode partitionedBy(Rels rels, RexNode expression, List<RexNode> keys) {
    return replace(
        expression,
        over -> call(rels, over.getType(), shape(over), Plans.concat(over.getOperands(), keys)));
  }

  /// Of the rows that are alike in `keys`, skips `offset` in `order` and keeps at most `limit`.
  static RelNode firstRows(
      Rels rels,
      Operators operators,
      RelNode input,
      List<Integer> keys,
      RelCollation order,
      long offset,
      long limit) {
    List<RexNode> columns = Rels.columns(input, 0);
    List<RexNode> operands = new ArrayList<>();
    List<SortKey> sortKeys = new ArrayList<>();
    for (RelFieldCollation field : order.getFieldCollations()) {
      SortKey key = Translator.sortKey(field);
      if (!keys.contains(key.column())) {
        sortKeys.add(new SortKey(operands.size(), key.descending(), key.nullsFirst()));
        operands.add(columns.get(key.column()));
      }
    }
    keys.forEach(key -> operands.add(columns.get(key)));
    RelDataType type = CalciteTypes.of(rels.rex().getTypeFactory(), SqlType.BIGINT);
    RelNode numbered =
        Rels.project(
            input,
            Plans.concat(
                columns, List.of(call(rels, type, WindowShape.rowNumber(sortKeys), operands))));
    RexNode number = Rels.columns(numbered, 0).getLast();
    long last = offset + Math.min(limit, Long.MAX_VALUE - offset);
    RexNode kept =
        rels.test(
            operators.between(false),
            number,
            rels.literal(offset + Math.min(1, Long.MAX_VALUE - offset), SqlType.BIGINT),
            rels.literal(last, SqlType.BIGINT));
    return LogicalProject.create(
        rels.filter(numbered, List.of(kept)), List.of(), columns, input.getRowType(), Set.of());
  }
}
