package dev.galena.column;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/// Collects values of one physical type on the heap.
public final class VectorBuilder {
  private final Physical physical;
  private long[] filled = new long[2];
  private int rows;
  private int values;
  private int capacity;
  private long[] longs = {};
  private long[] lows = {};
  private double[] doubles = {};
  private int[] offsets = {0};
  private byte[] bytes = {};

  public VectorBuilder(Physical physical) {
    this.physical = physical;
  }

  public int rows() {
    return rows;
  }

  /// About how much of the heap it holds.
  public long retainedBytes() {
    return 8L * (filled.length + longs.length + lows.length + doubles.length)
        + 4L * offsets.length
        + bytes.length;
  }

  /// Makes room at once for `added` more rows, which hold `textBytes` bytes if they are text.
  public void reserve(int added, long textBytes) {
    reserveRows(added);
    reserveValues(added);
    if (physical == Physical.TEXT) {
      reserveBytes(offsets[values] + textBytes);
    }
  }

  public void appendNull() {
    reserveRows(1);
    rows++;
  }

  public void appendLong(long value) {
    int index = nextValue();
    longs[index] = value;
  }

  public void appendDouble(double value) {
    int index = nextValue();
    doubles[index] = value;
  }

  public void appendWide(long high, long low) {
    int index = nextValue();
    longs[index] = high;
    lows[index] = low;
  }

  public void appendText(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    appendText(utf8, 0, utf8.length);
  }

  public void appendText(byte[] utf8, int from, int length) {
    int index = nextValue();
    reserveBytes((long) offsets[index] + length);
    System.arraycopy(utf8, from, bytes, offsets[index], length);
    offsets[index + 1] = offsets[index] + length;
  }

  /// Appends every row of `vector`, of any shape.
  public void append(Vector vector, Scratch scratch) {
    Vector flat = vector.flatten(scratch);
    if (flat instanceof Sparse sparse) {
      appendFilled(sparse.filled());
      appendValues((Flat) sparse.values());
    } else {
      appendFilled(Mask.filled(true, flat.rows(), scratch));
      appendValues((Flat) flat);
    }
  }

  /// The rows so far, flattened. Later appends leave it as it is, but [#clear] ends its life.
  public Vector build() {
    Flat flat =
        switch (physical) {
          case LONG -> new Longs(longs, values);
          case DOUBLE -> new Doubles(doubles, values);
          case WIDE -> new Wides(longs, lows, values);
          case TEXT -> new Texts(bytes, offsets, values);
        };
    return values == rows ? flat : new Sparse(new Mask(filled, rows).copy(), flat);
  }

  /// Forgets the rows and keeps the memory.
  public void clear() {
    Arrays.fill(filled, 0, Mask.wordCount(rows), 0);
    rows = 0;
    values = 0;
  }

  private int nextValue() {
    reserveRows(1);
    reserveValues(1);
    filled[rows >>> 6] |= 1L << rows;
    rows++;
    return values++;
  }

  private void appendFilled(Mask mask) {
    reserveRows(mask.rows());
    long[] words = mask.words();
    for (int word = 0, at = rows >>> 6; word < Mask.wordCount(mask.rows()); word++, at++) {
      filled[at] |= words[word] << rows;
      filled[at + 1] |= words[word] >>> 1 >>> ~rows;
    }
    rows += mask.rows();
  }

  private void appendValues(Flat flat) {
    int added = flat.rows();
    reserveValues(added);
    switch (flat) {
      case Longs more -> System.arraycopy(more.values(), 0, longs, values, added);
      case Doubles more -> System.arraycopy(more.values(), 0, doubles, values, added);
      case Wides more -> {
        System.arraycopy(more.highs(), 0, longs, values, added);
        System.arraycopy(more.lows(), 0, lows, values, added);
      }
      case Texts(byte[] moreBytes, int[] moreOffsets, _) -> {
        int end = offsets[values];
        int length = moreOffsets[added] - moreOffsets[0];
        reserveBytes((long) end + length);
        System.arraycopy(moreBytes, moreOffsets[0], bytes, end, length);
        for (int row = 1; row <= added; row++) {
          offsets[values + row] = end + moreOffsets[row] - moreOffsets[0];
        }
      }
    }
    values += added;
  }

  private void reserveRows(int added) {
    if (added > Texts.MAX_BYTES - rows) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "A column holds more than 2 billion rows at once.");
    }
    int words = Mask.wordCount(rows + added) + 1;
    if (words > filled.length) {
      filled = Arrays.copyOf(filled, grown(filled.length, words));
    }
  }

  private void reserveValues(int added) {
    if (values + added <= capacity) {
      return;
    }
    capacity = grown(capacity, values + added);
    switch (physical) {
      case LONG -> longs = Arrays.copyOf(longs, capacity);
      case DOUBLE -> doubles = Arrays.copyOf(doubles, capacity);
      case WIDE -> {
        longs = Arrays.copyOf(longs, capacity);
        lows = Arrays.copyOf(lows, capacity);
      }
      case TEXT -> offsets = Arrays.copyOf(offsets, capacity + 1);
    }
  }

  private void reserveBytes(long length) {
    if (length > bytes.length) {
      bytes = Arrays.copyOf(bytes, grown(bytes.length, Texts.checkedLength(length)));
    }
  }

  private static int grown(int length, int needed) {
    return Math.clamp(2L * length, needed, Texts.MAX_BYTES);
  }
}
