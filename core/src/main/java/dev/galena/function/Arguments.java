package dev.galena.function;

import dev.galena.column.Constant;
import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.util.Arrays;
import java.util.List;

/// A kernel's input. The typed accessors flatten on demand, and need an argument without NULLs.
public record Arguments(List<Vector> vectors, int rows, Scratch scratch) {
  public long[] longs(int index) {
    if (vectors.get(index) instanceof Constant(Longs value, _)) {
      long[] filled = scratch.longs(rows);
      Arrays.fill(filled, 0, rows, value.values()[0]);
      return filled;
    }
    return ((Longs) flattened(index)).values();
  }

  public double[] doubles(int index) {
    if (vectors.get(index) instanceof Constant(Doubles value, _)) {
      double[] filled = scratch.doubles(rows);
      Arrays.fill(filled, 0, rows, value.values()[0]);
      return filled;
    }
    return ((Doubles) flattened(index)).values();
  }

  /// An argument held in 128 bits, or one held in a long and widened.
  public Wides wides(int index) {
    if (flattened(index) instanceof Wides wides) {
      return wides;
    }
    long[] lows = longs(index);
    long[] highs = scratch.longs(rows);
    for (int row = 0; row < rows; row++) {
      highs[row] = lows[row] >> 63;
    }
    return new Wides(highs, lows, rows);
  }

  public Texts texts(int index) {
    return (Texts) flattened(index);
  }

  public Vector flattened(int index) {
    return vectors.get(index).flatten(scratch);
  }
}
