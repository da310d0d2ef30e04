package dev.galena.column;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// A batch that computes each column once, when it is first asked for. Ask outside any inner
/// [Scratch#mark], or the remembered column would be released while the batch lives.
public class LazyBatch implements Batch {
  private final int rows;
  private final @Nullable Vector[] columns;
  private final IntFunction<Vector> compute;

  public LazyBatch(int rows, int width, IntFunction<Vector> compute) {
    this.rows = rows;
    this.columns = new Vector[width];
    this.compute = compute;
  }

  @Override
  public final int rows() {
    return rows;
  }

  @Override
  public final int width() {
    return columns.length;
  }

  @Override
  public final Vector column(int index) {
    Vector column = columns[index];
    if (column == null) {
      column = compute.apply(index);
      columns[index] = column;
    }
    return column;
  }

  protected final boolean isComputed(int index) {
    return columns[index] != null;
  }
}
