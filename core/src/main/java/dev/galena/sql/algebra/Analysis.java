package dev.galena.sql.algebra;

import dev.galena.column.Field;
import dev.galena.sql.operator.Operators;
import java.util.List;
import java.util.Map;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlNode;

/// A validated query, which can be converted any number of times.
///
/// @param uses the tables and views that it names, as a view records them
record Analysis(
    SqlNode query,
    Validator validator,
    CalciteCatalogReader catalog,
    Operators operators,
    Budget budget,
    Map<String, Integer> uses) {

  List<Field> columns() {
    return Source.fieldsOf(validator.getValidatedNodeType(query));
  }

  RelRoot toAlgebra(RelOptCluster cluster) {
    return converter(cluster).convertQuery(query, false, true);
  }

  /// The first columns, with the types of `row`.
  RelNode toAlgebra(RelOptCluster cluster, RelDataType row) {
    return converter(cluster).cast(toAlgebra(cluster).project(), row);
  }

  private Converter converter(RelOptCluster cluster) {
    return new Converter(
        validator,
        catalog,
        cluster,
        operators,
        budget,
        new CommonTables(query, validator, new Sharing(operators, budget)));
  }
}
