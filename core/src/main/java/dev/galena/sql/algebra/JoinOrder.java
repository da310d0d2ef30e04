package dev.galena.sql.algebra;

import dev.galena.sql.operator.Operator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.ImmutableBitSet;

/// Keeps inner joins in their written order, except that a table with no equality to those before
/// it waits for one that has. `FROM a, b, c` then pairs every row with every row only if it must.
final class JoinOrder {
  private final List<Input> inputs = new ArrayList<>();
  private final List<RexNode> conditions = new ArrayList<>();
  private boolean hasProduct;

  private record Input(RelNode rel, int offset) {
    ImmutableBitSet columns() {
      return ImmutableBitSet.range(offset, offset + Rels.width(rel));
    }
  }

  private JoinOrder() {}

  /// The result has its conditions in a filter, to be pushed down again.
  static RelNode avoidProducts(RelNode rel, Rels rels) {
    JoinOrder joins = new JoinOrder();
    joins.collect(rel, 0);
    List<Input> order = joins.hasProduct ? joins.order() : joins.inputs;
    if (!order.equals(joins.inputs)) {
      return joins.rebuild(order, rels);
    }
    List<RelNode> below =
        rel.getInputs().stream().map(input -> avoidProducts(input, rels)).toList();
    return below.equals(rel.getInputs()) ? rel : rel.copy(rel.getTraitSet(), below);
  }

  private void collect(RelNode rel, int offset) {
    if (rel instanceof Join join && join.getJoinType() == JoinRelType.INNER) {
      collect(join.getLeft(), offset);
      collect(join.getRight(), offset + Rels.width(join.getLeft()));
      List<RexNode> own = RelOptUtil.conjunctions(RexUtil.shift(join.getCondition(), offset));
      hasProduct |= own.stream().noneMatch(JoinOrder::isEquality);
      conditions.addAll(own);
    } else {
      inputs.add(new Input(rel, offset));
    }
  }

  private static boolean isEquality(RexNode condition) {
    return condition instanceof RexCall call
        && call.getOperator() instanceof Operator operator
        && operator.isEquality();
  }

  private List<Input> order() {
    List<ImmutableBitSet> links =
        conditions.stream()
            .filter(JoinOrder::isEquality)
            .map(RelOptUtil.InputFinder::bits)
            .toList();
    List<Input> waiting = new ArrayList<>(inputs);
    List<Input> order = new ArrayList<>();
    ImmutableBitSet joined = ImmutableBitSet.of();
    while (!waiting.isEmpty()) {
      Input next = firstLinked(waiting, joined, links);
      waiting.remove(next);
      order.add(next);
      joined = joined.union(next.columns());
    }
    return order;
  }

  private static Input firstLinked(
      List<Input> waiting, ImmutableBitSet joined, List<ImmutableBitSet> links) {
    for (Input input : waiting) {
      ImmutableBitSet own = input.columns();
      ImmutableBitSet all = own.union(joined);
      if (links.stream()
          .anyMatch(
              link -> link.intersects(own) && link.intersects(joined) && all.contains(link))) {
        return input;
      }
    }
    return waiting.getFirst();
  }

  private RelNode rebuild(List<Input> order, Rels rels) {
    RelNode product = avoidProducts(order.getFirst().rel, rels);
    for (Input input : order.subList(1, order.size())) {
      product = rels.join(JoinRelType.INNER, product, avoidProducts(input.rel, rels), List.of());
    }
    List<RexNode> columns = new ArrayList<>();
    for (Input input : inputs) {
      int offset =
          order.subList(0, order.indexOf(input)).stream()
              .mapToInt(before -> Rels.width(before.rel))
              .sum();
      columns.addAll(Rels.columns(input.rel, offset));
    }
    return Rels.project(rels.filter(product, Rels.substitute(conditions, columns)), columns);
  }
}
