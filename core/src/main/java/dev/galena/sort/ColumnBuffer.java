package dev.galena.sort;

import dev.galena.column.Coded;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/// Collects one column's rows on the heap.
sealed interface ColumnBuffer {
  /// The bytes that its rows take.
  long bytes();

  /// The rows so far, which last until [#clear].
  Vector build();

  /// Forgets the rows and keeps the memory.
  void clear();

  /// A new buffer with room for as much as this one holds.
  ColumnBuffer emptyCopy();

  /// Text as the codes of a coder.
  final class Codes implements ColumnBuffer {
    private final TextCoder coder;
    private final IntArrayList codes;

    Codes(TextCoder coder, int expectedRows) {
      this.coder = coder;
      this.codes = new IntArrayList(expectedRows);
    }

    void append(int[] more, int length) {
      codes.addElements(codes.size(), more, 0, length);
    }

    @Override
    public long bytes() {
      return (long) codes.size() * Integer.BYTES;
    }

    @Override
    public Coded build() {
      return new Coded(codes.elements(), codes.size(), coder.dictionary());
    }

    @Override
    public void clear() {
      codes.clear();
    }

    @Override
    public Codes emptyCopy() {
      return new Codes(coder, codes.size());
    }
  }

  /// The values themselves.
  final class Plain implements ColumnBuffer {
    private final Physical physical;
    private final VectorBuilder builder;
    private long textBytes;

    Plain(Physical physical, int expectedRows, long expectedTextBytes) {
      this.physical = physical;
      builder = new VectorBuilder(physical);
      builder.reserve(expectedRows, expectedTextBytes);
    }

    /// The bytes that a row takes, apart from those of its text.
    static int width(Physical physical) {
      return switch (physical) {
        case LONG, DOUBLE -> Long.BYTES;
        case WIDE -> 2 * Long.BYTES;
        case TEXT -> Integer.BYTES;
      };
    }

    void append(Vector vector, Scratch scratch) {
      Vector flat = vector.flatten(scratch);
      builder.append(flat, scratch);
      if ((flat instanceof Sparse sparse ? sparse.values() : flat) instanceof Texts texts) {
        textBytes += texts.offsets()[texts.rows()] - texts.offsets()[0];
      }
    }

    @Override
    public long bytes() {
      return (long) builder.rows() * width(physical) + textBytes;
    }

    @Override
    public Vector build() {
      return builder.build();
    }

    @Override
    public void clear() {
      builder.clear();
      textBytes = 0;
    }

    @Override
    public Plain emptyCopy() {
      return new Plain(physical, builder.rows(), textBytes);
    }
  }
}
