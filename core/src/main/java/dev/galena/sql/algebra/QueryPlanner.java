package dev.galena.sql.algebra;

import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.syntax.ColumnNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;

/// Plans the queries of one statement.
public final class QueryPlanner {
  private final Relations relations;
  private final Operators operators;
  private final Budget budget = new Budget();
  private final Analyzer analyzer;

  /// @param columns each column of the plan, and whether its type is still open
  /// @param uses the tables and views that the query names, as a [View] records them
  public record Planned(
      Plan plan, List<String> names, List<Operand> columns, Map<String, Integer> uses) {}

  public QueryPlanner(Relations relations, Operators operators) {
    this.relations = relations;
    this.operators = operators;
    this.analyzer = new Analyzer(relations, budget);
  }

  public Budget budget() {
    return budget;
  }

  public Relations relations() {
    return relations;
  }

  public List<Field> columns(View view) {
    return analyzer.columns(view);
  }

  public Planned plan(SqlNode query) {
    RelOptCluster cluster =
        RelOptCluster.create(
            new HepPlanner(HepProgram.builder().build()), new RexBuilder(analyzer.types()));
    cluster.setMetadataQuerySupplier(Metadata::new);
    Analysis analysis = analyzer.analyze(query, operators, Map.of());
    RelRoot root;
    try {
      root = analysis.toAlgebra(cluster);
    } catch (CalciteContextException failure) {
      throw analyzer.explain(failure, query);
    }
    Plan plan =
        new Translator(operators, budget)
            .plan(Optimizer.optimize(root.project(), operators, budget));
    List<Expr> produced = Plans.columns(plan);
    List<String> names = new ArrayList<>();
    List<Operand> columns = new ArrayList<>();
    for (RelDataTypeField field : root.validatedRowType.getFieldList()) {
      names.add(ColumnNames.visible(field.getName()));
      columns.add(Operand.of(produced.get(field.getIndex()), field.getType()));
    }
    return new Planned(plan, names, columns, Map.copyOf(analysis.uses()));
  }
}
