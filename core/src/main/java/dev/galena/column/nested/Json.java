package dev.galena.column.nested;

import dev.galena.base.Names;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A JSON value, whose text is [#toString]. It is a view of bytes that sort as PostgreSQL's `jsonb`
/// does:
///
/// ```
/// value = 1                                 null
///       | 2 text                            in the encodings of ValueWriter
///       | 3 ... | 4 ... | 5 ...             a number, as in JsonNumbers
///       | 6 | 7                             false, true
///       | 8 integer value*                  an array, after its length
///       | 9 integer (text value)*           an object, with shorter keys first and none twice
/// ```
@SuppressWarnings("ArrayRecordComponent")
public record Json(byte[] bytes, int from, int to) {
  /// The most arrays and objects that may lie within one another.
  public static final int MOST_DEPTH = 256;

  static final byte NULL = 1;
  static final byte STRING = 2;
  static final byte NEGATIVE = 3;
  static final byte ZERO = 4;
  static final byte POSITIVE = 5;
  static final byte FALSE = 6;
  static final byte TRUE = 7;
  static final byte ARRAY = 8;
  static final byte OBJECT = 9;

  /// The kinds of value.
  public enum Kind {
    NULL,
    STRING,
    NUMBER,
    BOOLEAN,
    ARRAY,
    OBJECT;

    @Override
    public String toString() {
      return Names.fold(name());
    }
  }

  public static Json of(Texts values, int row) {
    return new Json(values.bytes(), values.offsets()[row], values.offsets()[row + 1]);
  }

  /// The value that begins at `at`.
  static Json at(byte[] bytes, int at) {
    return new Json(bytes, at, end(bytes, at));
  }

  /// Where the value that begins at `from` ends.
  public static int end(byte[] bytes, int from) {
    return switch (bytes[from]) {
      case STRING -> ValueReader.textEnd(bytes, from + 1);
      case NEGATIVE, ZERO, POSITIVE -> JsonNumbers.end(bytes, from);
      case ARRAY, OBJECT -> {
        int at = ValueReader.integerEnd(bytes, from + 1);
        for (long left = ValueReader.integer(bytes, from + 1); left > 0; left--) {
          at = end(bytes, bytes[from] == OBJECT ? ValueReader.textEnd(bytes, at) : at);
        }
        yield at;
      }
      default -> from + 1;
    };
  }

  public Kind kind() {
    return switch (bytes[from]) {
      case NULL -> Kind.NULL;
      case STRING -> Kind.STRING;
      case FALSE, TRUE -> Kind.BOOLEAN;
      case ARRAY -> Kind.ARRAY;
      case OBJECT -> Kind.OBJECT;
      default -> Kind.NUMBER;
    };
  }

  public boolean isScalar() {
    return bytes[from] < ARRAY;
  }

  public boolean isTrue() {
    return bytes[from] == TRUE;
  }

  /// The number of elements or members. A scalar has none.
  public int size() {
    return isScalar() ? 0 : (int) ValueReader.integer(bytes, from + 1);
  }

  /// The elements of an array, or the members of an object.
  public Members members() {
    return new Members(this);
  }

  /// The member that has `key`, or null if there is none or this is no object.
  public @Nullable Json get(JsonKey key) {
    if (bytes[from] == OBJECT) {
      for (int at = ValueReader.integerEnd(bytes, from + 1); at < to; ) {
        int value = ValueReader.textEnd(bytes, at);
        if (key.isAt(bytes, at, value)) {
          return at(bytes, value);
        }
        at = end(bytes, value);
      }
    }
    return null;
  }

  /// An element, counted from 0 or back from -1, or null if there is none or this is no array.
  public @Nullable Json get(long index) {
    long place = index < 0 ? index + size() : index;
    if (bytes[from] != ARRAY || place < 0 || place >= size()) {
      return null;
    }
    int at = ValueReader.integerEnd(bytes, from + 1);
    for (; place > 0; place--) {
      at = end(bytes, at);
    }
    return at(bytes, at);
  }

  /// Writes a string's own text, and any other value's JSON.
  public void writeText(ValueWriter output) {
    if (bytes[from] == STRING) {
      ValueReader.text(bytes, from + 1, output);
    } else {
      JsonText.write(this, false, output);
    }
  }

  /// What [#writeText] writes.
  public String text() {
    ValueWriter output = new ValueWriter();
    writeText(output);
    return output.toString();
  }

  public void appendTo(VectorBuilder rows) {
    rows.appendText(bytes, from, to - from);
  }

  /// Appends [#text] by way of `buffer`, or NULL for a JSON null.
  public void appendTextTo(VectorBuilder rows, ValueWriter buffer) {
    if (bytes[from] == NULL) {
      rows.appendNull();
    } else {
      writeText(buffer);
      buffer.moveTo(rows);
    }
  }

  /// Whether a scalar equals `other` as in SQL, where 1.0 is 1.
  public boolean isSameScalar(Json other) {
    return Arrays.equals(bytes, from, valueEnd(), other.bytes, other.from, other.valueEnd());
  }

  private int valueEnd() {
    return kind() == Kind.NUMBER ? JsonNumbers.zerosAt(bytes, from) : to;
  }

  /// The same value in an array of its own.
  public Json copy() {
    return new Json(Arrays.copyOfRange(bytes, from, to), 0, to - from);
  }

  /// Whether `other` has the same text.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Json json
        && Arrays.equals(bytes, from, to, json.bytes, json.from, json.to);
  }

  @Override
  public int hashCode() {
    return ByteBuffer.wrap(bytes, from, to - from).hashCode();
  }

  @Override
  public String toString() {
    ValueWriter output = new ValueWriter();
    JsonText.write(this, false, output);
    return output.toString();
  }

  /// Steps through the values within an array or an object.
  public static final class Members {
    private final Json parent;
    private int key;
    private int value;
    private int end;

    private Members(Json parent) {
      this.parent = parent;
      end = parent.isScalar() ? parent.to : ValueReader.integerEnd(parent.bytes, parent.from + 1);
    }

    public boolean next() {
      if (end == parent.to) {
        return false;
      }
      key = end;
      value = parent.bytes[parent.from] == OBJECT ? ValueReader.textEnd(parent.bytes, key) : key;
      end = end(parent.bytes, value);
      return true;
    }

    /// The key of an object's member.
    public JsonKey key() {
      return new JsonKey(parent.bytes, key, value);
    }

    public Json value() {
      return new Json(parent.bytes, value, end);
    }
  }
}
