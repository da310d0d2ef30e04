package dev.galena.function.text;

import dev.galena.column.Simd;

/// Finds a string among bytes, by testing four of its bytes at a whole vector of positions at once.
final class ByteSearch {
  private static final Simd SIMD = new Simd(() -> VectorSearch.exercise());

  /// A needle of up to this many bytes has each of them tested.
  private static final int PROBES = 4;

  private ByteSearch() {}

  /// The first position in `[from, to)` that holds all of a needle that is not empty, or -1.
  static int find(byte[] bytes, int from, int to, Span needle) {
    int last = needle.length() - 1;
    int end = to - last;
    // A vector may read past `to`, but not past the array.
    int vectorEnd =
        SIMD.isReady(to - from)
            ? Math.min(end, bytes.length - last - VectorSearch.WIDTH + 1)
            : from;
    int at = from;
    while (at < vectorEnd) {
      at = VectorSearch.nextCandidate(bytes, at, vectorEnd, needle.bytes(), needle.from(), last);
      if (at < vectorEnd) {
        if (needle.length() <= PROBES || occursAt(bytes, at, needle)) {
          return at;
        }
        at++;
      }
    }
    for (byte first = needle.bytes()[needle.from()]; at < end; at++) {
      if (bytes[at] == first && occursAt(bytes, at, needle)) {
        return at;
      }
    }
    return -1;
  }

  /// Whether the needle is at a position that has room for it.
  static boolean occursAt(byte[] bytes, int at, Span needle) {
    byte[] wanted = needle.bytes();
    int from = needle.from();
    int last = needle.length() - Long.BYTES;
    long differences = 0;
    if (last < 0) {
      for (int index = 0; index < needle.length(); index++) {
        differences |= bytes[at + index] ^ wanted[from + index];
      }
      return differences == 0;
    }
    for (int index = 0; index < last && differences == 0; index += Long.BYTES) {
      differences = Ascii.word(bytes, at + index) ^ Ascii.word(wanted, from + index);
    }
    return (differences | (Ascii.word(bytes, at + last) ^ Ascii.word(wanted, from + last))) == 0;
  }
}
