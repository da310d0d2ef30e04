package dev.galena.column;

/// Integers, booleans, dates, times and narrow decimals.
public record Longs(long[] values, int rows) implements Flat {
  public static Longs of(long... values) {
    return new Longs(values, values.length);
  }

  @Override
  public Longs take(int[] positions, int length, Scratch scratch) {
    return new Longs(Gather.take(values, positions, length, scratch), length);
  }

  @Override
  public Longs select(Mask keep, Scratch scratch) {
    return new Longs(Gather.select(values, keep, scratch), keep.count());
  }
}
