package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.ArrayBytes;
import java.util.List;
import java.util.function.DoubleToLongFunction;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/// The fraction of a percentile, or an array of them, for which the result is an array too.
final class Fractions {
  private final List<Double> all;
  private final boolean isArray;
  private final Physical physical;

  Fractions(AggregateFunction use) {
    isArray = use.arity() > 1 && use.parameter(1).isArray();
    physical = use.parameter(0).physical();
    Object written = use.arity() > 1 ? use.constant(1, Object.class, "fraction") : 0.5;
    all =
        (written instanceof List<?> list ? list : List.of(written))
            .stream().map(fraction -> checked(fraction, use)).toList();
  }

  private static double checked(@Nullable Object written, AggregateFunction use) {
    if (written instanceof Double fraction && fraction >= 0 && fraction <= 1) {
      return fraction;
    }
    throw new GalenaException(
        SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
        "The fraction of %s is %s, and must lie between 0 and 1.".formatted(use.name(), written));
  }

  /// Appends one group's result, given the order key of its percentile at any fraction.
  void appendKeys(VectorBuilder results, DoubleToLongFunction percentile) {
    append(
        results,
        (values, fraction) ->
            NumberRanks.appendKey(percentile.applyAsLong(fraction), physical, values));
  }

  /// Appends one group's result, given what appends its percentile at any fraction.
  void append(VectorBuilder results, ObjDoubleConsumer<VectorBuilder> percentile) {
    VectorBuilder values = isArray ? new VectorBuilder(physical) : results;
    all.forEach(fraction -> percentile.accept(values, fraction));
    if (isArray) {
      Texts elements = ArrayBytes.wrap(values.build(), Scratch.HEAP);
      results.appendText(elements.bytes(), 0, elements.offsets()[all.size()]);
    }
  }
}
