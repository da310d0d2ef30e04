package dev.galena.column;

import java.util.function.IntFunction;

/// Lends arrays for the life of one batch, so that they stay in the CPU's cache and make no
/// garbage. An array holds old contents and is longer than asked by at least [#SLACK] elements,
/// which a kernel may overwrite. A scratch belongs to one thread.
public final class Scratch {
  public static final int SLACK = 64;

  /// Allocates every array anew, for vectors that are kept. Any thread may use it.
  public static final Scratch HEAP = new Scratch(0);

  private final Pool<long[]> longs;
  private final Pool<int[]> ints;
  private final Pool<double[]> doubles;
  private final Pool<byte[]> bytes;

  public Scratch() {
    this(1 << 18);
  }

  private Scratch(int largestBytes) {
    longs = new Pool<>(long[]::new, largestBytes / Long.BYTES);
    ints = new Pool<>(int[]::new, largestBytes / Integer.BYTES);
    doubles = new Pool<>(double[]::new, largestBytes / Double.BYTES);
    bytes = new Pool<>(byte[]::new, largestBytes * 4);
  }

  public long[] longs(int length) {
    return longs.lend(length);
  }

  public int[] ints(int length) {
    return ints.lend(length);
  }

  public double[] doubles(int length) {
    return doubles.lend(length);
  }

  public byte[] bytes(int length) {
    return bytes.lend(length);
  }

  /// Returns `0, 1, ...` shifted by `from`.
  public int[] sequence(int from, int length) {
    int[] sequence = ints(length);
    for (int index = 0; index < length; index++) {
      sequence[index] = from + index;
    }
    return sequence;
  }

  /// Notes what is lent now, for [#release].
  public long mark() {
    return (long) longs.lent << 48
        | (long) ints.lent << 32
        | (long) doubles.lent << 16
        | bytes.lent;
  }

  /// Takes back every array lent since `mark`.
  public void release(long mark) {
    longs.lent = (char) (mark >> 48);
    ints.lent = (char) (mark >> 32);
    doubles.lent = (char) (mark >> 16);
    bytes.lent = (char) mark;
  }

  private static final class Pool<A> {
    private static final int CAPACITY = 512;

    private final IntFunction<A> allocate;
    private final int largest;
    private final Object[] arrays = new Object[CAPACITY];
    private final int[] lengths = new int[CAPACITY];
    private int lent;

    Pool(IntFunction<A> allocate, int largest) {
      this.allocate = allocate;
      this.largest = largest;
    }

    @SuppressWarnings("unchecked")
    A lend(int length) {
      if (length >= largest || lent == CAPACITY) {
        return allocate.apply(length + SLACK);
      }
      if (lengths[lent] <= length) {
        lengths[lent] = Integer.highestOneBit(length | 128) * 2;
        arrays[lent] = allocate.apply(lengths[lent] + SLACK);
      }
      return (A) arrays[lent++];
    }
  }
}
