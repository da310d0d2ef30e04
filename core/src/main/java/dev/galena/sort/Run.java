package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Gather;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import java.util.Arrays;

/// Some rows in sorted order, which any thread may read at any position.
interface Run {
  int rows();

  /// One column at `length` positions, which ascend strictly. There is at least one.
  Vector take(int column, int[] positions, int length, Scratch scratch);

  /// The bytes of text in the rows `from..to` of a text column whose coder has overflowed.
  long textBytes(int column, int from, int to);

  /// Rows that stay where they arrived, and the order in which to read them.
  @SuppressWarnings("ArrayRecordComponent")
  record InMemory(RowLayout layout, Batch batch, int[] order) implements Run {
    @Override
    public int rows() {
      return order.length;
    }

    @Override
    public Vector take(int column, int[] positions, int length, Scratch scratch) {
      int[] rows = Gather.take(order, positions, length, scratch);
      return batch.column(column).take(rows, length, scratch);
    }

    @Override
    public long textBytes(int column, int from, int to) {
      Vector vector = batch.column(column);
      if (vector instanceof Coded coded) {
        int[] rows = Arrays.copyOfRange(order, from, to);
        int[] codes = Gather.take(coded.codes(), rows, rows.length, Scratch.HEAP);
        return layout.coder(column).textBytes(codes, rows.length);
      }
      // The average will do: even if these rows hold all the text, it fits in memory.
      Texts texts = (Texts) (vector instanceof Sparse sparse ? sparse.values() : vector);
      return Math.ceilDiv((long) texts.offsets()[texts.rows()] * (to - from), rows());
    }
  }
}
