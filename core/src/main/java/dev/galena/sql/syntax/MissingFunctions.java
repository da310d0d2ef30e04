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
  private static final Set<String> AGGREGATES =
      TokenCursor.words("array_agg json_agg window_funnel");

  /// The commoner ones of PostgreSQL's.
  private static final Set<String> SCALARS =
      TokenCursor.words(
          "acos array_length array_to_string asin atan atan2 bit_length cbrt clock_timestamp cos"
              + " current_database current_schema current_setting decode degrees div encode format"
              + " gcd gen_random_uuid json_build_object json_extract_path_text"
              + " justify_days justify_hours justify_interval lcm make_interval make_time"
              + " make_timestamptz num_nonnulls num_nulls pg_typeof quote_ident quote_literal"
              + " radians random regexp_count regexp_instr regexp_match regexp_matches"
              + " regexp_split_to_array regexp_substr sha256 sin string_to_array tan to_hex to_json"
              + " to_number unnest version width_bucket");

  /// How to write what other databases call by these names.
  private static final Map<String, String> ELSEWHERE =
      Map.ofEntries(
          Map.entry("uniq", "count(DISTINCT x), which is exact"),
          Map.entry("uniqexact", "count(DISTINCT x)"),
          Map.entry("if", "CASE WHEN condition THEN a ELSE b END"),
          Map.entry("ifnull", "coalesce(a, b)"),
          Map.entry("nvl", "coalesce(a, b)"),
          Map.entry("date_diff", "later::date - earlier::date for days"),
          Map.entry("datediff", "later::date - earlier::date for days"),
          Map.entry("date_add", "time + INTERVAL '1 day'"),
          Map.entry("dateadd", "time + INTERVAL '1 day'"),
          Map.entry("date_format", "to_char(time, 'YYYY-MM-DD')"),
          Map.entry("strftime", "to_char(time, 'YYYY-MM-DD')"),
          Map.entry("strptime", "to_timestamp(text, 'YYYY-MM-DD')"));

  private MissingFunctions() {}

  static GalenaException error(Token function) {
    String name = Names.fold(function.image);
    if (AGGREGATES.contains(name) || SCALARS.contains(name)) {
      return Positions.unsupported(
          Tokens.position(function),
          (AGGREGATES.contains(name) ? "The aggregate " : "The function ") + name);
    }
    Set<String> known = new TreeSet<>(Functions.names());
    known.removeIf(other -> !Character.isLetter(other.charAt(0)));
    known.addAll(AggregateFunctions.names());
    known.addAll(WindowShape.functionNames());
    known.addAll(List.of("grouping", "coalesce", "nullif"));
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
