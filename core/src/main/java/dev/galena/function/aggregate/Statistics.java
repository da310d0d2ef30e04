package dev.galena.function.aggregate;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.function.aggregate.Moments.Group;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Declares variances, correlation and linear regression.
final class Statistics {
  private static final int Y = 0;
  private static final int X = 1;

  static final List<AggregateDefinition> DEFINITIONS =
      List.of(
          single("var_samp variance", "The variance of a sample.", sums -> ofSample(sums, Y)),
          single("var_pop", "The variance of a population.", sums -> ofPopulation(sums, Y)),
          single(
              "stddev_samp stddev",
              "The standard deviation of a sample.",
              sums -> sums.count() < 2 ? null : Math.sqrt(sums.spread(Y, Y) / (sums.count() - 1))),
          single(
              "stddev_pop",
              "The standard deviation of a population.",
              sums -> Math.sqrt(ofPopulation(sums, Y))),
          paired("covar_samp", "The covariance of a sample.", sums -> ofSample(sums, X)),
          paired("covar_pop", "The covariance of a population.", sums -> ofPopulation(sums, X)),
          paired("corr", "Pearson's correlation.", Statistics::correlation),
          paired(
              "regr_slope",
              "`regr_slope(y, x)` is the slope of the least-squares line.",
              Statistics::slope),
          paired("regr_intercept", "That line's `y` where `x` is 0.", Statistics::intercept),
          paired("regr_r2", "The square of the correlation.", Statistics::determination),
          aggregate(
              "regr_count",
              "The rows in which neither is NULL.",
              form(takes(DOUBLE, DOUBLE), BIGINT, _ -> new Count(false))),
          paired("regr_avgx", "The mean of `x` in those rows.", sums -> sums.mean(X)),
          paired("regr_avgy", "The mean of `y` in those rows.", sums -> sums.mean(Y)),
          paired("regr_sxx", "The sum of the squares of `x - avg(x)`.", sums -> sums.spread(X, X)),
          paired("regr_syy", "The sum of the squares of `y - avg(y)`.", sums -> sums.spread(Y, Y)),
          paired("regr_sxy", "The sum of the products of those two.", sums -> sums.spread(X, Y)));

  private Statistics() {}

  private static AggregateDefinition single(
      String names, String meaning, Function<Group, @Nullable Double> statistic) {
    return aggregate(names, meaning, form(takes(DOUBLE), DOUBLE, _ -> new Moments(1, statistic)));
  }

  private static AggregateDefinition paired(
      String names, String meaning, Function<Group, @Nullable Double> statistic) {
    return aggregate(
        names, meaning, form(takes(DOUBLE, DOUBLE), DOUBLE, _ -> new Moments(2, statistic)));
  }

  private static @Nullable Double ofSample(Group sums, int other) {
    return sums.count() < 2 ? null : sums.spread(Y, other) / (sums.count() - 1);
  }

  private static double ofPopulation(Group sums, int other) {
    return sums.spread(Y, other) / sums.count();
  }

  private static @Nullable Double correlation(Group sums) {
    double xx = sums.spread(X, X);
    double yy = sums.spread(Y, Y);
    if (xx == 0 || yy == 0) {
      return null;
    }
    double both = xx * yy;
    boolean fits = both >= Double.MIN_NORMAL && both <= Double.MAX_VALUE;
    double scale = fits ? Math.sqrt(both) : Math.sqrt(xx) * Math.sqrt(yy);
    return Math.clamp(sums.spread(X, Y) / scale, -1, 1);
  }

  private static @Nullable Double slope(Group sums) {
    return sums.spread(X, X) == 0 ? null : sums.spread(X, Y) / sums.spread(X, X);
  }

  private static @Nullable Double intercept(Group sums) {
    Double slope = slope(sums);
    return slope == null ? null : sums.mean(Y) - slope * sums.mean(X);
  }

  private static @Nullable Double determination(Group sums) {
    if (sums.spread(X, X) == 0) {
      return null;
    }
    Double root = correlation(sums);
    return root == null ? 1.0 : root * root;
  }
}
