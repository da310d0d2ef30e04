package dev.galena.function.text;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/// The kernel of [ByteSearch] on the Vector API.
final class VectorSearch {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;

  /// The positions that are tested at once.
  static final int WIDTH = BYTES.length();

  private VectorSearch() {}

  static Runnable exercise() {
    byte[] bytes = new byte[4 * WIDTH];
    bytes[WIDTH + 1] = 1;
    byte[] needle = {1, 2};
    return () -> {
      nextCandidate(bytes, 0, 2 * WIDTH, needle, 0, 0);
      nextCandidate(bytes, 0, 2 * WIDTH, needle, 0, 1);
    };
  }

  /// The first position that has four chosen bytes of the needle, among them its first and its
  /// `last`, or else `end`.
  static int nextCandidate(byte[] bytes, int from, int end, byte[] needle, int start, int last) {
    int middle = last / 2;
    int nextToLast = Math.max(0, last - 1);
    for (int at = from; at < end; at += WIDTH) {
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
}
