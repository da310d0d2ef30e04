package dev.galena.sort;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A vector with a value in every row, so that a row's number finds it. All NULL rows hold the same
/// one: the empty text, or a number that does not widen the column's range.
///
/// @param present the rows that are not NULL, or null if that is all of them
record Dense(Flat values, @Nullable Mask present) {
  static Dense of(Vector vector) {
    Vector flat = vector.flatten(Scratch.HEAP);
    if (!(flat instanceof Sparse(Mask filled, Vector values))) {
      return new Dense((Flat) flat, null);
    }
    int rows = filled.rows();
    int[] positions = filled.positions(Scratch.HEAP);
    int count = filled.count();
    Flat spread =
        switch ((Flat) values) {
          case Longs longs -> new Longs(spread(longs.values(), positions, count, rows), rows);
          case Wides(long[] highs, long[] lows, _) ->
              new Wides(
                  spread(highs, positions, count, rows),
                  spread(lows, positions, count, rows),
                  rows);
          case Doubles(double[] numbers, _) -> {
            double[] all = new double[rows];
            for (int index = 0; index < count; index++) {
              all[positions[index]] = numbers[index];
            }
            yield new Doubles(all, rows);
          }
          case Texts(byte[] bytes, int[] offsets, _) -> {
            int[] all = new int[rows + 1];
            for (int row = 0, before = 0; row <= rows; row++) {
              all[row] = offsets[before];
              before += row == positions[before] ? 1 : 0;
            }
            yield new Texts(bytes, all, rows);
          }
        };
    return new Dense(spread, filled);
  }

  private static long[] spread(long[] values, int[] positions, int count, int rows) {
    long[] all = new long[rows];
    if (count > 0) {
      Arrays.fill(all, values[0]);
    }
    for (int index = 0; index < count; index++) {
      all[positions[index]] = values[index];
    }
    return all;
  }

  boolean isNull(int row) {
    return present != null && !present.get(row);
  }
}
