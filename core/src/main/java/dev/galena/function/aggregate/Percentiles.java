package dev.galena.function.aggregate;

import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.Parameters.takesAny;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.function.aggregate.AggregateDefinition.AggregateForm;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/// Declares the aggregates that choose a value by its rank or its frequency.
final class Percentiles {
  static final List<AggregateDefinition> DEFINITIONS =
      List.of(
          aggregate(
                  "percentile_cont quantile_cont",
                  "`percentile_cont(0.9) WITHIN GROUP (ORDER BY x)`, or `quantile_cont(x, 0.9)`, is"
                      + " the exact percentile, interpolated between two values.",
                  interpolated(type ->
                      form(takes(type, DOUBLE), type, use -> continuous(use, fraction(use)))))
              .with(Trait.ORDERED_SET),
          aggregate(
              "median",
              "`percentile_cont` at 0.5.",
              interpolated(type -> form(takes(type), type, use -> continuous(use, 0.5)))),
          aggregate(
                  "percentile_disc quantile_disc quantile",
                  "As `percentile_cont`, but the first value whose rank reaches the fraction.",
                  form(takesAny(1, DOUBLE), Percentiles::discrete))
              .with(Trait.ORDERED_SET),
          aggregate(
                  "mode",
                  "`mode() WITHIN GROUP (ORDER BY x)`, or `mode(x)`, is the most frequent value,"
                      + " and of several the first in order.",
                  form(takesAny(1), Percentiles::mode))
              .with(Trait.ORDERED_SET));

  private Percentiles() {}

  private static AggregateForm[] interpolated(Function<SqlType, AggregateForm> form) {
    return Stream.of(DOUBLE, INTERVAL, TIMESTAMP, TIMESTAMPTZ)
        .map(form)
        .toArray(AggregateForm[]::new);
  }

  static double fraction(AggregateFunction use) {
    double fraction = use.constant(1, Double.class, "fraction");
    if (!(fraction >= 0 && fraction <= 1)) {
      throw new GalenaException(
          SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
          "The fraction of %s is %s, and must lie between 0 and 1."
              .formatted(use.name(), fraction));
    }
    return fraction;
  }

  private static Accumulator continuous(AggregateFunction use, double fraction) {
    return new NumberRanks(
        use.result(),
        bag -> {
          double position = fraction * (bag.size() - 1);
          double part = position - Math.floor(position);
          long first = at(bag, (long) position, use);
          if (part == 0) {
            return first;
          }
          long second = at(bag, (long) position + 1, use);
          if (use.result().physical() != Physical.DOUBLE) {
            return first + (long) Math.rint(part * difference(second, first));
          }
          double from = OrderKeys.toDouble(first);
          return Doubles.orderKey(from + part * (OrderKeys.toDouble(second) - from));
        });
  }

  private static double difference(long a, long b) {
    return (a < 0) == (b < 0) ? (double) (a - b) : (double) a - b;
  }

  private static long at(NumberBag bag, long rank, AggregateFunction use) {
    return bag.at(use.descending() ? bag.size() - 1 - rank : rank);
  }

  private static Accumulator discrete(AggregateFunction use) {
    double fraction = fraction(use);
    if (OrderKeys.existFor(use.result())) {
      return new NumberRanks(use.result(), bag -> at(bag, rank(fraction, bag.size()), use));
    }
    return new ValueCounts(
        use.result(),
        use.descending(),
        counts -> {
          long rank = rank(fraction, LongStream.of(counts).sum());
          int index = 0;
          for (long seen = counts[0]; seen <= rank; seen += counts[index]) {
            index++;
          }
          return index;
        });
  }

  private static long rank(double fraction, long size) {
    return Math.max(0, (long) Math.ceil(fraction * size) - 1);
  }

  private static Accumulator mode(AggregateFunction use) {
    if (OrderKeys.existFor(use.result())) {
      return new NumberRanks(use.result(), bag -> bag.mode(use.descending()));
    }
    return new ValueCounts(
        use.result(),
        use.descending(),
        counts -> {
          int best = 0;
          for (int index = 1; index < counts.length; index++) {
            best = counts[index] > counts[best] ? index : best;
          }
          return best;
        });
  }
}
