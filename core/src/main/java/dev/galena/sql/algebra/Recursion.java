package dev.galena.sql.algebra;

import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.function.Types;
import dev.galena.plan.Plan;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.RecursiveUnion;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.parser.SqlParserPos;

/// [Plan.Recursion] in the algebra. No rule knows it, so no filter enters it.
final class Recursion extends BiRel {
  private final RecursiveUnion union;

  /// Both inputs have the types that [#columns] gives.
  Recursion(RelNode seed, RelNode step, RecursiveUnion union) {
    super(seed.getCluster(), seed.getCluster().traitSet(), seed, step);
    this.union = union;
  }

  /// The columns of every round: those of the seed, with room for a DECIMAL to grow.
  static List<Field> columns(RecursiveUnion union, RelDataType seed) {
    List<Field> columns = new ArrayList<>();
    for (RelDataTypeField field : seed.getFieldList()) {
      SqlType type = CalciteTypes.toSqlType(field.getType());
      int at = field.getIndex();
      columns.add(
          new Field(
              at < union.columns().size() ? union.columns().get(at) : field.getName(),
              type.kind() == SqlType.Kind.DECIMAL
                  ? SqlType.decimal(SqlType.MAX_PRECISION, type.scale())
                  : type));
    }
    return columns;
  }

  /// Refuses a step whose values the columns would not hold as they are.
  static void check(List<Field> columns, RelDataType step, SqlParserPos position) {
    for (RelDataTypeField field : step.getFieldList()) {
      Field column = columns.get(field.getIndex());
      SqlType type = CalciteTypes.toSqlType(field.getType());
      if (!CalciteTypes.isUntyped(field.getType())
          && !column.type().equals(Types.common(column.type(), type))) {
        throw Positions.error(
            position,
            SqlState.DATATYPE_MISMATCH,
            "Column %s is %s in the first round, but %s in later ones. Cast both to one type."
                .formatted(field.getIndex() + 1, column.type(), type));
      }
    }
  }

  Plan plan(Plan seed, Plan step) {
    return new Plan.Recursion(union.table(), seed, step, !union.isAll());
  }

  @Override
  public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
    return new Recursion(inputs.getFirst(), inputs.getLast(), union);
  }

  @Override
  protected RelDataType deriveRowType() {
    return left.getRowType();
  }

  @Override
  public RelWriter explainTerms(RelWriter writer) {
    return super.explainTerms(writer).item("table", union.table()).item("all", union.isAll());
  }
}
