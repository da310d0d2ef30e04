package dev.galena.engine.optimize;

import dev.galena.engine.expression.ExpressionCompiler;
import dev.galena.engine.optimize.Estimates.Domain;
import dev.galena.engine.optimize.JoinGraph.Equal;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Orders a [JoinGraph] greedily: of the pairs that share a key, it joins the one with the smallest
/// result next, and hashes its smaller side. Each condition is tested as early as it can be.
final class JoinOrder {
  /// Some inputs, joined.
  ///
  /// @param columns the graph's number of each column of `plan`
  /// @param covered the columns of those inputs, including the ones that were dropped
  /// @param largest the rows of the largest of them, before any condition
  private record Part(
      Plan plan, List<Integer> columns, BitSet covered, double rows, double largest) {
    /// Allows for a guess that is far too low. Hashing a small table costs little, and hashing what
    /// is left of a large one may cost much.
    double doubtedRows() {
      return rows + DOUBTED_SHARE * largest;
    }

    Expr local(Expr value) {
      return Exprs.mapColumns(value, columns::indexOf);
    }
  }

  /// One value of an [Equal].
  private record Member(Expr value, BitSet columns) {}

  /// The members that are not yet known to equal another.
  private record Tie(List<Member> members, boolean nullsMatch) {}

  private record Pair(int first, int second) {}

  private record Key(Tie tie, Member first, Member second) {}

  private static final double DOUBTED_SHARE = 0.001;

  private final Estimates estimates;
  private final ExpressionCompiler expressions;
  private final JoinGraph graph;
  private final List<Part> parts = new ArrayList<>();
  private final List<Tie> ties = new ArrayList<>();
  private final List<Expr> conditions;
  private final Map<Expr, Domain> domains = new HashMap<>();

  JoinOrder(JoinGraph graph, Estimates estimates, ExpressionCompiler expressions) {
    this.graph = graph;
    this.estimates = estimates;
    this.expressions = expressions;
    this.conditions = new ArrayList<>(graph.conditions());
    for (Equal equal : graph.equalities()) {
      List<Member> members = new ArrayList<>();
      equal.values().forEach(value -> members.add(new Member(value, Exprs.columns(value))));
      ties.add(new Tie(members, equal.nullsMatch()));
    }
  }

  Plan plan() {
    for (JoinGraph.Input input : graph.inputs()) {
      Part whole =
          new Part(input.plan(), input.columns().stream().boxed().toList(), input.columns(), 0, 0);
      Plan filtered = Plans.filter(input.plan(), local(whole, takeConditions(input.columns())));
      parts.add(
          new Part(
              filtered,
              whole.columns,
              whole.covered,
              estimates.rows(filtered),
              estimates.rows(input.plan())));
    }
    while (parts.size() > 1) {
      Map<Pair, List<Key>> linked = linkedPairs();
      Pair next =
          linked.keySet().stream()
              .min(
                  Comparator.comparingDouble(
                      pair -> rows(pair, linked.getOrDefault(pair, List.of()))))
              .orElseGet(this::smallestPair);
      parts.set(next.first, join(next, linked.getOrDefault(next, List.of())));
      parts.remove(next.second);
    }
    return Plans.project(parts.getFirst().plan, local(parts.getFirst(), graph.outputs()));
  }

  private List<Expr> local(Part part, List<Expr> values) {
    return Exprs.map(values, value -> expressions.fold(part.local(value)));
  }

  /// Removes and returns what can be tested on `covered`.
  private List<Expr> takeConditions(BitSet covered) {
    List<Expr> taken = new ArrayList<>();
    conditions.removeIf(each -> JoinGraph.covers(covered, Exprs.columns(each)) && taken.add(each));
    for (Tie tie : ties) {
      List<Member> within = within(tie, covered);
      for (int index = 1; index < within.size(); index++) {
        tie.members.remove(within.get(index));
        taken.add(
            JoinGraph.equality(within.getFirst().value, within.get(index).value, tie.nullsMatch));
      }
    }
    ties.removeIf(tie -> tie.members.size() < 2);
    return taken;
  }

  private static List<Member> within(Tie tie, BitSet covered) {
    return tie.members.stream().filter(each -> JoinGraph.covers(covered, each.columns)).toList();
  }

  private Map<Pair, List<Key>> linkedPairs() {
    Map<Pair, List<Key>> linked = new LinkedHashMap<>();
    for (Tie tie : ties) {
      Map<Integer, Member> earlier = new LinkedHashMap<>();
      for (int index = 0; index < parts.size(); index++) {
        int part = index;
        for (Member member : tie.members) {
          BitSet covered = parts.get(part).covered;
          if (covered.intersects(member.columns) && JoinGraph.covers(covered, member.columns)) {
            earlier.forEach((other, first) ->
                linked
                    .computeIfAbsent(new Pair(other, part), _ -> new ArrayList<>())
                    .add(new Key(tie, first, member)));
            earlier.put(part, member);
          }
        }
      }
    }
    return linked;
  }

  private Pair smallestPair() {
    List<Integer> bySize = new ArrayList<>(Plans.range(0, parts.size()));
    bySize.sort(Comparator.comparingDouble(part -> parts.get(part).rows));
    return new Pair(Math.min(bySize.get(0), bySize.get(1)), Math.max(bySize.get(0), bySize.get(1)));
  }

  private double rows(Pair pair, List<Key> keys) {
    Part first = parts.get(pair.first);
    Part second = parts.get(pair.second);
    double values =
        Estimates.keyValues(
            keys.stream().map(key -> domain(first, key.first)).toList(),
            keys.stream().map(key -> domain(second, key.second)).toList());
    return Math.max(first.rows * second.rows / values, 1);
  }

  private Domain domain(Part part, Member member) {
    return domains.computeIfAbsent(
        member.value, value -> estimates.domain(part.plan, part.local(value)));
  }

  private Part join(Pair pair, List<Key> keys) {
    boolean swapped = parts.get(pair.first).doubtedRows() < parts.get(pair.second).doubtedRows();
    Part left = parts.get(swapped ? pair.second : pair.first);
    Part right = parts.get(swapped ? pair.first : pair.second);
    double rows = rows(pair, keys);
    // The left value stands for both from now on, so that the right one need not be kept.
    keys.forEach(key -> key.tie.members.remove(swapped ? key.first : key.second));
    BitSet covered = (BitSet) left.covered.clone();
    covered.or(right.covered);
    List<Expr> residuals = takeConditions(covered);
    BitSet needed = needed(residuals);

    List<Expr> leftValues = new ArrayList<>(Plans.columns(left.plan));
    List<Integer> kept =
        right.columns.stream().filter(column -> column >= 0 && needed.get(column)).toList();
    List<Expr> ofRight = Plans.columns(right.plan);
    List<Expr> rightValues = new ArrayList<>();
    kept.forEach(column -> rightValues.add(ofRight.get(right.columns.indexOf(column))));
    List<JoinKey> joinKeys = new ArrayList<>();
    for (Key key : keys) {
      joinKeys.add(
          new JoinKey(
              Plans.place(leftValues, value(left, swapped ? key.second : key.first)),
              Plans.place(rightValues, value(right, swapped ? key.first : key.second)),
              key.tie.nullsMatch));
    }
    if (keys.isEmpty() && !residuals.isEmpty()) {
      placeOperands(residuals.getFirst(), left, leftValues);
    }
    List<Integer> columns = padded(left.columns, leftValues.size());
    columns.addAll(padded(kept, rightValues.size()));
    double largest = Math.max(left.largest, right.largest);
    Part unplanned = new Part(left.plan, columns, covered, rows, largest);
    Plan plan =
        new Plan.Join(
            JoinKind.INNER,
            Plans.project(left.plan, leftValues),
            Plans.project(right.plan, rightValues),
            joinKeys,
            residuals.isEmpty()
                ? null
                : usingPlaced(Exprs.and(local(unplanned, residuals)), leftValues));
    return new Part(
        plan, columns, covered, residuals.isEmpty() ? rows : rows * Estimates.KEPT_SHARE, largest);
  }

  /// What a comparison computes from the left input alone is computed once for each of its rows,
  /// and not for each pair. Only the first condition is sure to meet every row.
  private void placeOperands(Expr condition, Part left, List<Expr> leftValues) {
    for (Expr operand :
        condition instanceof Expr.Compare ? Exprs.operands(condition) : List.<Expr>of()) {
      BitSet read = Exprs.columns(operand);
      if (!read.isEmpty() && JoinGraph.covers(left.covered, read)) {
        Plans.place(leftValues, expressions.fold(left.local(operand)));
      }
    }
  }

  private static Expr usingPlaced(Expr value, List<Expr> leftValues) {
    int position = value instanceof Expr.Literal ? -1 : leftValues.indexOf(value);
    return position >= 0
        ? new Expr.Column(position, value.type())
        : Exprs.mapOperands(value, operand -> usingPlaced(operand, leftValues));
  }

  private Expr value(Part part, Member member) {
    return expressions.fold(part.local(member.value));
  }

  /// The columns that `residuals` or anything after them reads.
  private BitSet needed(List<Expr> residuals) {
    BitSet needed = new BitSet();
    for (List<Expr> values : List.of(residuals, conditions, graph.outputs())) {
      values.forEach(value -> needed.or(Exprs.columns(value)));
    }
    ties.forEach(tie -> tie.members.forEach(member -> needed.or(member.columns)));
    return needed;
  }

  /// A column that serves only as a key has no number in the graph.
  private static List<Integer> padded(List<Integer> columns, int width) {
    List<Integer> padded = new ArrayList<>(columns);
    while (padded.size() < width) {
      padded.add(-1);
    }
    return padded;
  }
}
