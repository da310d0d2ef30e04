package dev.galena.catalog;

import java.lang.foreign.MemorySegment;
import java.util.zip.CRC32C;

/// Verifies a file piece by piece, each when it is first used. The file ends with one CRC32C for
/// each piece of what comes before.
final class PieceChecksums {
  static final int PIECE_BITS = 14;
  static final int PIECE_BYTES = 1 << PIECE_BITS;

  private final MemorySegment bytes;
  private final long length;
  private final String file;

  /// These are read without the lock: at worst a piece is verified twice.
  private final boolean[] verified;

  private int unverified;

  /// `length` is the number of bytes before the checksums.
  PieceChecksums(MemorySegment bytes, long length, String file) {
    this.bytes = bytes;
    this.length = length;
    this.file = file;
    this.verified = new boolean[pieces(length)];
    this.unverified = verified.length;
  }

  static int pieces(long length) {
    return (int) Math.ceilDiv(length, PIECE_BYTES);
  }

  boolean isAllVerified() {
    return unverified == 0;
  }

  /// Makes sure of `count` bytes from `from` on.
  void verify(long from, long count) {
    int first = (int) (from >>> PIECE_BITS);
    int last = (int) ((from + count - 1) >>> PIECE_BITS);
    if (first != last || !verified[first]) {
      verifyPieces(first, last);
    }
  }

  private void verifyPieces(int first, int last) {
    for (int piece = first; piece <= last; piece++) {
      if (!verified[piece]) {
        long from = (long) piece << PIECE_BITS;
        CRC32C crc = new CRC32C();
        crc.update(bytes.asSlice(from, Math.min(PIECE_BYTES, length - from)).asByteBuffer());
        if ((int) crc.getValue() != bytes.get(IdLayout.INT, length + 4L * piece)) {
          throw StorageErrors.damaged(
              file, "the bytes from " + from + " on do not match their checksum");
        }
        markVerified(piece);
      }
    }
  }

  private synchronized void markVerified(int piece) {
    unverified -= verified[piece] ? 0 : 1;
    verified[piece] = true;
  }
}
