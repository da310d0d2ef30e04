package dev.galena.segment;

import dev.galena.column.Texts;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// Little-endian bytes that grow as they are written.
final class Output {
  private ByteBuffer buffer = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

  int size() {
    return buffer.position();
  }

  /// The buffer, positioned at the end, with room for `length` more bytes.
  ByteBuffer reserve(long length) {
    if (length > buffer.remaining()) {
      int needed = Texts.checkedLength(size() + length);
      int capacity = Math.clamp(2L * buffer.capacity(), needed, Texts.MAX_BYTES);
      buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }

  void putByte(int value) {
    reserve(1).put((byte) value);
  }

  void putInt(int value) {
    reserve(Integer.BYTES).putInt(value);
  }

  void putLong(long value) {
    reserve(Long.BYTES).putLong(value);
  }

  void putLongs(long[] values, int count) {
    reserve((long) count * Long.BYTES).asLongBuffer().put(values, 0, count);
    skip((long) count * Long.BYTES);
  }

  void putVarint(int value) {
    int rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      putByte(rest | 0x80);
    }
    putByte(rest);
  }

  void put(byte[] bytes, int from, int length) {
    reserve(length).put(bytes, from, length);
  }

  void put(Output other) {
    put(other.array(), 0, other.size());
  }

  /// Leaves room for bytes that [#setInt] and [#setLong] fill in later, and returns its position.
  int skip(long length) {
    int start = size();
    reserve(length).position(start + (int) length);
    return start;
  }

  void setInt(int position, int value) {
    buffer.putInt(position, value);
  }

  void setLong(int position, long value) {
    buffer.putLong(position, value);
  }

  byte[] array() {
    return buffer.array();
  }

  /// A view of what has been written.
  ByteBuffer written() {
    return ByteBuffer.wrap(array(), 0, size());
  }

  void clear() {
    buffer.clear();
  }
}
