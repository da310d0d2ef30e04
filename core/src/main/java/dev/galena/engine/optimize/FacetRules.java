package dev.galena.engine.optimize;

import dev.galena.column.SqlType;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Facet;
import dev.galena.column.nested.Json;
import dev.galena.column.nested.JsonPath;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.plan.Exprs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Says with [Facet]s what the operators of arrays and JSON say of a column and a literal.
record FacetRules(Columns columns) {
  /// An array that must hold more elements than this is tested row by row.
  private static final int MOST_REQUIRED = 32;

  @FunctionalInterface
  interface Columns {
    /// The facet of a column, or null if it is not to be had.
    @Nullable Expr of(int column, Facet facet);
  }

  /// What lies under some keys of a JSON column.
  private record Place(int column, List<String> keys) {
    @Nullable Place under(List<?> steps) {
      return steps.stream().allMatch(step -> step instanceof String key && JsonPath.isKey(key))
          ? new Place(
              column, Stream.concat(keys.stream(), steps.stream().map(String.class::cast)).toList())
          : null;
    }
  }

  /// @param filters whether only truth matters, so that false and NULL may stand for each other
  Expr apply(Expr expr, boolean filters) {
    Expr changed = expr instanceof Expr.Call call ? change(call, filters) : null;
    boolean passesOn = filters && (expr instanceof Expr.And || expr instanceof Expr.Or);
    return changed != null ? changed : Exprs.mapOperands(expr, operand -> apply(operand, passesOn));
  }

  private @Nullable Expr change(Expr.Call call, boolean filters) {
    Place place = place(call);
    if (place != null) {
      return path(place, call.type());
    }
    List<Expr> sides = call.arguments();
    return switch (call.function()) {
      case "any" -> any(sides.get(0), sides.get(1), sides.get(2), filters);
      case "&&" ->
          sides.get(0) instanceof Expr.Literal
              ? overlap(sides.get(1), sides.get(0))
              : overlap(sides.get(0), sides.get(1));
      case "@>" -> contains(sides.get(0), sides.get(1), filters);
      case "<@" -> contains(sides.get(1), sides.get(0), filters);
      default -> null;
    };
  }

  /// The place that `expr` reads, as JSON or as text, if it reads one.
  private static @Nullable Place place(Expr expr) {
    if (expr instanceof Expr.Column(int index, SqlType type) && type.equals(SqlType.JSON)) {
      return new Place(index, List.of());
    }
    if (!(expr instanceof Expr.Call(String function, List<Expr> sides, _))
        || !Set.of("->", "->>", "[]", "#>", "#>>").contains(function)
        || !(sides.get(1) instanceof Expr.Literal(Object step, _))
        || step == null) {
      return null;
    }
    Place outer = place(sides.getFirst());
    return outer == null
        ? null
        : outer.under(step instanceof List<?> steps ? steps : List.of(step));
  }

  private @Nullable Expr path(Place place, SqlType type) {
    return columns.of(place.column(), new Facet.Path(place.keys(), type));
  }

  private @Nullable Expr any(Expr value, Expr array, Expr comparison, boolean filters) {
    if (!(value instanceof Expr.Literal(Object element, _))
        || element == null
        || !comparison.equals(new Expr.Literal("=", SqlType.VARCHAR))) {
      return null;
    }
    Expr found = holds(array, List.of(element), false);
    Expr holdsNull = filters ? null : holds(array, Collections.singletonList(null), false);
    return found == null || holdsNull == null
        ? found
        : new Expr.Or(
            List.of(
                found, new Expr.And(List.of(holdsNull, new Expr.Literal(null, SqlType.BOOLEAN)))));
  }

  private @Nullable Expr overlap(Expr array, Expr other) {
    return other instanceof Expr.Literal(List<?> elements, _)
        ? holds(array, present(elements), false)
        : null;
  }

  private @Nullable Expr contains(Expr whole, Expr part, boolean filters) {
    if (whole instanceof Expr.Literal(List<?> allowed, _)) {
      Expr others = holds(part, present(allowed), true);
      return others == null ? null : new Expr.Not(others);
    }
    List<@Nullable Expr> tests = new ArrayList<>();
    if (part instanceof Expr.Literal(List<?> required, _)
        && required.size() <= MOST_REQUIRED
        && present(required).size() == required.size()) {
      required.forEach(element -> tests.add(holds(whole, List.of(element), false)));
    }
    Place place = place(whole);
    if (filters
        && place != null
        && part instanceof Expr.Literal(Json json, _)
        && hasMembers(json)) {
      addTests(place, json, tests);
    }
    return tests.isEmpty() || tests.contains(null)
        ? null
        : new Expr.And(tests.stream().map(Objects::requireNonNull).toList());
  }

  private static boolean hasMembers(Json json) {
    return json.kind() == Json.Kind.OBJECT && json.size() > 0 && json.size() <= MOST_REQUIRED;
  }

  /// An object contains another if it does so under each of the other's keys.
  private void addTests(@Nullable Place place, Json part, List<@Nullable Expr> tests) {
    if (place != null && hasMembers(part)) {
      for (Json.Members members = part.members(); members.next(); ) {
        addTests(place.under(List.of(members.key().toString())), members.value(), tests);
      }
      return;
    }
    Expr value = place == null ? null : path(place, SqlType.JSON);
    Expr literal = new Expr.Literal(part.copy(), SqlType.JSON);
    if (value == null) {
      tests.add(null);
    } else if (part.isScalar()) {
      tests.add(new Expr.Compare(Comparison.EQUAL, value, literal));
    } else {
      tests.add(new Expr.Call("@>", List.of(value, literal), SqlType.BOOLEAN));
    }
  }

  private @Nullable Expr holds(Expr array, List<?> elements, boolean outside) {
    Expr stored =
        array instanceof Expr.Call(String function, List<Expr> from, SqlType to)
                && function.equals("cast")
                && from.getFirst().type().isArray()
                && ArrayBytes.widens(from.getFirst().type(), to)
            ? from.getFirst()
            : array;
    return stored instanceof Expr.Column column
        ? columns.of(column.index(), new Facet.Holds(array.type(), elements, outside))
        : null;
  }

  private static List<?> present(List<?> elements) {
    return elements.stream().filter(Objects::nonNull).toList();
  }
}
