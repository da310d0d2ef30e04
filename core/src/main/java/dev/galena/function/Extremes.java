package dev.galena.function;

import static dev.galena.function.Definition.define;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import dev.galena.column.nested.JsonOrder;
import java.util.List;
import java.util.function.IntBinaryOperator;

/// `greatest` and `least`, for every type.
final class Extremes {
  static final List<Definition> DEFINITIONS =
      List.of(
          define("greatest", "The largest argument that is not NULL.", form(1)),
          define("least", "The smallest argument that is not NULL.", form(-1)));

  private Extremes() {}

  private static Form form(int direction) {
    return new Parameters.Alike()
        .gives(
            "T",
            (types, _) -> new Signature(types, types.getFirst()),
            site ->
                new Implementation(
                    arguments -> choose(arguments, site.result(), direction), false, false));
  }

  private static Vector choose(Arguments arguments, SqlType type, int direction) {
    Scratch scratch = arguments.scratch();
    int rows = arguments.rows();
    List<Vector> columns = arguments.vectors().stream().map(v -> v.flatten(scratch)).toList();
    if (columns.stream().allMatch(Longs.class::isInstance)) {
      return columns.stream()
          .map(Longs.class::cast)
          .reduce((a, b) -> chooseLongs(a.values(), b.values(), rows, direction, scratch))
          .orElseThrow();
    }
    VectorBuilder builder = new VectorBuilder(type.physical());
    columns.forEach(c -> builder.append(c instanceof Sparse sparse ? sparse.values() : c, scratch));
    Flat candidates = (Flat) builder.build();
    IntBinaryOperator order = order(candidates, type);
    long[] found = Mask.clearWords(rows, scratch);
    int[] best = scratch.ints(rows);
    int candidate = 0;
    for (Vector column : columns) {
      Mask present = column.present(scratch);
      for (int row = 0; row < rows; row++) {
        if (present == null || present.get(row)) {
          boolean first = (found[row >>> 6] >>> row & 1) == 0;
          if (first || order.applyAsInt(candidate, best[row]) * direction > 0) {
            best[row] = candidate;
          }
          found[row >>> 6] |= 1L << row;
          candidate++;
        }
      }
    }
    Mask filled = new Mask(found, rows);
    return Sparse.of(
        filled, candidates.take(Gather.select(best, filled, scratch), filled.count(), scratch));
  }

  private static Longs chooseLongs(long[] a, long[] b, int rows, int direction, Scratch scratch) {
    // Complementing reverses the order, so one loop serves both directions.
    long flip = direction > 0 ? 0 : -1;
    long[] chosen = scratch.longs(rows);
    for (int row = 0; row < rows; row++) {
      chosen[row] = Math.max(a[row] ^ flip, b[row] ^ flip) ^ flip;
    }
    return new Longs(chosen, rows);
  }

  private static IntBinaryOperator order(Flat flat, SqlType type) {
    return switch (flat) {
      case Longs(long[] values, _) -> (a, b) -> Long.compare(values[a], values[b]);
      case Doubles(double[] values, _) ->
          (a, b) -> Long.compare(Doubles.orderKey(values[a]), Doubles.orderKey(values[b]));
      case Texts texts -> {
        Texts keys = JsonOrder.keys(texts, type);
        yield (a, b) -> keys.compare(a, keys, b);
      }
      case Wides(long[] highs, long[] lows, _) ->
          (a, b) ->
              highs[a] != highs[b] || type.equals(SqlType.INTERVAL)
                  ? Long.compare(highs[a], highs[b])
                  : Long.compareUnsigned(lows[a], lows[b]);
    };
  }
}
