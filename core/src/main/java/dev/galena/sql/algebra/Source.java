package dev.galena.sql.algebra;

import dev.galena.catalog.TableSchema;
import dev.galena.column.Field;
import dev.galena.plan.Plan;
import dev.galena.sql.operator.CalciteTypes;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.impl.AbstractTable;

/// What a FROM clause can name: a stored table, or the rows of a VALUES list.
final class Source extends AbstractTable {
  private final List<Field> fields;
  private final Function<List<Integer>, Plan> reader;

  private Source(List<Field> fields, Function<List<Integer>, Plan> reader) {
    this.fields = fields;
    this.reader = reader;
  }

  static Source stored(TableSchema table) {
    return new Source(
        table.columns().stream().map(column -> new Field(column.name(), column.type())).toList(),
        columns ->
            new Plan.Scan(table.name(), columns.stream().map(table.columns()::get).toList()));
  }

  static Source computed(List<Field> fields, Plan rows) {
    return new Source(fields, columns -> Plans.pick(rows, columns));
  }

  List<Field> fields() {
    return fields;
  }

  /// The plan that reads the columns at these positions.
  Plan read(List<Integer> columns) {
    return reader.apply(columns);
  }

  @Override
  public RelDataType getRowType(RelDataTypeFactory types) {
    RelDataTypeFactory.Builder row = types.builder();
    fields.forEach(field -> row.add(field.name(), CalciteTypes.of(types, field.type())));
    return row.build();
  }
}
