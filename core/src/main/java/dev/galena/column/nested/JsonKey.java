package dev.galena.column.nested;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The key of an object's member, as a text in the encoding of [ValueWriter].
@SuppressWarnings("ArrayRecordComponent")
public record JsonKey(byte[] bytes, int from, int to) {
  public static JsonKey of(String key) {
    byte[] utf8 = key.getBytes(StandardCharsets.UTF_8);
    ValueWriter output = new ValueWriter();
    output.putText(utf8, 0, utf8.length);
    return new JsonKey(output.bytes(), 0, output.length());
  }

  boolean isAt(byte[] other, int otherFrom, int otherTo) {
    return to - from == otherTo - otherFrom
        && Arrays.equals(bytes, from, to, other, otherFrom, otherTo);
  }

  /// Whether `value` is the string of the same text.
  public boolean is(Json value) {
    return value.kind() == Json.Kind.STRING && isAt(value.bytes(), value.from() + 1, value.to());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonKey key && isAt(key.bytes, key.from, key.to);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = 31 * hash + bytes[at];
    }
    return hash;
  }

  @Override
  public String toString() {
    ValueWriter output = new ValueWriter();
    ValueReader.text(bytes, from, output);
    return output.toString();
  }
}
