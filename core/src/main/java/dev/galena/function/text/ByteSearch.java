package dev.galena.function.text;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/// Finds a string among bytes, by testing four of its bytes at a whole vector of positions at once.
final class ByteSearch {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;

  private ByteSearch() {}

  /// The first position in `[from, to)` that holds all of a needle that is not empty, or -1.
  static int find(byte[] bytes, int from, int to, Span needle) {
    int last = needle.length() - 1;
    int end = to - last;
    // A vector may read past `to`, but not past the array.
    int vectorEnd = Math.min(end, bytes.length - last - BYTES.length() + 1);
    int at = from;
    while (at < vectorEnd) {
      at = nextCandidate(bytes, at, vectorEnd, needle.bytes(), needle.from(), last);
      if (at < vectorEnd) {
        if (occursAt(bytes, at, needle)) {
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

  private static int nextCandidate(
      byte[] bytes, int from, int end, byte[] needle, int start, int last) {
    int middle = last / 2;
    int nextToLast = Math.max(0, last - 1);
    for (int at = from; at < end; at += BYTES.length()) {
      long hits =
          ByteVector.fromArray(BYTES, bytes, at)
              .eq(needle[start])
              .and(ByteVector.fromArray(BYTES, bytes, at + middle).eq(needle[start + middle]))
              .and(
                  ByteVector.fromArray(BYTES, bytes, at + nextToLast)
                      .eq(needle[start + nextToLast]))
              .and(ByteVector.fromArray(BYTES, bytes, at + last).eq(needle[start + last]))
              .toLong();
      if (hits != 0) {
        return Math.min(end, at + Long.numberOfTrailingZeros(hits));
      }
    }
    return end;
  }

  private static boolean occursAt(byte[] bytes, int at, Span needle) {
    return Arrays.equals(
        bytes, at, at + needle.length(), needle.bytes(), needle.from(), needle.to());
  }
}
