package dev.galena.corpus;

import java.util.List;

/// Templates for [RandomExpressions] of the less everyday functions and aggregates. Each has just
/// one right answer, which DuckDB gives too.
final class RandomFunctions {
  /// In an aggregate, where its FILTER and OVER go.
  static final String FILTER = "{filter}";

  private RandomFunctions() {}

  static List<String> scalars(Sort sort) {
    return switch (sort) {
      case BOOLEAN ->
          List.of(
              "contains({TEXT}, 'a')",
              "ends_with({TEXT}, {#TEXT})",
              "({INT} & 1) = 0",
              "starts_with({TEXT}, {TEXT})",
              "«{=TEXT} ~ '^[a-p]+y'¦regexp_matches({=TEXT}, '^[a-p]+y')»",
              "«regexp_like¦regexp_matches»({TEXT}, 'PA.', 'i')",
              "{TEXT} SIMILAR TO '(pay|c«%¦.*»)'",
              "{TEXT} LIKE {#TEXT} || '%'",
              "{INSTANT} {?} {#DATE}",
              "{INSTANT} {?} {TIMESTAMP}",
              "CAST({INSTANT} AS DATE) {?} {#DATE}",
              "«CAST({=INT} AS VARCHAR) COLLATE numeric {?} CAST({=INT2} AS VARCHAR)¦{=INT} {?}"
                  + " {=INT2}»",
              "«('v' || abs({=INT})) COLLATE natural {?} 'v10'¦abs({=INT}) {?} 10»",
              "{TEXT} COLLATE \"C\" {?} {TEXT}");
      case TEXT ->
          List.of(
              "strftime({TIMESTAMP}, '%Y-%m-%d')",
              "strftime({TIMESTAMP}, '%a %-d %B %y, %I%p %j')",
              "strftime({INSTANT} AT TIME ZONE 'America/New_York', '%G-W%V-%u %H:%M')",
              "dayname({TIMESTAMP})",
              "monthname({DATE})",
              "regexp_extract({TEXT}, '([a-z])([a-z])', 2)",
              "left(sha256({TEXT}), 5)",
              "if({BOOLEAN}, {TEXT}, {TEXT})",
              "«lookup({=TEXT}, 'labels')¦CASE {=TEXT} " + RandomTables.LABELS + " END»",
              "lower({TEXT})",
              "«btrim¦trim»({TEXT}, 'p /')",
              "rtrim({TEXT})",
              "lpad({TEXT}, 5, '*-')",
              "rpad({TEXT}, 4, ' ')",
              "replace({TEXT}, 'a', {#TEXT})",
              "translate({TEXT}, 'aé/', 'XY')",
              "reverse({TEXT})",
              "repeat({TEXT}, {INT} % 3)",
              "right({TEXT}, -1)",
              "chr(CAST(65 + abs({INT}) % 26 AS INTEGER))",
              "concat_ws('-', {TEXT}, {INT}, {DATE})",
              "«format('%s:%s', ¦concat(»{TEXT},«¦ ':',» {INT})",
              "regexp_replace({TEXT}, '[aeiou]', '_', 'g')",
              "regexp_replace({TEXT}, '(.)(.)', '\\2\\1')",
              "«substring({=TEXT} FROM '[a-z]+')¦nullif(regexp_extract({=TEXT}, '[a-z]+'), '')»",
              "«to_char({=INSTANT}, 'YYYY-MM-DD HH24:MI')¦strftime({=INSTANT}, '%Y-%m-%d %H:%M')»",
              "«to_char({=TIMESTAMP}, 'Dy DD Mon, IYYY-IW HH12 AM US')¦strftime({=TIMESTAMP}, '%a"
                  + " %d %b, %G-%V %I %p %f')»",
              "CAST({INSTANT} AS VARCHAR)",
              "CAST({TIMESTAMP} AS VARCHAR)");
      case INT ->
          List.of(
              "date_diff('day', {TIMESTAMP}, {TIMESTAMP})",
              "date_diff('hour', {TIMESTAMP}, {TIMESTAMP})",
              "date_diff('month', {DATE}, {DATE})",
              "date_diff('quarter', {DATE}, {TIMESTAMP})",
              "date_sub('day', {TIMESTAMP}, {TIMESTAMP})",
              "date_sub('month', {DATE}, {TIMESTAMP})",
              "dayofweek({TIMESTAMP})",
              "isodow({INSTANT} AT TIME ZONE 'Pacific/Chatham')",
              "dayofyear({DATE})",
              "second({TIMESTAMP})",
              "gcd({INT}, {INT})",
              "{INT} | {INT}",
              "xor({INT}, 5)",
              "instr({TEXT}, 'a')",
              "try_cast(right({TEXT}, 1) AS INTEGER)",
              "ifnull({INT}, {#INT})",
              "«lookup({=TEXT}, 'labels', 'rank')¦CASE {=TEXT} " + RandomTables.RANKS + " END»",
              "CAST(extract(hour FROM {INSTANT}) AS INTEGER)",
              "CAST(extract(doy FROM {INSTANT}) AS INTEGER)",
              "CAST(extract(timezone FROM {INSTANT}) AS INTEGER)",
              "CAST(extract(week FROM {DATE}) AS INTEGER)",
              "CAST(extract(minute FROM {INTERVAL}) AS INTEGER)",
              "CAST(extract(day FROM age({TIMESTAMP}, {TIMESTAMP})) AS INTEGER)",
              "CAST(floor(extract(epoch FROM {TIMESTAMP} - {TIMESTAMP}) / 3600.0) AS BIGINT)",
              "ascii({TEXT})",
              "«octet_length¦strlen»({TEXT})",
              "«regexp_count({=TEXT}, '[a/]')¦len(regexp_extract_all({=TEXT}, '[a/]'))»",
              "CAST(sign({DECIMAL}) AS INTEGER)",
              "CAST(floor(sqrt(abs({INT}))) AS INTEGER)",
              "CAST(round(sin({INT}) * 100) AS INTEGER)",
              "CAST(ceil(ln(abs({INT}) + 2)) AS INTEGER)",
              "CAST(power({INT} % 9, 2) AS INTEGER)");
      case DECIMAL ->
          List.of(
              "abs({DECIMAL})",
              "ceil({DECIMAL})",
              "trunc({DECIMAL})",
              "{DECIMAL} % 7",
              "-{DECIMAL}");
      case INSTANT ->
          List.of(
              "date_trunc('week', {INSTANT})",
              "date_trunc('month', {INSTANT})",
              "«date_trunc('day', {=INSTANT}, {zone})¦CAST(date_trunc('day', {=INSTANT} AT TIME"
                  + " ZONE {zone}) AS TIMESTAMP) AT TIME ZONE {zone}»",
              "«date_bin¦time_bucket»(INTERVAL '90 minutes', {INSTANT}, {#INSTANT})",
              Spelling.onLocalClock("- INTERVAL '1 month'"),
              "{INSTANT} + {INTERVAL}",
              "CAST(CAST({TIMESTAMP} AS DATE) AS TIMESTAMPTZ)",
              "to_timestamp(1770000000 + CAST({INT} AS BIGINT) * 600)");
      case DATE ->
          List.of(
              "last_day({TIMESTAMP})",
              "make_date(2026, CAST(abs({INT}) % 12 + 1 AS INTEGER), 28)",
              "CAST({INSTANT} AT TIME ZONE {zone} AS DATE)",
              "CAST({TIMESTAMP} AT TIME ZONE 'UTC' AT TIME ZONE 'Asia/Kathmandu' AS DATE)");
      case TIMESTAMP ->
          List.of(
              "time_bucket(INTERVAL '5 hours', {TIMESTAMP})",
              "date_add({TIMESTAMP}, {INTERVAL})",
              "«date_bin¦time_bucket»(INTERVAL '2 days', {TIMESTAMP}, {#TIMESTAMP})",
              "CAST({INSTANT} AS TIMESTAMP)",
              "{DATE} + {INTERVAL}",
              "epoch_ms(epoch_ms({TIMESTAMP}))",
              "strptime(strftime({TIMESTAMP}, '%d/%m/%Y %H:%M'), '%d/%m/%Y %H:%M')");
      default -> List.of();
    };
  }

  static List<String> aggregates(Sort sort) {
    return switch (sort) {
      case MEAN ->
          List.of(
              "stddev({INT}){filter}",
              "stddev_pop({DECIMAL}){filter}",
              "var_samp({FLOAT}){filter}",
              "var_pop(DISTINCT {INT}){filter}",
              "covar_pop({INT}, {FLOAT}){filter} + 1000",
              "regr_sxx({INT}, {DECIMAL}){filter}",
              "quantile_cont(CAST({DECIMAL} AS DOUBLE PRECISION), 0.9){filter} + 1000");
      case INT ->
          List.of(
              "bit_or({INT}){filter}",
              "bit_and({INT}){filter}",
              "bit_xor({INT}){filter}",
              // Of the most frequent values, the least.
              "«mode({=INT}){filter}¦list_min([[-CAST(x['value'] AS BIGINT), x['key']] FOR x IN"
                  + " map_entries(histogram({=INT}){filter})])[2]»",
              // Sketches of so few values are exact.
              "«approx_count_distinct(¦count(DISTINCT »{INT} % 20){filter}",
              "«coalesce(theta_estimate(theta_sketch(¦((count(DISTINCT »{TEXT}){filter})«, 0¦»)",
              "«approx_percentile¦quantile_disc»(DISTINCT {INT} % 50, 0.5){filter}",
              "«jsonb_array_length(jsonb_agg({=TEXT}){filter})¦nullif(count(coalesce({=TEXT},"
                  + " '')){filter}, 0)»",
              "CAST(coalesce(count_if({BOOLEAN}){filter}, 0) AS BIGINT)",
              "quantile_disc(DISTINCT {INT}, 0.5){filter}");
      case FLOAT ->
          List.of(
              "median(CAST({FLOAT} AS DOUBLE PRECISION)){filter}",
              "percentile_cont(0.25) WITHIN GROUP (ORDER BY CAST({INT} AS DOUBLE PRECISION)"
                  + " DESC){filter}");
      case TEXTS ->
          List.of(
              "(array_agg({=TEXT} ORDER BY {U} DESC, {=TEXT}){filter})[1:4]",
              "(array_agg(DISTINCT {=TEXT} ORDER BY {=TEXT}){filter})[1:4]");
      case BOOLEAN -> List.of("bool_and({BOOLEAN}){filter}", "bool_or({BOOLEAN}){filter}");
      case TEXT ->
          List.of(
              "left(string_agg({=T}, ',' ORDER BY {U} DESC NULLS FIRST, {=T}){filter}, 50)",
              "left(string_agg(DISTINCT {=T}, '' ORDER BY {=T} DESC){filter}, 50)");
      default -> List.of();
    };
  }

  /// Aggregates whose result is one of their values, of any sort.
  static final List<String> CHOICES =
      List.of(
          "percentile_disc(0.75) WITHIN GROUP (ORDER BY {T}){filter}",
          "first({=T} ORDER BY {U} NULLS LAST, {=T} NULLS LAST){filter}",
          "last({=T} ORDER BY {U} DESC NULLS LAST, {=T} NULLS FIRST){filter}",
          "any_value({=T} ORDER BY {U} NULLS FIRST, {=T}){filter}",
          "arg_max({=T}, {=T}){filter}",
          "«arg_min({=T}, {=U})¦any_value(CASE WHEN {=U} IS NOT NULL THEN {=T} END ORDER BY {=U},"
              + " {=T})»{filter}");
}
