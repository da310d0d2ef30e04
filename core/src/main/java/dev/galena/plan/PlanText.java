package dev.galena.plan;

import dev.galena.catalog.TableColumn;
import dev.galena.function.ValueText;
import dev.galena.function.aggregate.AggregateFunction;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Describes the steps of a plan in words near to SQL's, for EXPLAIN.
public final class PlanText {
  /// A longer description of a column is cut where it is used again, so that nesting stays linear.
  private static final int LONGEST_NAME = 80;

  private PlanText() {}

  /// One line for `plan` itself. A filter directly on a scan is shown as part of it.
  public static String title(Plan plan) {
    return switch (plan) {
      case Plan.Scan scan -> "Scan " + scan.table() + " (" + String.join(", ", names(scan)) + ")";
      case Plan.Filter(Plan input, Expr condition) ->
          (input instanceof Plan.Scan ? title(input) + " where " : "Filter ")
              + text(condition, names(input));
      case Plan.Rows rows -> "Values, " + rows.rows().size() + " rows";
      case Plan.Project _ -> "Compute " + String.join(", ", names(plan));
      case Plan.Aggregate aggregate -> aggregateTitle(aggregate, List.of(aggregate.keys()));
      case Plan.GroupingSets sets -> aggregateTitle(sets.aggregate(), sets.sets());
      case Plan.Join join -> joinTitle(join);
      case Plan.UnionAll _ -> "Union all";
      case Plan.Recursion recursion -> "Recursive union" + (recursion.distinct() ? "" : " all");
      case Plan.Previous _ -> "The round before";
      case Plan.Shared _ -> "Shared rows (" + String.join(", ", names(plan)) + ")";
      case Plan.Expand expand -> expandTitle(expand);
      case Plan.Window window -> WindowText.title(window, names(window.input()));
      case Plan.Sort sort -> sortTitle(sort);
    };
  }

  private static String aggregateTitle(Plan.Aggregate aggregate, List<List<Integer>> sets) {
    List<String> input = names(aggregate.input());
    String calls = list(aggregate.calls(), call -> text(call, input));
    String keys = list(sets, set -> "(" + list(set, input::get) + ")");
    if (calls.isEmpty()) {
      return "Distinct " + keys;
    }
    return "Aggregate " + calls + (aggregate.keys().isEmpty() ? "" : " by " + keys);
  }

  private static String joinTitle(Plan.Join join) {
    List<String> left = names(join.left());
    List<String> right = names(join.right());
    List<String> conditions = new ArrayList<>();
    for (JoinKey key : join.keys()) {
      String equals = key.nullsMatch() ? " IS NOT DISTINCT FROM " : " = ";
      conditions.add(left.get(key.left()) + equals + right.get(key.right()));
    }
    if (join.residual() != null) {
      conditions.add(text(join.residual(), concat(left, right)));
    }
    return "Join, "
        + join.kind().name().toLowerCase(Locale.ROOT)
        + (conditions.isEmpty() ? "" : ", on " + String.join(" AND ", conditions));
  }

  private static String expandTitle(Plan.Expand expand) {
    List<String> input = names(expand.input());
    return (expand.outer() ? "Expand, left, by " : "Expand by ")
        + list(
            expand.calls(),
            call -> call.function() + "(" + list(call.arguments(), input::get) + ")");
  }

  private static String sortTitle(Plan.Sort sort) {
    List<String> input = names(sort.input());
    String order = text(sort.keys(), input);
    return (order.isEmpty()
            ? "Take"
            : "Sort by " + order + (sort.limit() == Plan.Sort.NO_LIMIT ? "" : ","))
        + (sort.limit() == Plan.Sort.NO_LIMIT ? "" : " the first " + sort.limit())
        + (sort.offset() == 0 ? "" : " after " + sort.offset());
  }

  static String text(List<SortKey> order, List<String> input) {
    return list(order, key -> input.get(key.column()) + (key.descending() ? " DESC" : ""));
  }

  private static List<String> names(Plan plan) {
    return switch (plan) {
      case Plan.Scan scan -> scan.columns().stream().map(TableColumn::name).toList();
      case Plan.Rows _, Plan.Recursion _, Plan.Previous _ ->
          IntStream.rangeClosed(1, plan.types().size()).mapToObj(at -> "column" + at).toList();
      case Plan.Filter filter -> names(filter.input());
      case Plan.Expand expand -> {
        List<String> names = new ArrayList<>(names(expand.input()));
        names.add("ordinality");
        expand.calls().forEach(call -> call.types().forEach(_ -> names.add(call.function())));
        yield names;
      }
      case Plan.Window window -> {
        List<String> input = names(window.input());
        yield concat(
            input,
            window.calls().stream().map(call -> shortened(WindowText.name(call, input))).toList());
      }
      case Plan.Sort sort -> names(sort.input());
      case Plan.Shared shared -> names(shared.input());
      case Plan.UnionAll union -> names(union.inputs().getFirst());
      case Plan.Project project -> {
        List<String> input = names(project.input());
        yield project.expressions().stream().map(each -> shortened(text(each, input))).toList();
      }
      case Plan.Aggregate aggregate -> {
        List<String> input = names(aggregate.input());
        yield concat(
            aggregate.keys().stream().map(input::get).toList(),
            aggregate.calls().stream().map(call -> shortened(text(call, input))).toList());
      }
      case Plan.GroupingSets sets -> concat(names(sets.aggregate()), List.of("grouping_set"));
      case Plan.Join join ->
          concat(
              names(join.left()),
              switch (join.kind()) {
                case INNER, LEFT, ASOF -> names(join.right());
                case SEMI, ANTI -> List.of();
                case MARK -> List.of("has_match");
              });
    };
  }

  static String text(AggregateCall call, List<String> input) {
    List<Expr.Column> inputs = call.inputs();
    List<Expr.Column> arguments = inputs.stream().limit(call.function().arity()).toList();
    List<AggregateFunction.Ordering> order = call.function().order();
    return call.function().name()
        + (call.distinct() || call.function().dropsRepeats() ? "(DISTINCT " : "(")
        + (inputs.isEmpty() ? "*" : list(arguments, each -> text(each, input)))
        + (order.isEmpty() ? "" : " ORDER BY ")
        + list(
            order, key -> text(inputs.get(key.input()), input) + (key.descending() ? " DESC" : ""))
        + (call.filter() == null ? ")" : ") FILTER (" + text(call.filter(), input) + ")");
  }

  static String text(Expr expr, List<String> input) {
    List<String> operands = Exprs.operands(expr).stream().map(each -> text(each, input)).toList();
    return switch (expr) {
      case Expr.Column column -> input.get(column.index());
      case Expr.Literal literal -> text(literal);
      case Expr.Call call -> callText(call, operands);
      case Expr.Compare compare -> String.join(" " + compare.comparison().symbol() + " ", operands);
      case Expr.In in ->
          operands.getFirst() + " IN (" + shortened(list(in.literals(), PlanText::text)) + ")";
      case Expr.IsNull _ -> operands.getFirst() + " IS NULL";
      case Expr.Not _ -> "NOT (" + operands.getFirst() + ")";
      case Expr.And _ -> String.join(" AND ", operands);
      case Expr.Or _ -> "(" + String.join(" OR ", operands) + ")";
      case Expr.Case _ -> {
        int branches = operands.size() / 2;
        StringBuilder text = new StringBuilder("CASE");
        for (int branch = 0; branch < branches; branch++) {
          text.append(" WHEN ").append(operands.get(branch));
          text.append(" THEN ").append(operands.get(branches + branch));
        }
        yield text + " ELSE " + operands.getLast() + " END";
      }
    };
  }

  private static String callText(Expr.Call call, List<String> operands) {
    if (call.function().equals("cast")) {
      return "CAST(" + operands.getFirst() + " AS " + call.type() + ")";
    }
    return operands.size() == 2 && !Character.isLetter(call.function().charAt(0))
        ? "(" + String.join(" " + call.function() + " ", operands) + ")"
        : call.function() + "(" + String.join(", ", operands) + ")";
  }

  private static String text(Expr.Literal literal) {
    if (literal.value() == null) {
      return "NULL";
    }
    String text = ValueText.format(literal.type(), literal.value(), ZoneOffset.UTC);
    return literal.type().isNumber() ? text : "'" + text.replace("'", "''") + "'";
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_NAME
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_NAME - 3)) + "...";
  }

  static <T> String list(List<T> items, Function<T, String> describe) {
    return items.stream().map(describe).collect(Collectors.joining(", "));
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
