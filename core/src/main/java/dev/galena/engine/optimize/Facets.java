package dev.galena.engine.optimize;

import dev.galena.catalog.TableColumn;
import dev.galena.column.SqlType;
import dev.galena.column.nested.Facet;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Has a scan give the [Facet]s that expressions ask of its arrays and JSON, as further columns. A
/// segment then reads them from its indexes and stored paths, and never the whole values.
final class Facets {
  private final Map<Map.Entry<Integer, Facet>, Expr> columns = new HashMap<>();
  private Plan input;

  private Facets(Plan input) {
    this.input = input;
  }

  /// An equal plan. Constants must have been folded.
  static Plan project(Plan input, List<Expr> expressions) {
    Facets facets = new Facets(input);
    List<Expr> changed =
        Exprs.map(expressions, expr -> new FacetRules(facets::column).apply(expr, false));
    return new Plan.Project(facets.input, changed);
  }

  /// As [#project].
  static Plan filter(Plan input, Expr condition) {
    Facets facets = new Facets(input);
    Expr changed = new FacetRules(facets::column).apply(condition, true);
    Plan filter = new Plan.Filter(facets.input, changed);
    return facets.columns.isEmpty()
        ? filter
        : pick(filter, IntStream.range(0, input.types().size()));
  }

  /// The new column that is a facet of column `source`, or null if that is no stored column.
  private @Nullable Expr column(int source, Facet facet) {
    return columns.computeIfAbsent(
        Map.entry(source, facet),
        _ -> {
          Plan wider = append(input, source, facet);
          if (wider == null) {
            return null;
          }
          input = wider;
          return last(wider);
        });
  }

  /// `plan` with the facet as a last column, or null if it cannot be had from a scan.
  private static @Nullable Plan append(Plan plan, int source, Facet facet) {
    return switch (plan) {
      case Plan.Scan(String table, List<TableColumn> stored) -> {
        TableColumn column = stored.get(source);
        yield column.facet() != null
            ? null
            : new Plan.Scan(table, plus(stored, column.with(facet)));
      }
      case Plan.Filter(Plan input, Expr condition) -> {
        Plan wider = append(input, source, facet);
        yield wider == null ? null : new Plan.Filter(wider, condition);
      }
      case Plan.Project(Plan input, List<Expr> expressions) -> {
        Plan wider =
            expressions.get(source) instanceof Expr.Column column
                ? append(input, column.index(), facet)
                : null;
        yield wider == null ? null : new Plan.Project(wider, plus(expressions, last(wider)));
      }
      case Plan.Join join -> appendToJoin(join, source, facet);
      default -> null;
    };
  }

  private static @Nullable Plan appendToJoin(Plan.Join join, int source, Facet facet) {
    int width = join.left().types().size();
    if (source >= width) {
      Plan right = append(join.right(), source - width, facet);
      return right == null
          ? null
          : new Plan.Join(join.kind(), join.left(), right, join.keys(), join.residual());
    }
    Plan left = append(join.left(), source, facet);
    if (left == null) {
      return null;
    }
    IntUnaryOperator moved = column -> column < width ? column : column + 1;
    Expr residual = join.residual() == null ? null : Exprs.mapColumns(join.residual(), moved);
    return pick(
        new Plan.Join(join.kind(), left, join.right(), join.keys(), residual),
        IntStream.concat(IntStream.range(0, join.types().size()).map(moved), IntStream.of(width)));
  }

  private static Plan pick(Plan plan, IntStream columns) {
    List<SqlType> types = plan.types();
    return new Plan.Project(
        plan,
        columns.<Expr>mapToObj(column -> new Expr.Column(column, types.get(column))).toList());
  }

  private static Expr last(Plan plan) {
    List<SqlType> types = plan.types();
    return new Expr.Column(types.size() - 1, types.getLast());
  }

  private static <T> List<T> plus(List<T> list, T added) {
    return Stream.concat(list.stream(), Stream.of(added)).toList();
  }
}
