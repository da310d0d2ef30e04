package dev.galena.segment;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/// A stretch of a segment file under one checksum.
final class Part {
  private final MemorySegment file;
  private final String fileName;
  private final int column;
  private final long start;
  private final int length;
  private final int checksum;

  /// Threads that race to set it only verify twice.
  private boolean verified;

  /// Takes its length and checksum from `footer`.
  Part(MemorySegment file, String fileName, int column, long start, ByteBuffer footer) {
    this.file = file;
    this.fileName = fileName;
    this.column = column;
    this.start = start;
    this.length = footer.getInt();
    this.checksum = footer.getInt();
  }

  MemorySegment file() {
    return file;
  }

  long start() {
    return start;
  }

  long end() {
    return start + length;
  }

  boolean isEmpty() {
    return length == 0;
  }

  /// The part's own bytes, verified.
  MemorySegment bytes() {
    verifyOnce();
    return file.asSlice(start, length);
  }

  void verifyOnce() {
    if (!verified) {
      verify();
    }
  }

  void verify() {
    verified = Format.checksum(file.asSlice(start, length).asByteBuffer()) == checksum;
    if (!verified) {
      throw Format.damaged(fileName, "column " + column + " fails its checksum", null);
    }
  }
}
