package dev.galena.engine.optimize;

import dev.galena.column.SqlType;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import dev.galena.plan.Plans;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/// A tree of inner joins without its order: the inputs, and the conditions among them. Its
/// expressions number the columns of all inputs in a row.
final class JoinGraph {
  /// @param first the number of its first column
  record Input(Plan plan, int first, BitSet columns) {}

  /// Values that must all be equal.
  record Equal(Set<Expr> values, boolean nullsMatch) {}

  /// The largest expression that steps between joins may be written out to.
  private static final int MAX_NODES = 256;

  private final UnaryOperator<Plan> optimize;
  private final List<Input> inputs = new ArrayList<>();
  private final List<Equal> equals = new ArrayList<>();
  private final List<Expr> conditions = new ArrayList<>();
  private final List<Expr> outputs;
  private int width;

  /// @param optimize is applied to each input
  JoinGraph(Plan root, UnaryOperator<Plan> optimize) {
    this.optimize = optimize;
    this.outputs = add(root);
  }

  /// Whether `plan` is an inner join, or only filters and computes above one. A value computed from
  /// computed values ends the graph, as writing them out could double an expression at each step.
  static boolean isJoined(Plan plan) {
    return switch (plan) {
      case Plan.Join join -> join.kind() == JoinKind.INNER;
      case Plan.Filter filter -> isJoined(filter.input());
      case Plan.Project(Plan input, List<Expr> values) ->
          isJoined(input) && (arePlain(values) || !computes(input));
      default -> false;
    };
  }

  /// Below a join, a graph that ended would part inputs from the keys that link them, and leave
  /// their product. So it goes on there for as long as its expressions stay small.
  private static boolean continuesGraph(Plan plan) {
    return isJoined(plan) || (isBelowJoin(plan) && nodes(plan) <= MAX_NODES);
  }

  /// A bound on the size of a column of `plan` that is written out in the columns of the inputs.
  private static double nodes(Plan plan) {
    return switch (plan) {
      case Plan.Join join when join.kind() == JoinKind.INNER ->
          Math.max(nodes(join.left()), nodes(join.right()));
      case Plan.Filter filter -> nodes(filter.input());
      case Plan.Project(Plan input, List<Expr> values) when isBelowJoin(input) -> {
        double ofColumn = nodes(input);
        yield values.stream().mapToDouble(value -> nodes(value, ofColumn)).max().orElse(1);
      }
      default -> 1;
    };
  }

  private static double nodes(Expr value, double ofColumn) {
    return value instanceof Expr.Column
        ? ofColumn
        : 1 + Exprs.operands(value).stream().mapToDouble(each -> nodes(each, ofColumn)).sum();
  }

  private static boolean computes(Plan plan) {
    return switch (plan) {
      case Plan.Join join when join.kind() == JoinKind.INNER ->
          (isBelowJoin(join.left()) && computes(join.left()))
              || (isBelowJoin(join.right()) && computes(join.right()));
      case Plan.Filter filter -> computes(filter.input());
      case Plan.Project(Plan input, List<Expr> values) -> !arePlain(values) || computes(input);
      default -> false;
    };
  }

  private static boolean isBelowJoin(Plan plan) {
    return switch (plan) {
      case Plan.Filter filter -> isBelowJoin(filter.input());
      case Plan.Project project -> isBelowJoin(project.input());
      default -> plan instanceof Plan.Join join && join.kind() == JoinKind.INNER;
    };
  }

  private static boolean arePlain(List<Expr> values) {
    return values.stream().allMatch(Plans::isPlain);
  }

  List<Input> inputs() {
    return inputs;
  }

  List<Equal> equalities() {
    return equals;
  }

  /// Those that are no equality of two sides.
  List<Expr> conditions() {
    return conditions;
  }

  List<Expr> outputs() {
    return outputs;
  }

  /// Returns the columns of `plan`.
  private List<Expr> add(Plan plan) {
    if (!continuesGraph(plan)) {
      return addInput(optimize.apply(plan));
    }
    if (plan instanceof Plan.Project(Plan input, List<Expr> values)) {
      List<Expr> columns = add(input);
      return Exprs.map(values, value -> Exprs.substitute(value, columns));
    }
    if (plan instanceof Plan.Filter(Plan input, Expr condition)) {
      List<Expr> columns = add(input);
      require(Exprs.substitute(condition, columns));
      return columns;
    }
    Plan.Join join = (Plan.Join) plan;
    List<Expr> columns = new ArrayList<>(add(join.left()));
    List<Expr> right = add(join.right());
    for (JoinKey key : join.keys()) {
      equate(columns.get(key.left()), right.get(key.right()), key.nullsMatch());
    }
    columns.addAll(right);
    if (join.residual() != null) {
      require(Exprs.substitute(join.residual(), columns));
    }
    return columns;
  }

  private List<Expr> addInput(Plan plan) {
    int first = width;
    List<Expr> columns = new ArrayList<>();
    for (SqlType type : plan.types()) {
      columns.add(new Expr.Column(width++, type));
    }
    BitSet own = new BitSet();
    own.set(first, width);
    inputs.add(new Input(plan, first, own));
    return columns;
  }

  private void require(Expr condition) {
    for (Expr conjunct : Exprs.conjuncts(condition)) {
      if (conjunct instanceof Expr.Or(List<Expr> branches)) {
        inputs.forEach(input -> addImplied(branches, input));
      }
      if (conjunct instanceof Expr.Compare(Comparison comparison, Expr left, Expr right)
          && comparison == Comparison.EQUAL) {
        equate(left, right, false);
      } else {
        conditions.add(conjunct);
      }
    }
  }

  /// Where each branch of an OR restricts an input, the OR of those restrictions filters it early.
  private void addImplied(List<Expr> branches, Input input) {
    List<Expr> implied = new ArrayList<>();
    for (Expr branch : branches) {
      List<Expr> own =
          Exprs.conjuncts(branch).stream()
              .filter(each -> !Exprs.mayFail(each) && covers(input.columns, Exprs.columns(each)))
              .toList();
      if (own.isEmpty()) {
        return;
      }
      implied.add(Exprs.and(own));
    }
    if (!implied.equals(branches)) {
      conditions.add(new Expr.Or(implied));
    }
  }

  static boolean covers(BitSet available, BitSet needed) {
    return needed.stream().allMatch(available::get);
  }

  /// Equality is transitive, so any two values of a class may become the key of a join.
  private void equate(Expr left, Expr right, boolean nullsMatch) {
    if (Exprs.columns(left).isEmpty() || Exprs.columns(right).isEmpty() || left.equals(right)) {
      conditions.add(equality(left, right, nullsMatch));
      return;
    }
    Set<Expr> values = new LinkedHashSet<>(List.of(left, right));
    for (Equal other : List.copyOf(equals)) {
      if (other.nullsMatch == nullsMatch && !Collections.disjoint(other.values, values)) {
        equals.remove(other);
        values.addAll(other.values);
      }
    }
    equals.add(new Equal(values, nullsMatch));
  }

  static Expr equality(Expr left, Expr right, boolean nullsMatch) {
    Expr equal = new Expr.Compare(Comparison.EQUAL, left, right);
    Expr bothNull = new Expr.And(List.of(new Expr.IsNull(left), new Expr.IsNull(right)));
    return nullsMatch ? new Expr.Or(List.of(equal, bothNull)) : equal;
  }
}
