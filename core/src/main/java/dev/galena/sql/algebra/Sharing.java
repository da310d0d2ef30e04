package dev.galena.sql.algebra;

import com.google.common.base.Suppliers;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.syntax.ColumnNames;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.linq4j.tree.Expressions;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.prepare.RelOptTableImpl;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.logical.LogicalSort;
import org.apache.calcite.rel.logical.LogicalTableScan;
import org.apache.calcite.rel.type.RelDataType;

/// Prepares a relation for being read more than once. Most are simply computed for each use, which
/// keeps their slices and lets each use drop rows and columns early. But steps with [Variation] are
/// computed once, and each use scans the result.
final class Sharing {
  private final Operators operators;
  private final Budget budget;
  private final IdentityHashMap<RelNode, RelNode> scans = new IdentityHashMap<>();

  Sharing(Operators operators, Budget budget) {
    this.operators = operators;
    this.budget = budget;
  }

  /// The same rows at every reading. It is `rel` itself if that has them already.
  RelNode repeatable(RelNode rel) {
    if (endsVariation(rel) && !Subquery.hasParameters(rel) && !readsPreviousRound(rel)) {
      return scans.computeIfAbsent(rel, this::scan);
    }
    return withRepeatableInputs(rel);
  }

  RelNode withRepeatableInputs(RelNode rel) {
    List<RelNode> inputs = rel.getInputs().stream().map(this::repeatable).toList();
    return inputs.equals(rel.getInputs()) ? rel : rel.copy(rel.getTraitSet(), inputs);
  }

  /// Filters and projections above a varying step leave less to keep. A sort must stay in sight of
  /// the aggregates that take its order.
  private static boolean endsVariation(RelNode rel) {
    return Variation.arisesIn(rel)
        || ((rel instanceof Filter || rel instanceof Project)
            && !(rel.getInput(0) instanceof Sort)
            && endsVariation(rel.getInput(0)));
  }

  private static boolean readsPreviousRound(RelNode rel) {
    return switch (rel) {
      case TableScan scan -> Source.of(scan).isPrevious();
      case Recursion recursion -> readsPreviousRound(recursion.getLeft());
      default ->
          Plans.concat(rel.getInputs(), Subquery.queriesIn(rel)).stream()
              .anyMatch(Sharing::readsPreviousRound);
    };
  }

  private RelNode scan(RelNode rel) {
    RelDataType row = rel.getRowType();
    Supplier<RelNode> optimized =
        Suppliers.memoize(() -> Optimizer.optimize(rel, operators, budget));
    Source source =
        Source.computed(
            Source.fieldsOf(row),
            () ->
                new Plan.Shared(
                    rel.getId(), new Translator(operators, budget).plan(optimized.get())));
    List<String> name = List.of(ColumnNames.withSuffix("shared", rel.getId()));
    // The expression is for generated code, of which there is none.
    RelOptTable table =
        RelOptTableImpl.create(null, row, name, source, _ -> Expressions.constant(0));
    RelNode scan = LogicalTableScan.create(rel.getCluster(), table, List.of());
    return rel instanceof Sort sort && !sort.getSortExps().isEmpty()
        ? LogicalSort.create(scan, sort.getCollation(), null, null)
        : scan;
  }
}
