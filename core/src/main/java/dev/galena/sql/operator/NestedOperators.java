package dev.galena.sql.operator;

import dev.galena.column.SqlType;
import dev.galena.function.nested.ArrayText;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// The operators of arrays and JSON that are more than a function.
public record NestedOperators(Operators operators) {
  private static final Pattern STEP =
      Pattern.compile("\\.[^.\\[\\]\"'*]+|\\.\"[^\"\\\\]*\"|\\[(\\d+|\"[^\"\\\\]*\"|'[^'\\\\]*')]");

  /// `ARRAY[...]`, with at least one element. An array of literals is a literal.
  public Operator array() {
    return new Operator("array", Operator.Trait.NONE, this::construct);
  }

  private Expr construct(List<Operand> operands) {
    List<Expr> elements = operators.coercion().unify(operands);
    SqlType type = elements.getFirst().type().array();
    List<@Nullable Object> values = new ArrayList<>();
    for (Expr element : elements) {
      if (!(element instanceof Expr.Literal literal)) {
        return new Expr.Call("array", elements, type);
      }
      values.add(literal.value());
    }
    return new Expr.Literal(Collections.unmodifiableList(values), type);
  }

  /// `value op ANY (array)`. With a literal array, `=` is `IN`.
  public Operator any(Comparison comparison) {
    return new Operator(
        comparison.symbol() + " any",
        Operator.Trait.NONE,
        operands -> {
          List<Operand> elements =
              comparison == Comparison.EQUAL ? elements(operands.getLast()) : null;
          if (elements != null && !elements.isEmpty()) {
            return operators
                .in(1)
                .apply(Stream.concat(Stream.of(operands.getFirst()), elements.stream()).toList())
                .expr();
          }
          Operand symbol = Operand.of(new Expr.Literal(comparison.symbol(), SqlType.VARCHAR));
          return operators
              .coercion()
              .call("any", List.of(operands.getFirst(), operands.getLast(), symbol));
        });
  }

  /// The elements of a literal array, or null for any other operand.
  static @Nullable List<Operand> elements(Operand array) {
    String text = array.quoted();
    List<?> values =
        text != null
            ? ArrayText.split(text)
            : array.expr() instanceof Expr.Literal(List<?> list, _) ? list : null;
    if (values == null) {
      return null;
    }
    SqlType type = text == null ? array.expr().type().element() : SqlType.VARCHAR;
    return values.stream()
        .map(value -> new Operand(new Expr.Literal(value, type), text != null, array.position()))
        .toList();
  }

  /// `json_extract(json, '$.items[0]')` and its kin, as `#>` or `#>>`. They also take text.
  public Operator extract(String function) {
    return new Operator(
        function,
        Operator.Trait.NONE,
        operands -> {
          List<String> steps =
              operands.size() == 2
                      && operands.getLast().expr() instanceof Expr.Literal(String text, _)
                  ? steps(text)
                  : null;
          if (steps == null) {
            throw Positions.unsupported(
                SqlParserPos.ZERO,
                function + " with other than JSON and a literal path such as '$.items[0]'");
          }
          Coercion coercion = operators.coercion();
          List<Operand> arguments =
              List.of(
                  Operand.of(coercion.cast(operands.getFirst(), SqlType.JSON)),
                  Operand.of(new Expr.Literal(steps, SqlType.VARCHAR.array())));
          Expr value = coercion.call("#>", arguments);
          Expr text = coercion.call("#>>", arguments);
          return switch (function) {
            case "json_extract" -> value;
            case "json_extract_string" -> text;
            default -> {
              Expr kind = coercion.call("jsonb_typeof", List.of(Operand.of(value)));
              Expr nested =
                  new Expr.In(
                      kind,
                      Stream.of("object", "array")
                          .map(name -> new Expr.Literal(name, SqlType.VARCHAR))
                          .toList());
              yield new Expr.Case(
                  List.of(nested), List.of(new Expr.Literal(null, SqlType.VARCHAR)), text);
            }
          };
        });
  }

  /// The keys and indexes of a path, or null if it is of another kind.
  private static @Nullable List<String> steps(String path) {
    List<String> steps = new ArrayList<>();
    int end = 1;
    for (Matcher step = STEP.matcher(path);
        end < path.length() && step.region(end, path.length()).lookingAt();
        end = step.end()) {
      steps.add(step.group().replaceAll("^[.\\[][\"']?|[\"']?]?$", ""));
    }
    return path.startsWith("$") && end == path.length() ? steps : null;
  }

  /// `text LIKE ANY (array)` and its kin, for an array that is a literal.
  public Operator like(String function, boolean all) {
    return new Operator(
        function + (all ? " all" : " any"),
        Operator.Trait.NONE,
        operands -> {
          List<Operand> patterns = elements(operands.getLast());
          if (patterns == null) {
            throw Positions.unsupported(SqlParserPos.ZERO, "LIKE with an array that is no literal");
          }
          List<Expr> tests = new ArrayList<>(List.of(new Expr.Literal(all, SqlType.BOOLEAN)));
          patterns.forEach(pattern ->
              tests.add(
                  operators.coercion().call(function, List.of(operands.getFirst(), pattern))));
          return all ? new Expr.And(tests) : new Expr.Or(tests);
        });
  }
}
