package dev.galena.sql.algebra;

import dev.galena.column.Field;
import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.TranslatableTable;
import org.apache.calcite.schema.impl.AbstractTable;

/// A view in FROM, in whose place its query's algebra goes.
final class ViewSource extends AbstractTable implements TranslatableTable {
  private final Supplier<List<Field>> fields;
  private final Supplier<Analysis> query;

  /// Neither is asked for unless a FROM clause means this view.
  ///
  /// @param fields the view's first columns
  ViewSource(Supplier<List<Field>> fields, Supplier<Analysis> query) {
    this.fields = fields;
    this.query = query;
  }

  @Override
  public RelDataType getRowType(RelDataTypeFactory types) {
    return Source.rowType(types, fields.get());
  }

  @Override
  public RelNode toRel(RelOptTable.ToRelContext context, RelOptTable table) {
    return query.get().toAlgebra(context.getCluster(), table.getRowType());
  }
}
