package dev.galena.function.aggregate;

import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.Parameters.takesAny;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.column.Doubles;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.function.Parameters;
import dev.galena.function.Signature;
import dev.galena.function.aggregate.AggregateDefinition.AggregateForm;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/// Declares the aggregates that choose a value by its rank or its frequency.
final class Percentiles {
  private static final List<SqlType> INTERPOLATED =
      List.of(DOUBLE, INTERVAL, TIMESTAMP, TIMESTAMPTZ);

  static final List<AggregateDefinition> DEFINITIONS =
      List.of(
          aggregate(
                  "percentile_cont quantile_cont",
                  "`percentile_cont(0.9) WITHIN GROUP (ORDER BY x)`, or `quantile_cont(x, 0.9)`, is"
                      + " the exact percentile, interpolated between two values. An array of"
                      + " fractions gives an array.",
                  withFractions(INTERPOLATED, Percentiles::continuous))
              .with(Trait.ORDERED_SET),
          aggregate(
              "median",
              "`percentile_cont` at 0.5.",
              INTERPOLATED.stream()
                  .map(type -> form(takes(type), type, Percentiles::continuous))
                  .toArray(AggregateForm[]::new)),
          aggregate(
                  "percentile_disc quantile_disc quantile",
                  "As `percentile_cont`, but the first value whose rank reaches the fraction.",
                  form(takesAny(1, DOUBLE), Percentiles::discrete),
                  arrayForm(takesAny(1, DOUBLE.array()), "T", Percentiles::discrete))
              .with(Trait.ORDERED_SET),
          aggregate(
                  "mode",
                  "`mode() WITHIN GROUP (ORDER BY x)`, or `mode(x)`, is the most frequent value,"
                      + " and of several the first in order.",
                  form(takesAny(1), Percentiles::mode))
              .with(Trait.ORDERED_SET));

  private Percentiles() {}

  /// For each type a form with one fraction, and one with an array of them.
  static AggregateForm[] withFractions(
      List<SqlType> types, Function<AggregateFunction, Accumulator> binder) {
    return Stream.concat(
            types.stream().map(type -> form(takes(type, DOUBLE), type, binder)),
            types.stream()
                .filter(SqlType::hasArrays)
                .map(type -> arrayForm(takes(type, DOUBLE.array()), type.toString(), binder)))
        .toArray(AggregateForm[]::new);
  }

  private static AggregateForm arrayForm(
      Parameters parameters, String element, Function<AggregateFunction, Accumulator> binder) {
    return new AggregateForm(
        parameters,
        element + "[]",
        (types, _) -> new Signature(types, types.getFirst().array()),
        binder);
  }

  private static Accumulator continuous(AggregateFunction use) {
    Fractions fractions = new Fractions(use);
    return new NumberRanks(
        use.result(),
        (bag, results) ->
            fractions.appendKeys(results, fraction -> interpolate(bag, fraction, use)));
  }

  private static long interpolate(NumberBag bag, double fraction, AggregateFunction use) {
    double position = fraction * (bag.size() - 1);
    double part = position - Math.floor(position);
    long first = at(bag, (long) position, use);
    if (part == 0) {
      return first;
    }
    long second = at(bag, (long) position + 1, use);
    if (use.parameter(0).physical() != Physical.DOUBLE) {
      return first + (long) Math.rint(part * difference(second, first));
    }
    double from = OrderKeys.toDouble(first);
    return Doubles.orderKey(from + part * (OrderKeys.toDouble(second) - from));
  }

  private static double difference(long a, long b) {
    return (a < 0) == (b < 0) ? (double) (a - b) : (double) a - b;
  }

  private static long at(NumberBag bag, long rank, AggregateFunction use) {
    return bag.at(use.descending() ? bag.size() - 1 - rank : rank);
  }

  private static Accumulator discrete(AggregateFunction use) {
    Fractions fractions = new Fractions(use);
    if (OrderKeys.existFor(use.parameter(0))) {
      return new NumberRanks(
          use.result(),
          (bag, results) ->
              fractions.appendKeys(results, fraction -> at(bag, rank(fraction, bag.size()), use)));
    }
    return new ValueCounts(
        use,
        (sorted, results) ->
            fractions.append(
                results,
                (values, fraction) -> sorted.append(reaching(sorted.counts(), fraction), values)));
  }

  /// The first of some counts at which their sum reaches a fraction of the whole.
  private static int reaching(long[] counts, double fraction) {
    long rank = rank(fraction, LongStream.of(counts).sum());
    int index = 0;
    for (long seen = counts[0]; seen <= rank; seen += counts[index]) {
      index++;
    }
    return index;
  }

  private static long rank(double fraction, long size) {
    return Math.max(0, (long) Math.ceil(fraction * size) - 1);
  }

  private static Accumulator mode(AggregateFunction use) {
    if (OrderKeys.existFor(use.result())) {
      Physical physical = use.result().physical();
      return new NumberRanks(
          use.result(),
          (bag, results) -> NumberRanks.appendKey(bag.mode(use.descending()), physical, results));
    }
    return new ValueCounts(
        use,
        (sorted, results) -> {
          long[] counts = sorted.counts();
          int best = 0;
          for (int index = 1; index < counts.length; index++) {
            best = counts[index] > counts[best] ? index : best;
          }
          sorted.append(best, results);
        });
  }
}
