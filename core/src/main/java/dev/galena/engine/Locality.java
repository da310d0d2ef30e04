package dev.galena.engine;

import dev.galena.catalog.IdDictionary;
import dev.galena.catalog.Table;
import dev.galena.catalog.TableColumn;
import dev.galena.engine.operator.Scan;
import dev.galena.plan.Expr;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.SortKey;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Says that a plan can run slice by slice over one id dictionary, and which of its columns then
/// hold the entity.
///
/// @param columns hold an id of the present slice, or NULL
/// @param exact those of `columns` that are NULL only in the slice of the NULL entity. An outer
///   join makes NULLs in every slice, so its columns can be counted by slice but not grouped by
///   slice.
record Locality(IdDictionary ids, Set<Integer> columns, Set<Integer> exact) {

  /// Returns null if no column of `plan` is slice-local.
  static @Nullable Locality of(Plan plan, Function<String, Table> tables) {
    Locality locality =
        switch (plan) {
          case Plan.Scan scan -> ofScan(tables.apply(scan.table()), scan.columns());
          case Plan.Filter filter -> of(filter.input(), tables);
          case Plan.Expand expand -> of(expand.input(), tables);
          case Plan.Project(Plan input, List<Expr> expressions) ->
              pick(
                  of(input, tables),
                  expressions.stream()
                      .map(each -> each instanceof Expr.Column column ? column.index() : -1)
                      .toList());
          case Plan.Aggregate(Plan input, List<Integer> keys, _) -> {
            Locality grouped = pick(of(input, tables), keys);
            yield grouped == null || grouped.exact.isEmpty() ? null : grouped;
          }
          case Plan.Join join -> ofJoin(join, of(join.left(), tables), of(join.right(), tables));
          case Plan.UnionAll(List<Plan> inputs) -> ofUnion(inputs, tables);
          case Plan.Window window -> ofWindow(window, of(window.input(), tables));
          case Plan.Recursion _,
              Plan.Previous _,
              Plan.Rows _,
              Plan.Shared _,
              Plan.GroupingSets _,
              Plan.Sort _ ->
              null;
        };
    return locality == null || locality.columns.isEmpty() ? null : locality;
  }

  /// Whether all of the join's matches lie within a slice.
  static boolean joinsBySlice(Plan.Join join, @Nullable Locality left, @Nullable Locality right) {
    return left != null
        && right != null
        && left.ids.equals(right.ids)
        && join.keys().stream()
            .anyMatch(key ->
                key.nullsMatch()
                    ? left.exact.contains(key.left()) && right.exact.contains(key.right())
                    : left.columns.contains(key.left()) && right.columns.contains(key.right()));
  }

  private static @Nullable Locality ofScan(Table table, List<TableColumn> columns) {
    int entity = Scan.entityPosition(table, columns);
    IdDictionary ids = table.ids();
    return ids == null || entity < 0 ? null : new Locality(ids, Set.of(entity), Set.of(entity));
  }

  /// The locality of an output whose column `i` is the input's column `sources.get(i)`.
  private static @Nullable Locality pick(@Nullable Locality input, List<Integer> sources) {
    return input == null
        ? null
        : new Locality(
            input.ids, positions(sources, input.columns), positions(sources, input.exact));
  }

  private static Set<Integer> positions(List<Integer> sources, Set<Integer> wanted) {
    Set<Integer> positions = new HashSet<>();
    for (int index = 0; index < sources.size(); index++) {
      if (wanted.contains(sources.get(index))) {
        positions.add(index);
      }
    }
    return positions;
  }

  /// Ids do not sort as their values do, so they can be a sort key only where they cannot differ.
  private static @Nullable Locality ofWindow(Plan.Window window, @Nullable Locality input) {
    return input != null
            && !Collections.disjoint(input.exact, window.partition())
            && window.order().stream()
                .map(SortKey::column)
                .allMatch(key -> !input.columns.contains(key) || window.partition().contains(key))
        ? input
        : null;
  }

  private static @Nullable Locality ofJoin(
      Plan.Join join, @Nullable Locality left, @Nullable Locality right) {
    if (left == null
        || right == null
        || !join.kind().returnsRight()
        || !joinsBySlice(join, left, right)) {
      return left;
    }
    int shift = join.left().types().size();
    Set<Integer> columns = new HashSet<>(left.columns);
    Set<Integer> exact = new HashSet<>(left.exact);
    right.columns.forEach(column -> columns.add(column + shift));
    if (join.kind() == JoinKind.INNER) {
      right.exact.forEach(column -> exact.add(column + shift));
    }
    return new Locality(left.ids, columns, exact);
  }

  private static @Nullable Locality ofUnion(List<Plan> inputs, Function<String, Table> tables) {
    Locality common = null;
    for (Plan input : inputs) {
      Locality own = of(input, tables);
      if (own == null || (common != null && !common.ids.equals(own.ids))) {
        return null;
      }
      if (common == null) {
        common = new Locality(own.ids, new HashSet<>(own.columns), new HashSet<>(own.exact));
      }
      common.columns.retainAll(own.columns);
      common.exact.retainAll(own.exact);
    }
    return common;
  }
}
