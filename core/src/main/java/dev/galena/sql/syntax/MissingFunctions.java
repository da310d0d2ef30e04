package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.function.Functions;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.sql.operator.Positions;
import dev.galena.sql.operator.WindowShape;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/// Explains a call of a function that we lack.
final class MissingFunctions {
  private static final Set<String> AGGREGATES = TokenCursor.words("window_funnel");

  /// The commoner ones of PostgreSQL's.
  private static final Set<String> SCALARS =
      TokenCursor.words(
          "clock_timestamp current_database current_schema current_setting decode encode"
              + " gen_random_uuid json_extract_path_text make_time pg_typeof regexp_matches"
              + " version");

  /// How to write what other databases call by these names.
  private static final Map<String, String> ELSEWHERE =
      Map.of(
          "uniq",
          "count(DISTINCT x), which is exact",
          "uniqexact",
          "count(DISTINCT x)",
          "format_datetime",
          "to_char(time, 'YYYY-MM-DD')",
          "printf",
          "format('%s', x) or to_char(x, '990.99')");

  private MissingFunctions() {}

  static GalenaException error(Token function) {
    String name = Names.fold(function.image);
    if (name.equals("random")) {
      return Tokens.error(
          function,
          SqlState.FEATURE_NOT_SUPPORTED,
          "random is not supported. For a sample, order or filter by md5(id::text).");
    } else if (AGGREGATES.contains(name) || SCALARS.contains(name)) {
      return Positions.unsupported(
          Tokens.position(function),
          (AGGREGATES.contains(name) ? "The aggregate " : "The function ") + name);
    }
    Set<String> known = new TreeSet<>(Functions.names());
    known.removeIf(other -> !Character.isLetter(other.charAt(0)));
    known.addAll(AggregateFunctions.names());
    known.addAll(WindowShape.functionNames());
    known.addAll(List.of("grouping", "coalesce", "nullif", "if", "ifnull", "try_cast", "typeof"));
    String advice =
        ELSEWHERE.containsKey(name)
            ? " Write " + ELSEWHERE.get(name) + "."
            : Names.suggestion(name, known);
    return Tokens.error(
        function,
        SqlState.UNDEFINED_FUNCTION,
        "There is no function " + function.image + "." + advice);
  }
}
