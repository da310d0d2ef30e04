package dev.galena.sql.algebra;

import dev.galena.catalog.TableSchema;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.syntax.ColumnNames;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.impl.AbstractTable;

/// What a FROM clause can scan: a stored table, a listing, or the rows of a VALUES list.
final class Source extends AbstractTable {
  private final Supplier<List<Field>> fields;
  private final Function<List<Integer>, Plan> reader;

  private final int entity;
  private final boolean isPrevious;

  private Source(
      Supplier<List<Field>> fields,
      Function<List<Integer>, Plan> reader,
      int entity,
      boolean isPrevious) {
    this.entity = entity;
    this.isPrevious = isPrevious;
    this.fields = fields;
    this.reader = reader;
  }

  /// @param fields the table's first columns, asked for only if a FROM clause means this table
  static Source stored(TableSchema table, Supplier<List<Field>> fields) {
    return new Source(
        fields,
        columns -> new Plan.Scan(table.name(), columns.stream().map(table.columns()::get).toList()),
        table.entity() == null ? -1 : table.columns().indexOf(table.entity()),
        false);
  }

  static Source computed(List<Field> fields, Supplier<Plan> rows) {
    return new Source(() -> fields, columns -> Plans.pick(rows.get(), columns), -1, false);
  }

  /// The rows of the round before, in a recursive WITH table.
  static Source previous(String table, Supplier<List<Field>> fields) {
    return new Source(
        fields,
        columns -> {
          List<SqlType> types = fields.get().stream().map(Field::type).toList();
          return Plans.pick(new Plan.Previous(table, types), columns);
        },
        -1,
        true);
  }

  static List<Field> fieldsOf(TableSchema table) {
    return table.columns().stream().map(column -> new Field(column.name(), column.type())).toList();
  }

  static List<Field> fieldsOf(RelDataType row) {
    return row.getFieldList().stream()
        .map(field ->
            new Field(
                ColumnNames.visible(field.getName()), CalciteTypes.toSqlType(field.getType())))
        .toList();
  }

  static Source of(TableScan scan) {
    return scan.getTable().unwrapOrThrow(Source.class);
  }

  boolean isEntity(int column) {
    return column == entity;
  }

  /// Whether it is [#previous].
  boolean isPrevious() {
    return isPrevious;
  }

  /// The plan that reads the columns at these positions.
  Plan read(List<Integer> columns) {
    return reader.apply(columns);
  }

  @Override
  public RelDataType getRowType(RelDataTypeFactory types) {
    return rowType(types, fields.get());
  }

  static RelDataType rowType(RelDataTypeFactory types, List<Field> fields) {
    RelDataTypeFactory.Builder row = types.builder();
    fields.forEach(field -> row.add(field.name(), CalciteTypes.of(types, field.type())));
    return row.build();
  }
}
