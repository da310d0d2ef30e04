package dev.galena.ingest.source;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/// Checks that bytes are UTF-8.
public final class Utf8 {
  private Utf8() {}

  /// The index of the first invalid byte from `from` up to `to`, or -1.
  public static int firstInvalid(byte[] bytes, int from, int to) {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    ByteBuffer input = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer discarded = CharBuffer.allocate(Math.min(to - from + 2, 4096));
    CoderResult result;
    do {
      result = decoder.decode(input, discarded.clear(), true);
    } while (result.isOverflow());
    return result.isError() ? input.position() : -1;
  }
}
