package dev.galena.sql.algebra;

import dev.galena.base.SqlState;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableSchema;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operand;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.syntax.ColumnNames;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.config.CalciteConnectionProperty;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.jspecify.annotations.Nullable;

/// Plans the queries of one statement.
public final class QueryPlanner {
  private final Snapshot snapshot;
  private final Operators operators;
  private final Budget budget = new Budget();
  private final Set<TableSchema> tables = new LinkedHashSet<>();

  /// @param columns each column of the plan, and whether its type is still open
  public record Planned(Plan plan, List<String> names, List<Operand> columns) {}

  public QueryPlanner(Snapshot snapshot, Operators operators) {
    this.snapshot = snapshot;
    this.operators = operators;
  }

  public Budget budget() {
    return budget;
  }

  /// The tables on whose columns the plans so far depend.
  public List<TableSchema> tables() {
    return List.copyOf(tables);
  }

  public TableSchema table(SqlIdentifier name) {
    Table table = snapshot.table(name.getSimple());
    if (table == null) {
      throw Positions.error(
          name.getParserPosition(),
          SqlState.UNDEFINED_TABLE,
          ValidationErrors.noTable(name.getSimple(), tableNames()));
    }
    tables.add(table.schema());
    return table.schema();
  }

  private List<String> tableNames() {
    return snapshot.tables().stream().map(table -> table.schema().name()).toList();
  }

  public Planned plan(SqlNode query) {
    RelRoot root;
    try {
      root = toAlgebra(query);
    } catch (CalciteContextException failure) {
      throw new ValidationErrors(tableNames(), tables(), query).translate(failure);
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
    return new Planned(plan, names, columns);
  }

  private RelRoot toAlgebra(SqlNode query) {
    CalciteSchema schema = schemaFor(query);
    CalciteTypes types = new CalciteTypes();
    CalciteCatalogReader catalog =
        new CalciteCatalogReader(
            schema,
            List.of(),
            types,
            CalciteConnectionConfig.DEFAULT.set(CalciteConnectionProperty.CASE_SENSITIVE, "false"));
    Validator validator =
        new Validator(
            catalog,
            types,
            operators,
            values -> {
              String name = ColumnNames.withSuffix("values", schema.getTableNames().size());
              schema.add(name, values.toSource(operators.coercion(), budget));
              return name;
            });
    SqlNode validated = validator.validate(query);
    RelOptCluster cluster =
        RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), new RexBuilder(types));
    cluster.setMetadataQuerySupplier(Metadata::new);
    return new Converter(validator, catalog, cluster, operators, budget)
        .convertQuery(validated, false, true);
  }

  /// Holds each table whose name occurs in `query`.
  private CalciteSchema schemaFor(SqlNode query) {
    query.accept(
        new SqlBasicVisitor<@Nullable Void>() {
          @Override
          public @Nullable Void visit(SqlIdentifier name) {
            Table table = name.isSimple() ? snapshot.table(name.getSimple()) : null;
            if (table != null) {
              tables.add(table.schema());
            }
            return null;
          }
        });
    CalciteSchema schema = CalciteSchema.createRootSchema(false, false);
    tables.forEach(table -> schema.add(table.name(), Source.stored(table)));
    return schema;
  }
}
