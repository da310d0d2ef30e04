package dev.galena.column.nested;

import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;

/// An array is its elements end to end, so that joining two arrays' bytes joins the arrays.
///
/// ```
/// element = 1 text                  in the encodings of ValueWriter
///         | 2 sixteen bytes         a wide value, highest first, with the sign's bit inverted
///         | integer                 a long, or a double's order key
///         | 255                     NULL, which sorts last
/// ```
public final class ArrayBytes {
  public static final byte NULL = -1;

  private static final byte TEXT = 1;
  private static final byte WIDE = 2;

  private ArrayBytes() {}

  /// Where the element that begins at `at` ends.
  public static int end(byte[] bytes, int at) {
    return switch (bytes[at]) {
      case NULL -> at + 1;
      case TEXT -> ValueReader.textEnd(bytes, at + 1);
      case WIDE -> at + 1 + 2 * Long.BYTES;
      default -> ValueReader.integerEnd(bytes, at);
    };
  }

  /// The number of elements between two positions.
  public static int count(byte[] bytes, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at = end(bytes, at)) {
      count++;
    }
    return count;
  }

  /// The elements of all the arrays, one in each row, in the same bytes.
  public static Texts split(Texts arrays) {
    int from = arrays.offsets()[0];
    int[] offsets = new int[count(arrays.bytes(), from, arrays.offsets()[arrays.rows()]) + 1];
    offsets[0] = from;
    for (int element = 1; element < offsets.length; element++) {
      offsets[element] = end(arrays.bytes(), offsets[element - 1]);
    }
    return new Texts(arrays.bytes(), offsets, offsets.length - 1);
  }

  /// For each value, NULL too, the array of that one element.
  public static Texts wrap(Vector values, Scratch scratch) {
    return new Elements(values, scratch.sequence(0, values.rows() + 1), values.rows())
        .pack(scratch);
  }

  /// Whether every array of one type is, byte for byte, the same array of the other.
  public static boolean widens(SqlType from, SqlType to) {
    SqlType narrow = from.element();
    SqlType wide = to.element();
    if (narrow.isInteger() && wide.isInteger()) {
      return narrow.kind().compareTo(wide.kind()) <= 0;
    }
    return narrow.kind() == wide.kind()
        ? narrow.physical() == wide.physical()
            && narrow.scale() == wide.scale()
            && narrow.precision() <= wide.precision()
        : narrow.equals(SqlType.REAL) && wide.equals(SqlType.DOUBLE);
  }

  static void encode(Flat values, int row, ValueWriter output) {
    switch (values) {
      case Longs longs -> output.putInteger(longs.values()[row]);
      case Doubles doubles -> output.putInteger(Doubles.orderKey(doubles.values()[row]));
      case Wides wides -> {
        output.put(WIDE);
        output.putLast(wides.highs()[row] ^ Long.MIN_VALUE, Long.BYTES);
        output.putLast(wides.lows()[row], Long.BYTES);
      }
      case Texts texts -> {
        output.put(TEXT);
        output.putText(texts.bytes(), texts.offsets()[row], texts.offsets()[row + 1]);
      }
    }
  }

  /// Collects the values of elements.
  public static final class Decoder {
    private final boolean floating;
    private final VectorBuilder values;
    private final ValueWriter text = new ValueWriter();

    public Decoder(SqlType element) {
      floating = element.physical() == Physical.DOUBLE;
      values = new VectorBuilder(element.physical());
    }

    public VectorBuilder values() {
      return values;
    }

    /// Appends the element that begins at `at`, and returns where it ends.
    public int append(byte[] bytes, int at) {
      switch (bytes[at]) {
        case NULL -> values.appendNull();
        case TEXT -> {
          int end = ValueReader.text(bytes, at + 1, text);
          text.moveTo(values);
          return end;
        }
        case WIDE -> {
          int middle = at + 1 + Long.BYTES;
          values.appendWide(
              ValueReader.shiftIn(0, bytes, at + 1, middle) ^ Long.MIN_VALUE,
              ValueReader.shiftIn(0, bytes, middle, middle + Long.BYTES));
        }
        default -> {
          long value = ValueReader.integer(bytes, at);
          if (floating) {
            values.appendDouble(Double.longBitsToDouble(value ^ (value >> 63 >>> 1)));
          } else {
            values.appendLong(value);
          }
        }
      }
      return end(bytes, at);
    }
  }
}
