package dev.galena.sql.algebra;

import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.WindowShape;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;

/// Tells which steps may give other rows each time they run, because threads decide among rows that
/// tie, or the order in which fractions are added.
final class Variation {
  private Variation() {}

  /// Whether this step itself, or a subquery in it, varies.
  static boolean arisesIn(RelNode rel) {
    boolean own =
        switch (rel) {
          case Sort sort -> !Translator.keepsAll(sort);
          case Project project -> project.containsOver() && !runsInStoredOrder(project);
          case Aggregate aggregate ->
              aggregate.getAggCallList().stream()
                  .anyMatch(call -> varies(call, aggregate.getInput()));
          default -> rel instanceof AsofJoin;
        };
    return own || Subquery.queriesIn(rel).stream().anyMatch(Variation::occursIn);
  }

  private static boolean occursIn(RelNode rel) {
    return arisesIn(rel) || rel.getInputs().stream().anyMatch(Variation::occursIn);
  }

  private static boolean varies(AggregateCall call, RelNode input) {
    return call.getAggregation() instanceof Aggregator aggregator
        && aggregator.resolve(Rels.operandTypes(call, input)).dependsOnRowOrder();
  }

  /// One thread sorts an entity's rows as they are stored. A second sort would see them otherwise,
  /// and only in the uses that need the first.
  private static boolean runsInStoredOrder(Project project) {
    Set<List<?>> sorts = new HashSet<>();
    for (RexOver call : Over.callsIn(project.getProjects())) {
      WindowShape shape = Over.shape(call);
      List<RexNode> partition = shape.partitionKeys(call.getOperands());
      if (partition.stream().noneMatch(key -> isStoredEntity(key, project.getInput()))) {
        return false;
      }
      sorts.add(List.of(partition, shape.sortKeys(call.getOperands()), shape.order()));
    }
    return sorts.size() == 1;
  }

  private static boolean isStoredEntity(RexNode value, RelNode input) {
    return value instanceof RexInputRef column
        && switch (input) {
          case TableScan scan -> Source.of(scan).isEntity(column.getIndex());
          case Filter filter ->
              Subquery.queriesIn(filter).isEmpty() && isStoredEntity(value, filter.getInput());
          case Project project ->
              !project.containsOver()
                  && Subquery.queriesIn(project).isEmpty()
                  && isStoredEntity(
                      project.getProjects().get(column.getIndex()), project.getInput());
          default -> false;
        };
  }
}
