package dev.galena.column;

/// Integers, booleans, dates, times and narrow decimals.
public record Longs(long[] values, int rows) implements Flat {
  public static Longs of(long... values) {
    return new Longs(values, values.length);
  }

  public static Longs ofInts(int[] ints, int rows, Scratch scratch) {
    long[] values = scratch.longs(rows);
    for (int row = 0; row < rows; row++) {
      values[row] = ints[row];
    }
    return new Longs(values, rows);
  }

  /// The values, which must fit ints.
  public int[] toInts(Scratch scratch) {
    int[] ints = scratch.ints(rows);
    for (int row = 0; row < rows; row++) {
      ints[row] = (int) values[row];
    }
    return ints;
  }

  @Override
  public Longs take(int[] positions, int length, Scratch scratch) {
    return new Longs(Gather.take(values, positions, length, scratch), length);
  }

  @Override
  public Longs slice(int from, int length, Scratch scratch) {
    long[] part = scratch.longs(length);
    System.arraycopy(values, from, part, 0, length);
    return new Longs(part, length);
  }

  @Override
  public Longs select(Mask keep, Scratch scratch) {
    return new Longs(Gather.select(values, keep, scratch), keep.count());
  }
}
