package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import dev.galena.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Builds plans without needless steps.
public final class Plans extends dev.galena.plan.Plans {
  private static final Plan ONE_ROW = new Plan.Rows(List.of(List.of()), List.of());

  private Plans() {}

  static Plan pick(Plan input, List<Integer> positions) {
    return project(input, positions.stream().map(columns(input)::get).toList());
  }

  /// Rows of expressions over no input.
  public static Plan values(List<List<Expr>> rows) {
    return unionAll(rows.stream().map(row -> project(ONE_ROW, row)).toList());
  }

  public static Plan unionAll(List<Plan> inputs) {
    List<Plan> merged = new ArrayList<>();
    List<List<Expr.Literal>> pending = new ArrayList<>();
    List<SqlType> types = inputs.getFirst().types();
    for (Plan input : inputs.stream().flatMap(Plans::branches).toList()) {
      if (input instanceof Plan.Rows rows) {
        pending.addAll(rows.rows());
        continue;
      }
      if (!pending.isEmpty()) {
        merged.add(new Plan.Rows(List.copyOf(pending), types));
        pending.clear();
      }
      merged.add(input);
    }
    if (!pending.isEmpty() || merged.isEmpty()) {
      merged.add(new Plan.Rows(List.copyOf(pending), types));
    }
    return merged.size() == 1 ? merged.getFirst() : new Plan.UnionAll(List.copyOf(merged));
  }

  private static Stream<Plan> branches(Plan plan) {
    return plan instanceof Plan.UnionAll union ? union.inputs().stream() : Stream.of(plan);
  }

  /// Groups by `sets` of the first `keys` columns. Several sets add the column of their number.
  static Plan group(Plan input, int keys, List<List<Integer>> sets, List<AggregateCall> calls) {
    Plan.Aggregate all = new Plan.Aggregate(input, range(0, keys), List.copyOf(calls));
    return sets.size() == 1 ? all : new Plan.GroupingSets(all, sets);
  }

  static Plan distinct(Plan input) {
    return new Plan.Aggregate(input, range(0, input.types().size()), List.of());
  }

  static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    return Stream.<T>concat(first.stream(), second.stream()).toList();
  }
}
