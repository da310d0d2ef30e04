package dev.galena.sql.algebra;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.View;
import dev.galena.column.Field;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Coercion;
import dev.galena.sql.operator.LookupOperator;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.RecursiveUnion;
import dev.galena.sql.syntax.ColumnNames;
import dev.galena.sql.syntax.Parser;
import dev.galena.sql.syntax.Placeholders;
import dev.galena.sql.syntax.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.config.CalciteConnectionProperty;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.jspecify.annotations.Nullable;

/// Validates the queries of one statement, and those of the views that they use. Each has names of
/// its own, so a view sees no WITH table or column of its user.
final class Analyzer {
  private static final int MAX_VIEW_DEPTH = 50;

  private final Relations relations;
  private final Budget budget;
  private final CalciteTypes types = new CalciteTypes();
  private final Map<String, Analysis> views = new HashMap<>();
  private int valuesLists;
  private int viewDepth;

  Analyzer(Relations relations, Budget budget) {
    this.relations = relations;
    this.budget = budget;
  }

  CalciteTypes types() {
    return types;
  }

  /// @param widths for a view's query, how many columns it sees of what it uses
  Analysis analyze(SqlNode query, Operators operators, Map<String, Integer> widths) {
    Map<String, Integer> uses = new HashMap<>();
    CalciteSchema schema = CalciteSchema.createRootSchema(false, false);
    Needs needs = new Needs();
    query.accept(needs);
    for (String name : needs.names) {
      add(
          schema,
          name,
          all -> {
            uses.put(name, all.size());
            return all.subList(0, widths.getOrDefault(name, all.size()));
          });
    }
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
              String name = ColumnNames.withSuffix("values", valuesLists++);
              schema.add(name, values.toSource(operators.coercion(), budget));
              return name;
            });
    for (SqlCall call : needs.recursions) {
      RecursiveUnion union = (RecursiveUnion) call.getOperator();
      // The first query is validated before the second asks for these.
      Supplier<List<Field>> columns =
          () -> Recursion.columns(union, validator.getValidatedNodeType(call.operand(0)));
      schema.add(union.table(), Source.previous(union.table(), columns));
    }
    try {
      return new Analysis(validator.validate(query), validator, catalog, operators, budget, uses);
    } catch (CalciteContextException failure) {
      throw explain(failure, query);
    }
  }

  GalenaException explain(CalciteContextException failure, SqlNode query) {
    return new ValidationErrors(relations.names(), relations.seen().tables(), query)
        .translate(failure);
  }

  /// Finds what a query's schema must hold.
  private static final class Needs extends SqlBasicVisitor<@Nullable Void> {
    /// Every name that could be that of a table, a view or a schema, in lower case.
    final Set<String> names = new HashSet<>();

    final List<SqlCall> recursions = new ArrayList<>();

    @Override
    public @Nullable Void visit(SqlIdentifier name) {
      String first = Names.fold(name.names.getFirst());
      if (name.isSimple() || first.equals(InformationSchema.NAME)) {
        names.add(first);
      }
      return null;
    }

    @Override
    public @Nullable Void visit(SqlCall call) {
      if (call.getOperator() instanceof LookupOperator lookup) {
        names.add(Names.fold(lookup.table()));
      } else if (call.getOperator() instanceof RecursiveUnion) {
        recursions.add(call);
      }
      return super.visit(call);
    }
  }

  /// @param use is given the columns if a FROM clause means the name, and returns those it sees
  private void add(CalciteSchema schema, String name, UnaryOperator<List<Field>> use) {
    TableSchema table = relations.table(name);
    View view = relations.view(name);
    if (table != null) {
      schema.add(table.name(), Source.stored(table, () -> use.apply(Source.fieldsOf(table))));
    } else if (view != null) {
      schema.add(view.name(), new ViewSource(() -> use.apply(columns(view)), () -> analyze(view)));
    } else if (name.equals(InformationSchema.NAME)) {
      CalciteSchema listings = schema.add(name, new AbstractSchema());
      InformationSchema content = new InformationSchema(relations, this::columnsIfValid);
      for (InformationSchema.Listing listing : InformationSchema.Listing.values()) {
        listings.add(listing.tableName(), content.source(listing));
      }
    }
  }

  List<Field> columns(View view) {
    List<Field> found = analyze(view).columns();
    return IntStream.range(0, view.columns().size())
        .mapToObj(at -> new Field(view.columns().get(at), found.get(at).type()))
        .toList();
  }

  /// One broken view must not hide the whole catalog.
  private List<Field> columnsIfValid(View view) {
    try {
      return columns(view);
    } catch (GalenaException _) {
      return List.of();
    }
  }

  private Analysis analyze(View view) {
    Analysis analysis = views.get(view.name());
    if (analysis != null) {
      return analysis;
    }
    if (viewDepth == MAX_VIEW_DEPTH) {
      throw new GalenaException(
          SqlState.STATEMENT_TOO_COMPLEX,
          "Views use each other more than " + MAX_VIEW_DEPTH + " levels deep.");
    }
    viewDepth++;
    try {
      Operators operators = new Operators(new Coercion(view.zone()));
      Syntax.Query query = (Syntax.Query) Parser.parse(view.sql(), operators, Placeholders.none());
      analysis = analyze(query.query(), operators, view.uses());
    } catch (GalenaException failure) {
      // A load may have given a column a type that the view cannot take.
      throw failure.state() == SqlState.STATEMENT_TOO_COMPLEX
          ? failure
          : new GalenaException(
              failure.state(), "In view " + view.name() + ": " + failure.getMessage(), failure);
    } finally {
      viewDepth--;
    }
    views.put(view.name(), analysis);
    return analysis;
  }
}
