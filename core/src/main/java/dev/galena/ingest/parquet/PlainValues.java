package dev.galena.ingest.parquet;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.schema.ColumnSchema;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/// Reads values in the PLAIN encoding: integers and booleans as [Longs], floating-point numbers as
/// [Doubles], and all byte arrays as [Texts], valid or not.
final class PlainValues {
  private static final int INT96_BYTES = 12;

  private final ColumnSchema column;
  private final ByteBuffer page;
  private int booleansRead;

  PlainValues(ColumnSchema column, byte[] bytes, int from, int end) {
    this.column = column;
    this.page = ByteBuffer.wrap(bytes, from, end - from).order(ByteOrder.LITTLE_ENDIAN);
  }

  Flat next(int count, Scratch scratch) {
    if (count > 8L * page.remaining()) {
      throw new IllegalStateException("a page has too few values");
    }
    return switch (column.type()) {
      case BOOLEAN, INT32, INT64 -> integers(count, scratch.longs(count));
      case FLOAT, DOUBLE -> doubles(count, scratch.doubles(count));
      case INT96 -> fixed(count, INT96_BYTES, scratch);
      case FIXED_LEN_BYTE_ARRAY -> fixed(count, column.typeLength(), scratch);
      case BYTE_ARRAY -> variable(count, scratch);
    };
  }

  private Longs integers(int count, long[] values) {
    int from = page.position();
    switch (column.type()) {
      case INT64 -> {
        page.asLongBuffer().get(values, 0, count);
        page.position(from + count * Long.BYTES);
      }
      case INT32 -> {
        for (int row = 0; row < count; row++) {
          values[row] = page.getInt(from + row * Integer.BYTES);
        }
        page.position(from + count * Integer.BYTES);
      }
      default -> {
        for (int row = 0; row < count; row++, booleansRead++) {
          values[row] = page.get(from + (booleansRead >>> 3)) >> (booleansRead & 7) & 1;
        }
      }
    }
    return new Longs(values, count);
  }

  private Doubles doubles(int count, double[] values) {
    boolean single = column.type() == PhysicalType.FLOAT;
    for (int row = 0; row < count; row++) {
      values[row] = single ? page.getFloat() : page.getDouble();
    }
    return new Doubles(values, count);
  }

  private Texts fixed(int count, int width, Scratch scratch) {
    int size = Objects.checkIndex(Math.multiplyExact(count, width), page.remaining() + 1);
    byte[] bytes = scratch.bytes(size);
    page.get(bytes, 0, size);
    int[] offsets = scratch.ints(count + 1);
    for (int row = 0; row <= count; row++) {
      offsets[row] = row * width;
    }
    return new Texts(bytes, offsets, count);
  }

  /// Each value follows its length.
  private Texts variable(int count, Scratch scratch) {
    int from = page.position();
    int at = from;
    int[] offsets = scratch.ints(count + 1);
    offsets[0] = 0;
    for (int row = 0; row < count; row++) {
      int length = page.getInt(at);
      at += Integer.BYTES;
      at += Objects.checkIndex(length, page.limit() - at + 1);
      offsets[row + 1] = offsets[row] + length;
    }
    page.position(at);
    byte[] source = page.array();
    byte[] bytes = scratch.bytes(offsets[count]);
    for (int row = 0; row < count; row++) {
      int start = from + offsets[row] + (row + 1) * Integer.BYTES;
      System.arraycopy(source, start, bytes, offsets[row], offsets[row + 1] - offsets[row]);
    }
    return new Texts(bytes, offsets, count);
  }
}
