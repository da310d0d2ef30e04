package dev.galena.column.nested;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Texts;
import dev.galena.column.VectorBuilder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/// The bytes of one value as it is built, with the two encodings of which arrays and JSON are made.
/// Both sort as what they encode, and neither is the start of another of its kind.
///
/// - An integer is a byte, then its last `n` bytes, highest first, where `n` is the fewest that
///   leave only copies of the sign. That first byte is `0x19 + n`, or `0x18 - n` if it is negative.
/// - A text is its UTF-8 and then a 0. Within it, 0 is written as `1 1` and 1 as `1 2`.
public final class ValueWriter {
  /// The most bytes in one value.
  private static final int MOST_BYTES = 1 << 28;

  static final int ZERO = 0x19;
  static final byte ESCAPE = 1;

  private byte[] bytes = new byte[64];
  private int length;

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /// Forgets what follows the first `kept` bytes.
  public void truncate(int kept) {
    length = kept;
  }

  public void put(int unit) {
    reserve(1);
    bytes[length++] = (byte) unit;
  }

  public void put(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, length, to - from);
    length += to - from;
  }

  public void put(Texts texts, int row) {
    put(texts.bytes(), texts.offsets()[row], texts.offsets()[row + 1]);
  }

  void putAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      put(text.charAt(at));
    }
  }

  void putInteger(long value) {
    int size = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ (value >> 63))) / Byte.SIZE;
    put(value < 0 ? ZERO - 1 - size : ZERO + size);
    putLast(value, size);
  }

  /// The last `size` bytes of `value`, highest first.
  void putLast(long value, int size) {
    reserve(size);
    for (int left = size - 1; left >= 0; left--) {
      bytes[length++] = (byte) (value >>> (Byte.SIZE * left));
    }
  }

  void putText(byte[] utf8, int from, int to) {
    int start = from;
    for (int at = from; at < to; at++) {
      if ((utf8[at] & ~1) == 0) {
        put(utf8, start, at);
        put(ESCAPE);
        put(utf8[at] + 1);
        start = at + 1;
      }
    }
    put(utf8, start, to);
    put(0);
  }

  /// Appends the value as a row of `rows`, and starts the next.
  public void moveTo(VectorBuilder rows) {
    rows.appendText(bytes, 0, length);
    length = 0;
  }

  /// The bytes, read as UTF-8.
  @Override
  public String toString() {
    return new String(bytes, 0, length, StandardCharsets.UTF_8);
  }

  private void reserve(int added) {
    if (added <= bytes.length - length) {
      return;
    }
    if (added > MOST_BYTES - length) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "An array or a JSON value would be over 256 MB.");
    }
    bytes = Arrays.copyOf(bytes, Math.clamp(2L * bytes.length, length + added, MOST_BYTES));
  }
}
