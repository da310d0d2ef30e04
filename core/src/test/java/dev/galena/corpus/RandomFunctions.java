package dev.galena.corpus;

import java.util.List;

/// Templates for [RandomExpressions] of the less everyday functions and aggregates. Each has just
/// one right answer, which DuckDB gives too.
final class RandomFunctions {
  /// In an aggregate, where its FILTER goes.
  static final String FILTER = "@";

  private RandomFunctions() {}

  static List<String> scalars(Sort sort) {
    return switch (sort) {
      case BOOLEAN ->
          List.of(
              "contains({TEXT}, 'a')",
              "ends_with({TEXT}, {#TEXT})",
              "({INT} & 1) = 0",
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
              "if({BOOLEAN}, {TEXT}, {TEXT})");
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
              "ifnull({INT}, {#INT})");
      case DATE ->
          List.of(
              "last_day({TIMESTAMP})",
              "CAST({INSTANT} AT TIME ZONE 'Europe/Berlin' AS DATE)",
              "CAST({TIMESTAMP} AT TIME ZONE 'UTC' AT TIME ZONE 'Asia/Kathmandu' AS DATE)");
      case TIMESTAMP ->
          List.of(
              "time_bucket(INTERVAL '5 hours', {TIMESTAMP})",
              "date_add({TIMESTAMP}, {INTERVAL})",
              "epoch_ms(epoch_ms({TIMESTAMP}))",
              "strptime(strftime({TIMESTAMP}, '%d/%m/%Y %H:%M'), '%d/%m/%Y %H:%M')");
      default -> List.of();
    };
  }

  static List<String> aggregates(Sort sort) {
    return switch (sort) {
      case MEAN ->
          List.of(
              "stddev({INT})@",
              "stddev_pop({DECIMAL})@",
              "var_samp({FLOAT})@",
              "var_pop(DISTINCT {INT})@",
              "covar_pop({INT}, {FLOAT})@ + 1000",
              "regr_sxx({INT}, {DECIMAL})@",
              "quantile_cont(CAST({DECIMAL} AS DOUBLE PRECISION), 0.9)@ + 1000");
      case INT ->
          List.of(
              "bit_or({INT})@",
              "bit_and({INT})@",
              "CAST(coalesce(count_if({BOOLEAN})@, 0) AS BIGINT)",
              "quantile_disc(DISTINCT {INT}, 0.5)@");
      case FLOAT ->
          List.of(
              "median(CAST({FLOAT} AS DOUBLE PRECISION))@",
              "percentile_cont(0.25) WITHIN GROUP (ORDER BY CAST({INT} AS DOUBLE PRECISION)"
                  + " DESC)@");
      case BOOLEAN -> List.of("bool_and({BOOLEAN})@", "bool_or({BOOLEAN})@");
      case TEXT ->
          List.of(
              "left(string_agg({=T}, ',' ORDER BY {U} DESC NULLS FIRST, {=T})@, 50)",
              "left(string_agg(DISTINCT {=T}, '' ORDER BY {=T} DESC)@, 50)");
      default -> List.of();
    };
  }

  /// Aggregates whose result is one of their values, of any sort.
  static final List<String> CHOICES =
      List.of(
          "percentile_disc(0.75) WITHIN GROUP (ORDER BY {T})@",
          "first({=T} ORDER BY {U} NULLS LAST, {=T} NULLS LAST)@",
          "last({=T} ORDER BY {U} DESC NULLS LAST, {=T} NULLS FIRST)@",
          "any_value({=T} ORDER BY {U} NULLS FIRST, {=T})@",
          "arg_max({=T}, {=T})@");
}
