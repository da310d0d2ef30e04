package dev.galena.function;

import dev.galena.column.Doubles;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.util.List;

/// A kernel's input. The typed accessors flatten on demand, and need an argument without NULLs.
public record Arguments(List<Vector> vectors, int rows, Scratch scratch) {
  public long[] longs(int index) {
    return ((Longs) flattened(index)).values();
  }

  public double[] doubles(int index) {
    return ((Doubles) flattened(index)).values();
  }

  public Wides wides(int index) {
    return (Wides) flattened(index);
  }

  public Texts texts(int index) {
    return (Texts) flattened(index);
  }

  public Vector flattened(int index) {
    return vectors.get(index).flatten(scratch);
  }
}
