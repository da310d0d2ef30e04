package dev.galena.corpus;

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;

/// What random queries must cover, and the words by which a query shows it.
enum Feature {
  ROWS_FRAME("ROWS BETWEEN"),
  RANGE_FRAME("RANGE BETWEEN"),
  GROUPS_FRAME("GROUPS BETWEEN"),
  EXCLUDE(" EXCLUDE "),
  QUALIFY(" QUALIFY "),
  DISTINCT_ON("DISTINCT ON"),
  EXISTS("EXISTS ("),
  IN_SUBQUERY("IN (SELECT"),
  QUANTIFIED_SUBQUERY("ANY (SELECT", "ALL (SELECT ALL"),
  SCALAR_SUBQUERY("(SELECT max(", "(SELECT min(", "(SELECT count("),
  LATERAL("LATERAL ("),
  LEFT_JOIN("LEFT JOIN"),
  RIGHT_JOIN("RIGHT JOIN"),
  FULL_JOIN("FULL JOIN"),
  CROSS_JOIN("CROSS JOIN"),
  USING(" USING ("),
  NATURAL_JOIN(" NATURAL "),
  ASOF_JOIN(" ASOF "),
  SET_OPERATION(") UNION ", ") INTERSECT ", ") EXCEPT "),
  GROUP_BY_ALL("GROUP BY ALL"),
  GROUPING_SETS("ROLLUP (", "CUBE (", "GROUPING SETS"),
  VALUES("(VALUES "),
  GENERATE_SERIES("generate_series("),
  RECURSION("WITH RECURSIVE"),
  STORED_VIEW(" recent t", " events t"),
  INFORMATION_SCHEMA("information_schema"),
  EMPTY_TABLE(" nobody t"),
  AT_TIME_ZONE("AT TIME ZONE"),
  DATE_BIN("date_bin("),
  TO_CHAR("to_char("),
  ARRAY_TEST(" && ", " @> ", " <@ "),
  UNNEST("unnest("),
  JSON(" ->> ", " #>> "),
  UUID(".token"),
  REGULAR_EXPRESSION("regexp_", " ~ "),
  PERCENTILE("percentile_", "quantile_", "median("),
  MOMENTS("stddev", "var_"),
  BOOL_AGGREGATE("bool_and(", "bool_or("),
  ARG_EXTREME("arg_min(", "arg_max("),
  STRING_AGG("string_agg("),
  ARRAY_AGG("array_agg("),
  MODE("mode("),
  SKETCH("approx_", "theta_"),
  LOOKUP("lookup("),
  COLLATION("COLLATE natural", "COLLATE numeric");

  private final ImmutableList<String> words;

  Feature(String... words) {
    this.words = ImmutableList.copyOf(words);
  }

  static Stream<Feature> in(String sql) {
    return Stream.of(values()).filter(feature -> feature.words.stream().anyMatch(sql::contains));
  }
}
