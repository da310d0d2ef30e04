package dev.galena.sql.algebra;

import dev.galena.plan.SortKey;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operators;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;

/// `ARRAY(query)` as a query of one value, which collects the rows in their order.
final class ArrayQuery {
  private ArrayQuery() {}

  /// @param query has one column
  static RelNode of(RelNode query, Rels rels, Operators operators) {
    List<RexNode> columns =
        new ArrayList<>(
            query instanceof Project project ? project.getProjects() : Rels.columns(query, 0));
    RelNode rows = query instanceof Project project ? project.getInput() : query;
    List<SortKey> order = new ArrayList<>();
    if (rows instanceof Sort sort) {
      for (RelFieldCollation key : sort.getCollation().getFieldCollations()) {
        boolean nullsFirst = key.nullDirection == RelFieldCollation.NullDirection.FIRST;
        order.add(new SortKey(columns.size(), key.direction.isDescending(), nullsFirst));
        columns.add(Rels.columns(sort, 0).get(key.getFieldIndex()));
      }
      rows = sort.fetch == null && sort.offset == null ? sort.getInput() : sort;
    }
    RelBuilder builder =
        Optimizer.BUILDERS.create(query.getCluster(), null).push(Rels.project(rows, columns));
    Aggregator collect = Aggregator.ofColumn("array_agg", order);
    RelNode array =
        builder
            .aggregate(builder.groupKey(), builder.aggregateCall(collect, builder.fields()))
            .build();
    RexNode collected = Rels.columns(array, 0).getFirst();
    RexNode empty = rels.literal(List.of(), CalciteTypes.toSqlType(collected.getType()));
    return Rels.project(
        array,
        List.of(
            rels.rex()
                .makeCall(collected.getType(), operators.coalesce(), List.of(collected, empty))));
  }
}
