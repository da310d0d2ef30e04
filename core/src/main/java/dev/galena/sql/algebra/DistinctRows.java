package dev.galena.sql.algebra;

import dev.galena.column.SqlType;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Plans `count(DISTINCT (a, b))`: groups by the keys and the fields, and counts those groups.
///
/// @param keys like `fields` and `filter`, over the columns of `source`
/// @param sets the grouping sets, as positions in `keys`
record DistinctRows(
    Plan source,
    List<Expr> keys,
    List<List<Integer>> sets,
    List<Expr> fields,
    @Nullable Expr filter) {

  /// Adds the count as a last column to `groups`, which has the same keys and sets.
  ///
  /// @param setNumber the column of `groups` that tells several sets apart
  Plan beside(Plan groups, int setNumber) {
    Plan counts = counts();
    if (groups instanceof Plan.Aggregate bare && bare.calls().isEmpty()) {
      return counts;
    }
    List<JoinKey> same = new ArrayList<>();
    Plans.range(0, keys.size()).forEach(key -> same.add(new JoinKey(key, key, true)));
    if (sets.size() > 1) {
      same.add(new JoinKey(setNumber, keys.size(), true));
    }
    // The empty set has a group even where there is no row to count.
    Plan joined = new Plan.Join(JoinKind.LEFT, groups, counts, List.copyOf(same), null);
    Expr count = Plans.columns(joined).getLast();
    Expr orZero =
        new Expr.Case(
            List.of(new Expr.IsNull(count)), List.of(new Expr.Literal(0L, SqlType.BIGINT)), count);
    return Plans.project(joined, Plans.concat(Plans.columns(groups), List.of(orZero)));
  }

  /// The keys, the set's number if there are several, and the count.
  private Plan counts() {
    List<Expr> values =
        Plans.concat(Plans.concat(keys, fields), Stream.ofNullable(filter).toList());
    List<Integer> added = Plans.range(keys.size(), values.size());
    Plan rows =
        Plans.group(
            Plans.project(source, values),
            values.size(),
            sets.stream().map(set -> Plans.<Integer>concat(set, added)).toList(),
            List.of());
    List<Integer> groupKeys =
        Plans.concat(
            Plans.range(0, keys.size()), sets.size() > 1 ? List.of(values.size()) : List.of());
    Expr.Column kept = filter == null ? null : new Expr.Column(values.size() - 1, SqlType.BOOLEAN);
    return new Plan.Aggregate(rows, groupKeys, List.of(AggregateCall.countRows(kept)));
  }
}
