package dev.galena.function.text;

import dev.galena.column.Texts;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/// Work on the ASCII characters of UTF-8, eight bytes at a time.
final class Ascii {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final long ONES = 0x0101010101010101L;
  private static final long SIGNS = ONES << 7;
  private static final int LETTERS = 26;

  private Ascii() {}

  static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  /// Whether each character of each row is one byte.
  static boolean isAll(Texts texts) {
    byte[] bytes = texts.bytes();
    int at = texts.offsets()[0];
    int to = texts.offsets()[texts.rows()];
    long units = 0;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      units |= word(bytes, at);
    }
    for (; at < to; at++) {
      units |= bytes[at];
    }
    return (units & SIGNS) == 0;
  }

  /// Copies `[from, to)`, and changes the case of the alphabet that begins with `first`.
  static void flipCase(byte[] bytes, byte[] flipped, int from, int to, char first) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      WORDS.set(flipped, at, flipCase(word(bytes, at), first));
    }
    for (; at < to; at++) {
      flipped[at] = (byte) flipCase(bytes[at], first);
    }
  }

  private static long flipCase(long word, char first) {
    // In each byte, one sum carries into the sign from the first letter on, and one after the last.
    long reached = (word & ~SIGNS) + ONES * (0x80 - first);
    long passed = reached - ONES * LETTERS;
    return word ^ ((reached & ~passed & ~word & SIGNS) >>> 2);
  }
}
