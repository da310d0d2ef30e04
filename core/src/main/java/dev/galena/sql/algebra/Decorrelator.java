package dev.galena.sql.algebra;

import dev.galena.base.GalenaException;
import dev.galena.column.SqlType;
import dev.galena.plan.Plans;
import dev.galena.sql.operator.Aggregator;
import dev.galena.sql.operator.CalciteTypes;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.ImmutableBitSet;

/// Rewrites a query that has parameters so that it runs once for all their values.
///
/// @param domain the distinct rows of those values
record Decorrelator(Rels rels, Operators operators, RelNode domain) {
  /// For each row of the domain, the rows that `rel` has for it, followed by the domain's columns.
  RelNode overDomain(RelNode rel) {
    if (rel instanceof Values values && values.getTuples().size() == 1) {
      return Rels.project(
          domain, Plans.concat(values.getTuples().getFirst(), Rels.columns(domain, 0)));
    }
    if (!Subquery.hasParameters(rel)) {
      return rels.join(JoinRelType.INNER, rel, domain, List.of());
    }
    return switch (rel) {
      case Filter filter ->
          rels.filter(
              overDomain(filter.getInput()),
              List.of(Subquery.bind(filter.getCondition(), after(filter.getInput()))));
      case Project project -> {
        List<RexNode> arguments = after(project.getInput());
        List<RexNode> values =
            project.getProjects().stream()
                .map(value -> Over.partitionedBy(rels, Subquery.bind(value, arguments), arguments))
                .toList();
        yield Rels.project(overDomain(project.getInput()), Plans.concat(values, arguments));
      }
      case Aggregate aggregate when Aggregate.isSimple(aggregate) -> aggregate(aggregate);
      case Expansion expansion -> {
        RelNode rows = expansion.over(overDomain(expansion.getInput()), at -> at);
        List<RexNode> columns = new ArrayList<>(Rels.columns(rows, 0));
        int inputs = Rels.width(expansion.getInput());
        Collections.rotate(columns.subList(inputs, columns.size()), -Rels.width(domain));
        yield Rels.project(rows, columns);
      }
      case Join join when join.getJoinType() != JoinRelType.FULL -> join(join);
      case SetOp operation ->
          operation.copy(
              operation.getTraitSet(),
              operation.getInputs().stream().map(this::overDomain).toList());
      case Sort sort when Translator.keepsAll(sort) -> overDomain(sort.getInput());
      case Sort sort ->
          Over.firstRows(
              rels,
              operators,
              overDomain(sort.getInput()),
              Plans.range(Rels.width(sort), Rels.width(sort) + Rels.width(domain)),
              sort.getCollation(),
              Translator.offset(sort),
              Translator.limit(sort));
      case Recursion _ -> throw unsupported("WITH RECURSIVE");
      default -> throw unsupported("A FULL JOIN or a grouping set");
    };
  }

  List<RexNode> same(List<RexNode> left, List<RexNode> right) {
    return IntStream.range(0, left.size())
        .mapToObj(index -> rels.test(operators.same(), left.get(index), right.get(index)))
        .toList();
  }

  /// The domain's columns in the result of `overDomain(rel)`.
  private List<RexNode> after(RelNode rel) {
    return Rels.columns(domain, Rels.width(rel));
  }

  private RelNode aggregate(Aggregate aggregate) {
    int inputs = Rels.width(aggregate.getInput());
    int keys = aggregate.getGroupCount();
    int values = Rels.width(domain);
    RelNode grouped =
        Rels.aggregate(
            overDomain(aggregate.getInput()),
            aggregate.getGroupSet().union(ImmutableBitSet.range(inputs, inputs + values)),
            aggregate.getAggCallList());
    if (keys > 0) {
      List<RexNode> columns = Rels.columns(grouped, 0);
      List<RexNode> own =
          Plans.concat(columns.subList(0, keys), columns.subList(keys + values, columns.size()));
      return Rels.project(grouped, Plans.concat(own, columns.subList(keys, keys + values)));
    }
    // Without keys there is a row even for a value that no row matches, and its counts are 0.
    RelNode all =
        rels.join(JoinRelType.LEFT, domain, grouped, same(Rels.columns(domain, 0), after(domain)));
    List<RexNode> results = new ArrayList<>();
    for (AggregateCall call : aggregate.getAggCallList()) {
      RexNode result = Rels.columns(all, 0).get(2 * values + results.size());
      Object ofNoRows =
          call.getAggregation() instanceof Aggregator ours
              ? ours.resolve(Rels.operandTypes(call, aggregate.getInput())).ofNoRows()
              : null;
      SqlType type = CalciteTypes.toSqlType(result.getType());
      results.add(
          ofNoRows == null
              ? result
              : rels.call(type, operators.coalesce(), result, rels.literal(ofNoRows, type)));
    }
    return Rels.project(all, Plans.concat(results, Rels.columns(domain, 0)));
  }

  /// A side that is kept without a match needs the domain, and so does one that uses it.
  private RelNode join(Join join) {
    JoinRelType type = join.getJoinType();
    boolean onRight = Subquery.hasParameters(join.getRight()) || type == JoinRelType.RIGHT;
    boolean onLeft =
        Subquery.hasParameters(join.getLeft())
            || (type != JoinRelType.INNER && type != JoinRelType.RIGHT)
            || !onRight;
    RelNode left = onLeft ? overDomain(join.getLeft()) : join.getLeft();
    RelNode right = onRight ? overDomain(join.getRight()) : join.getRight();
    List<RexNode> leftValues = after(join.getLeft());
    List<RexNode> rightValues =
        Rels.columns(domain, Rels.width(left) + Rels.width(join.getRight()));
    List<RexNode> values = onLeft && type != JoinRelType.RIGHT ? leftValues : rightValues;
    List<RexNode> own =
        Plans.concat(
            Rels.columns(join.getLeft(), 0), Rels.columns(join.getRight(), Rels.width(left)));
    RexNode condition = Subquery.bind(Rels.substitute(join.getCondition(), own), values);
    List<RexNode> links = onLeft && onRight ? same(leftValues, rightValues) : List.of();
    RelNode joined = rels.join(type, left, right, Plans.concat(links, List.of(condition)));
    return Rels.project(
        joined, Rels.substitute(Plans.concat(own, values), Rels.columns(joined, 0)));
  }

  private static GalenaException unsupported(String feature) {
    return Positions.unsupported(
        SqlParserPos.ZERO, feature + " in a subquery that uses outer columns");
  }
}
