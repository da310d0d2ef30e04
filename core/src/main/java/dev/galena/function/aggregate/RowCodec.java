package dev.galena.function.aggregate;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Writes rows as bytes that sort as the rows do by `keys`, so that a group can hold any columns.
///
/// Each key is a byte that places NULL, and then its value, inverted if it descends. A number is
/// big-endian with its sign flipped. A text has 0xFF after each zero, and ends with two zeros.
record RowCodec(List<Ordering> keys) {
  private static final byte NULL_FIRST = 0;
  private static final byte VALUE = 1;
  private static final byte NULL_LAST = 2;

  Texts encode(List<Vector> inputs, int rows, Scratch scratch) {
    List<Vector> columns = new ArrayList<>();
    long most = 0;
    for (Ordering key : keys) {
      Vector column = inputs.get(key.input()).flatten(scratch);
      columns.add(column);
      most +=
          values(column) instanceof Texts(_, int[] offsets, int count)
              ? 3L * rows + 2L * (offsets[count] - offsets[0])
              : (key.type().physical() == Physical.WIDE ? 17L : 9L) * rows;
    }
    ByteBuffer bytes = ByteBuffer.wrap(scratch.bytes(Texts.checkedLength(most)));
    int[] offsets = scratch.ints(rows + 1);
    int[] next = new int[keys.size()];
    offsets[0] = 0;
    for (int row = 0; row < rows; row++) {
      for (int index = 0; index < next.length; index++) {
        Vector column = columns.get(index);
        Ordering key = keys.get(index);
        if (column instanceof Sparse sparse && !sparse.filled().get(row)) {
          bytes.put(key.nullsFirst() ? NULL_FIRST : NULL_LAST);
        } else {
          write(values(column), next[index]++, key.descending() ? -1 : 0, bytes.put(VALUE));
        }
      }
      offsets[row + 1] = bytes.position();
    }
    return new Texts(bytes.array(), offsets, rows);
  }

  private static Flat values(Vector flattened) {
    return flattened instanceof Sparse(Mask _, Flat values) ? values : (Flat) flattened;
  }

  private static void write(Flat values, int row, long flip, ByteBuffer bytes) {
    long signed = flip ^ Long.MIN_VALUE;
    switch (values) {
      case Longs longs -> bytes.putLong(longs.values()[row] ^ signed);
      case Doubles doubles -> bytes.putLong(Doubles.orderKey(doubles.values()[row]) ^ signed);
      case Wides wides ->
          bytes.putLong(wides.highs()[row] ^ signed).putLong(wides.lows()[row] ^ flip);
      case Texts(byte[] text, int[] offsets, _) -> {
        for (int at = offsets[row]; at < offsets[row + 1]; at++) {
          bytes.put((byte) (text[at] ^ flip));
          if (text[at] == 0) {
            bytes.put((byte) ~flip);
          }
        }
        bytes.putShort((short) flip);
      }
    }
  }

  /// A vector for each key, in their order.
  List<Vector> decode(Texts rows) {
    ByteBuffer bytes = ByteBuffer.wrap(rows.bytes());
    int[] cursors = Arrays.copyOf(rows.offsets(), rows.rows());
    List<Vector> columns = new ArrayList<>();
    for (Ordering key : keys) {
      Physical physical = key.type().physical();
      long flip = key.descending() ? -1 : 0;
      VectorBuilder column = new VectorBuilder(physical);
      byte[] text = new byte[physical == Physical.TEXT ? longest(rows) : 0];
      for (int row = 0; row < cursors.length; row++) {
        if (bytes.position(cursors[row]).get() != VALUE) {
          column.appendNull();
        } else if (physical == Physical.TEXT) {
          column.appendText(text, 0, readText(bytes, (byte) flip, text));
        } else {
          long first = bytes.getLong() ^ flip ^ Long.MIN_VALUE;
          switch (physical) {
            case WIDE -> column.appendWide(first, bytes.getLong() ^ flip);
            case DOUBLE -> column.appendDouble(OrderKeys.toDouble(first));
            default -> column.appendLong(first);
          }
        }
        cursors[row] = bytes.position();
      }
      columns.add(column.build());
    }
    return columns;
  }

  private static int longest(Texts rows) {
    int longest = 0;
    for (int row = 0; row < rows.rows(); row++) {
      longest = Math.max(longest, rows.length(row));
    }
    return longest;
  }

  private static int readText(ByteBuffer bytes, byte flip, byte[] text) {
    int length = 0;
    for (byte next = bytes.get(); next != flip || bytes.get() != flip; next = bytes.get()) {
      text[length++] = (byte) (next ^ flip);
    }
    return length;
  }
}
