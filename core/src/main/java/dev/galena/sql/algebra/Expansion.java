package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.TableCall;
import dev.galena.sql.operator.CalciteTypes;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;

/// [dev.galena.plan.Plan.Expand] in the algebra.
public final class Expansion extends SingleRel {
  private final List<TableCall> calls;
  private final boolean outer;

  Expansion(RelNode input, List<TableCall> calls, boolean outer) {
    super(input.getCluster(), input.getCluster().traitSet(), input);
    this.calls = List.copyOf(calls);
    this.outer = outer;
  }

  List<TableCall> calls() {
    return calls;
  }

  boolean isOuter() {
    return outer;
  }

  /// The same over another input, in which each argument has the position that `moved` gives.
  Expansion over(RelNode input, IntUnaryOperator moved) {
    return new Expansion(
        input,
        calls.stream()
            .map(call ->
                new TableCall(
                    call.function(),
                    call.arguments().stream().map(moved::applyAsInt).toList(),
                    call.types()))
            .toList(),
        outer);
  }

  @Override
  public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
    return new Expansion(sole(inputs), calls, outer);
  }

  @Override
  protected RelDataType deriveRowType() {
    RelDataTypeFactory types = getCluster().getTypeFactory();
    RelDataTypeFactory.Builder row = types.builder().addAll(input.getRowType().getFieldList());
    row.add("ordinality", CalciteTypes.of(types, SqlType.BIGINT));
    for (TableCall call : calls) {
      call.types().forEach(type -> row.add(call.function(), CalciteTypes.of(types, type)));
    }
    return row.uniquify().build();
  }

  @Override
  public RelWriter explainTerms(RelWriter writer) {
    return super.explainTerms(writer).item("calls", calls).item("outer", outer);
  }
}
