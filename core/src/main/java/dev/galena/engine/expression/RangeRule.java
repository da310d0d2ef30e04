package dev.galena.engine.expression;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Wides;
import org.jspecify.annotations.Nullable;

/// Tells what an expression of one column gives for a whole range of the column's values.
@FunctionalInterface
interface RangeRule {
  /// Given two rows that enclose the column's values, returns two rows, in either order, that
  /// enclose the results, none of which is NULL. Returns null if it cannot tell.
  @Nullable Flat apply(Flat ends, Scratch scratch);

  /// The one row that every value between `ends` gives, or null if that is not certain.
  default @Nullable Flat constant(Flat ends, Scratch scratch) {
    Flat results = apply(ends, scratch);
    boolean equal =
        switch (results) {
          case null -> false;
          case Longs(long[] values, _) -> values[0] == values[1];
          // The zeros lie next to each other and print differently.
          case Doubles(double[] values, _) -> values[0] == values[1] && values[0] != 0;
          case Texts texts -> texts.compare(0, texts, 1) == 0;
          case Wides(long[] highs, long[] lows, _) -> highs[0] == highs[1] && lows[0] == lows[1];
        };
    return results != null && equal ? (Flat) results.slice(0, 1, scratch) : null;
  }
}
