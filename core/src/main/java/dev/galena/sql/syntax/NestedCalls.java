package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.plan.Comparison;
import dev.galena.plan.Expr;
import dev.galena.sql.operator.Literal;
import dev.galena.sql.operator.NestedOperators;
import dev.galena.sql.operator.Operator;
import dev.galena.sql.operator.SubqueryOperator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// Builds the syntax tree of what is written only of arrays and JSON.
record NestedCalls(NestedOperators operators, Calls calls) {
  private static final Map<String, String> PATH_FUNCTIONS =
      Map.of(
          "jsonb_extract_path",
          "#>",
          "json_extract_path",
          "#>",
          "jsonb_extract_path_text",
          "#>>",
          "json_extract_path_text",
          "#>>");

  /// Presto's and DuckDB's, which take a path such as `$.items[0]`.
  private static final Set<String> EXTRACTORS =
      TokenCursor.words("json_extract json_extract_scalar json_extract_string");

  SqlNode array(Token token, List<SqlNode> elements) {
    SqlCall call = new SqlBasicCall(operators.array(), elements, Tokens.position(token));
    if (elements.isEmpty()) {
      // Its use decides its type.
      call = (SqlCall) calls.untyped(token, "{}");
    } else if (elements.stream().allMatch(element -> Literal.of(element) != null)
        && Operator.constant(call).expr() instanceof Expr.Literal literal) {
      call = new SqlBasicCall(Literal.typed(literal), List.of(), call.getParserPosition());
    }
    return new NamedCall(call, "array", false);
  }

  /// `ARRAY(query)`.
  SqlNode arrayOf(Token token, SqlNode query) {
    SqlCall call =
        new SqlBasicCall(
            SubqueryOperator.array(), List.of(Calls.selfContained(query)), Tokens.position(token));
    return new NamedCall(call, "array", false);
  }

  /// `value[from]`, or if it is a `slice`, `value[from:to]`. Null bounds were not written.
  SqlNode subscript(
      Token token, SqlNode value, @Nullable SqlNode from, boolean slice, @Nullable SqlNode to) {
    SqlCall call =
        slice
            ? calls.function(
                token,
                "[:]",
                value,
                from == null ? calls.number(token, "1") : from,
                to == null ? calls.number(token, Integer.toString(Integer.MAX_VALUE)) : to)
            : calls.function(token, "[]", value, from);
    return new NamedCall(call, ColumnNames.of(value), false);
  }

  /// `value op ALL (array)` is `NOT (value opposite ANY (array))`.
  SqlNode quantified(
      Token token, Comparison comparison, boolean all, SqlNode value, SqlNode array) {
    Operator any = operators.any(all ? Calls.opposite(comparison) : comparison);
    return calls.not(all, new SqlBasicCall(any, List.of(value, array), Tokens.position(token)));
  }

  /// `value LIKE ANY (array)` or `ALL`, and the same with ILIKE.
  SqlNode like(Token token, boolean all, SqlNode value, SqlNode array) {
    return new SqlBasicCall(
        operators.like(Names.fold(token.image), all),
        List.of(value, array),
        Tokens.position(token));
  }

  static boolean isPathFunction(Token name) {
    String function = Names.fold(name.image);
    return PATH_FUNCTIONS.containsKey(function) || EXTRACTORS.contains(function);
  }

  /// `jsonb_extract_path(json, step, ...)`, which is `json #> ARRAY[step, ...]`.
  SqlNode path(Token name, List<SqlNode> arguments) {
    String function = Names.fold(name.image);
    if (EXTRACTORS.contains(function)) {
      return new NamedCall(
          new SqlBasicCall(operators.extract(function), arguments, Tokens.position(name)),
          function,
          false);
    }
    SqlNode steps = array(name, arguments.subList(1, arguments.size()));
    SqlCall call =
        calls.function(
            name,
            Objects.requireNonNull(PATH_FUNCTIONS.get(function)),
            arguments.getFirst(),
            steps);
    return new NamedCall(call, function, false);
  }
}
