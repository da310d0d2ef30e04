package dev.galena.function.text;

import dev.galena.column.Texts;
import java.nio.charset.StandardCharsets;

/// A run of UTF-8 bytes within an array. Positions are indexes of that array.
public record Span(byte[] bytes, int from, int to) {
  public static Span of(Texts texts, int row) {
    return new Span(texts.bytes(), texts.offsets()[row], texts.offsets()[row + 1]);
  }

  static Span of(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return new Span(bytes, 0, bytes.length);
  }

  static boolean isContinuation(byte unit) {
    return unit < -64;
  }

  int length() {
    return to - from;
  }

  int characters() {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += isContinuation(bytes[at]) ? 0 : 1;
    }
    return count;
  }

  Span before(int position) {
    return new Span(bytes, from, position);
  }

  Span after(int position) {
    return new Span(bytes, position, to);
  }

  /// The position after the first `count` characters, or the end if there are fewer.
  int skip(long count) {
    int at = from;
    for (long left = count; left > 0 && at < to; left--) {
      do {
        at++;
      } while (at < to && isContinuation(bytes[at]));
    }
    return at;
  }

  /// The position before the last `count` characters, or the start if there are fewer.
  int skipBack(long count) {
    int at = to;
    for (long left = count; left > 0 && at > from; left--) {
      do {
        at--;
      } while (at > from && isContinuation(bytes[at]));
    }
    return at;
  }

  boolean startsWith(Span prefix) {
    return prefix.length() <= length() && ByteSearch.occursAt(bytes, from, prefix);
  }

  /// The position of the first occurrence, or -1.
  int find(Span needle) {
    return needle.length() == 0 ? from : ByteSearch.find(bytes, from, to, needle);
  }

  String text() {
    return new String(bytes, from, length(), StandardCharsets.UTF_8);
  }
}
