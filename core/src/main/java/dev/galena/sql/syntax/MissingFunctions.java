package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.function.Functions;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.function.table.TableFunctions;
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
          "array_dims array_fill array_ndims clock_timestamp convert_from convert_to"
              + " current_database current_schema current_setting decode encode gen_random_uuid"
              + " generate_subscripts json_populate_record json_to_record json_to_recordset"
              + " jsonb_insert jsonb_path_exists jsonb_path_query jsonb_path_query_array"
              + " jsonb_path_query_first jsonb_populate_record jsonb_to_record jsonb_to_recordset"
              + " make_time min_scale pg_typeof quote_nullable row_to_json scale string_to_table"
              + " to_tsquery to_tsvector trim_array trim_scale version");

  /// How to write what other databases call by these names.
  private static final Map<String, String> ELSEWHERE =
      Map.ofEntries(
          Map.entry("format_datetime", "to_char(time, 'YYYY-MM-DD')"),
          Map.entry("from_iso8601_date", "text::date"),
          Map.entry("from_iso8601_timestamp", "text::timestamptz"),
          Map.entry("group_concat", "string_agg(x, ',')"),
          Map.entry("json_format", "value::text"),
          Map.entry("json_parse", "text::json"),
          Map.entry("map_agg", "jsonb_object_agg(key, value)"),
          Map.entry("printf", "format('%s', x) or to_char(x, '990.99')"),
          Map.entry("range", "generate_series(from, to - 1)"),
          Map.entry("read_csv", "the name of a table that galena load has made"),
          Map.entry("read_parquet", "the name of a table that galena load has made"),
          Map.entry("sequence", "generate_series(from, to, step), which gives rows"),
          Map.entry("try", "try_cast(x AS type), or x / nullif(y, 0)"),
          Map.entry("uniq", "count(DISTINCT x), which is exact"),
          Map.entry("uniqexact", "count(DISTINCT x)"));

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
    TableFunctions.ALL.forEach(table -> known.add(table.name()));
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
