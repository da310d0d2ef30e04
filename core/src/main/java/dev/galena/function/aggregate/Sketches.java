package dev.galena.function.aggregate;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.Parameters.takesAny;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.column.SqlType;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Parameters;
import dev.galena.function.Row;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import java.util.List;
import java.util.function.BinaryOperator;
import org.apache.datasketches.theta.CompactThetaSketch;
import org.apache.datasketches.theta.ThetaSetOperation;

/// Declares the estimates, which run only where a query names them.
public final class Sketches {
  static final List<AggregateDefinition> AGGREGATES =
      List.of(
          aggregate(
                  "approx_count_distinct approx_distinct",
                  "Estimates `count(DISTINCT x)` by HyperLogLog, with a standard error of 0.8%."
                      + " The exact count of a table's entity is faster.",
                  form(takesAny(1), BIGINT, HyperLogLog::new))
              .with(Trait.IGNORES_REPEATS, Trait.ESTIMATES),
          aggregate(
                  "approx_percentile approx_quantile",
                  "`approx_percentile(x, 0.9)` estimates `percentile_disc` by a KLL sketch. Past"
                      + " 400 values it may be off by 0.7% of the ranks, and varies from run to"
                      + " run.",
                  Percentiles.withFractions(
                      List.of(BIGINT, DOUBLE, INTERVAL, TIMESTAMP, TIMESTAMPTZ),
                      QuantileSketch::new))
              .with(Trait.ESTIMATES),
          aggregate(
                  "theta_sketch",
                  "`theta_sketch(x[, size])` is a theta sketch of the values, in Base64. It is"
                      + " exact up to its size, 16,384 by default, which gives a standard error of"
                      + " 0.8%.",
                  form(takesAny(1), VARCHAR, use -> new ThetaSketches(use, false)),
                  form(takesAny(1, BIGINT), VARCHAR, use -> new ThetaSketches(use, false)))
              .with(Trait.IGNORES_REPEATS, Trait.ESTIMATES),
          aggregate(
                  "theta_union_agg",
                  "The union of theta sketches, cut to a size.",
                  form(
                      takes(VARCHAR).optionally(BIGINT),
                      VARCHAR,
                      use -> new ThetaSketches(use, true)))
              .with(Trait.IGNORES_REPEATS, Trait.ESTIMATES));

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "theta_estimate",
              "The number of distinct values in a sketch that `theta_sketch` made.",
              takes(VARCHAR)
                  .gives(
                      BIGINT,
                      _ ->
                          Row.eachLong(row ->
                              ThetaSketches.reading(() ->
                                  Math.round(ThetaSketches.parse(row.text(0)).getEstimate()))))),
          define(
              "theta_union",
              "The sketch of the values in any of the sketches.",
              folding((a, b) -> ThetaSketches.newUnion(ThetaSketches.MOST_ENTRIES).union(a, b))),
          define(
              "theta_intersection",
              "The sketch of the values in all of them.",
              folding((a, b) -> ThetaSetOperation.builder().buildIntersection().intersect(a, b))),
          define(
              "theta_difference",
              "The sketch of the values in the first and in no other.",
              folding((a, b) -> ThetaSetOperation.builder().buildANotB().aNotB(a, b))));

  private Sketches() {}

  private static Form folding(BinaryOperator<CompactThetaSketch> operation) {
    return new Parameters.AsText(2, Integer.MAX_VALUE)
        .gives(
            SqlType.VARCHAR,
            site -> Row.each(site, row -> ThetaSketches.reading(() -> fold(row, operation))));
  }

  private static String fold(Row row, BinaryOperator<CompactThetaSketch> operation) {
    CompactThetaSketch result = ThetaSketches.parse(row.text(0));
    for (int index = 1; row.has(index); index++) {
      result = operation.apply(result, ThetaSketches.parse(row.text(index)));
    }
    return ThetaSketches.text(result);
  }
}
