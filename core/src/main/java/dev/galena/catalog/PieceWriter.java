package dev.galena.catalog;

import static dev.galena.catalog.PieceChecksums.PIECE_BYTES;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;
import java.util.zip.CRC32C;

/// Writes a file of a known length, and after it the checksums that [PieceChecksums] reads.
final class PieceWriter {
  private final WritableByteChannel channel;
  private final ByteBuffer buffer;
  private final ByteBuffer checksums;
  private long flushed;

  PieceWriter(WritableByteChannel channel, long length) {
    int pieces = PieceChecksums.pieces(length);
    this.channel = channel;
    this.buffer = allocate(Math.min(pieces, 16) * PIECE_BYTES);
    this.checksums = allocate(pieces * Integer.BYTES);
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  void write(MemorySegment bytes) throws IOException {
    for (long done = 0; done < bytes.byteSize(); ) {
      makeRoom();
      long count = Math.min(buffer.remaining(), bytes.byteSize() - done);
      buffer.put(bytes.asSlice(done, count).asByteBuffer());
      done += count;
    }
  }

  /// The position must be a multiple of 4.
  void writeInt(int value) throws IOException {
    makeRoom();
    buffer.putInt(value);
  }

  void padTo(long position) throws IOException {
    write(MemorySegment.ofArray(new byte[Math.toIntExact(position - flushed - buffer.position())]));
  }

  /// Writes the checksums, and returns the length of the whole file.
  long finish() throws IOException {
    flush();
    drain(checksums);
    return flushed;
  }

  private void makeRoom() throws IOException {
    if (!buffer.hasRemaining()) {
      flush();
    }
  }

  private void flush() throws IOException {
    for (int from = 0; from < buffer.position(); from += PIECE_BYTES) {
      CRC32C crc = new CRC32C();
      crc.update(buffer.slice(from, Math.min(PIECE_BYTES, buffer.position() - from)));
      checksums.putInt((int) crc.getValue());
    }
    drain(buffer);
  }

  private void drain(ByteBuffer bytes) throws IOException {
    bytes.flip();
    while (bytes.hasRemaining()) {
      flushed += channel.write(bytes);
    }
    bytes.clear();
  }
}
