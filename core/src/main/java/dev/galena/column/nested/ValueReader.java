package dev.galena.column.nested;

/// Reads the integers and texts that a [ValueWriter] wrote, given where they begin.
final class ValueReader {
  private ValueReader() {}

  static int integerEnd(byte[] bytes, int at) {
    int size = bytes[at] - ValueWriter.ZERO;
    return at + 1 + (size ^ (size >> 31));
  }

  static long integer(byte[] bytes, int at) {
    return shiftIn(bytes[at] < ValueWriter.ZERO ? -1 : 0, bytes, at + 1, integerEnd(bytes, at));
  }

  /// `start` with some bytes shifted in from the right.
  static long shiftIn(long start, byte[] bytes, int from, int to) {
    long value = start;
    for (int at = from; at < to; at++) {
      value = value << Byte.SIZE | (bytes[at] & 0xFF);
    }
    return value;
  }

  static int textEnd(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] != 0) {
      at++;
    }
    return at + 1;
  }

  /// Writes the text's UTF-8 to `output`, and returns where the text ends.
  static int text(byte[] bytes, int from, ValueWriter output) {
    int start = from;
    int at = from;
    for (; bytes[at] != 0; at++) {
      if (bytes[at] == ValueWriter.ESCAPE) {
        output.put(bytes, start, at);
        output.put(bytes[++at] - 1);
        start = at + 1;
      }
    }
    output.put(bytes, start, at);
    return at + 1;
  }
}
