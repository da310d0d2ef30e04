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
public interface RangeRule {
  /// The results of a condition that is the same for the whole range.
  Flat TRUE = Longs.of(1, 1);

  Flat FALSE = Longs.of(0, 0);

  /// Given two rows that enclose the column's values, returns two rows, in either order, that
  /// enclose the results, none of which is NULL. Returns null if it cannot tell.
  @Nullable Flat apply(Flat ends, Scratch scratch);

  /// The one row that every value between `ends` gives, or null if that is not certain.
  default @Nullable Flat constant(Flat ends, Scratch scratch) {
    Flat results = apply(ends, scratch);
    return results != null && same(results, 0, results, 1)
        ? (Flat) results.slice(0, 1, scratch)
        : null;
  }

  /// Whether nothing could tell row `i` of `a` from row `j` of `b`.
  static boolean same(Flat a, int i, Flat b, int j) {
    return switch (a) {
      case Longs(long[] values, _) -> values[i] == ((Longs) b).values()[j];
      // The zeros lie next to each other and print differently.
      case Doubles(double[] values, _) -> values[i] == ((Doubles) b).values()[j] && values[i] != 0;
      case Texts texts -> texts.compare(i, (Texts) b, j) == 0;
      case Wides(long[] highs, long[] lows, _) ->
          highs[i] == ((Wides) b).highs()[j] && lows[i] == ((Wides) b).lows()[j];
    };
  }
}
