package dev.galena.function.text;

import dev.galena.column.Texts;
import dev.galena.function.Arguments;

/// Changes case one character at a time, in no language's special way.
enum LetterCase {
  LOWER('A'),
  UPPER('a');

  private static final int LETTERS = 26;

  /// The first of the ASCII letters that change.
  private final int changed;

  LetterCase(char changed) {
    this.changed = changed;
  }

  Texts convert(Arguments arguments) {
    Texts texts = arguments.texts(0);
    int[] offsets = texts.offsets();
    int rows = texts.rows();
    byte[] converted = arguments.scratch().bytes(offsets[rows]);
    Texts ascii = new Texts(converted, offsets, rows);
    if (convertAscii(texts.bytes(), converted, offsets[0], offsets[rows])) {
      return ascii;
    }
    TextOutput output = new TextOutput(arguments);
    for (int row = 0; row < rows; row++) {
      Span span = Span.of(ascii, row);
      output.append(span.characters() == span.length() ? span : Span.of(convert(span.text())));
      output.endRow();
    }
    return output.build();
  }

  /// Returns whether the bytes were all ASCII.
  private boolean convertAscii(byte[] bytes, byte[] converted, int from, int to) {
    byte first = (byte) changed;
    byte after = (byte) (changed + LETTERS);
    for (int at = from; at < to; at++) {
      byte unit = bytes[at];
      // The sign is set for a letter: it is not below the first, and is below the one after.
      converted[at] =
          (byte) (unit ^ ((byte) (~(unit - first) & (unit - after) & ~unit) >> 2 & 0x20));
    }
    int signs = 0;
    for (int at = from; at < to; at++) {
      signs |= bytes[at];
    }
    return signs >= 0;
  }

  String convert(String text) {
    StringBuilder converted = new StringBuilder(text.length());
    text.codePoints().forEach(codePoint -> converted.appendCodePoint(convert(codePoint)));
    return converted.toString();
  }

  private int convert(int codePoint) {
    return this == LOWER ? Character.toLowerCase(codePoint) : Character.toUpperCase(codePoint);
  }

  static String capitalise(String text) {
    StringBuilder converted = new StringBuilder(text.length());
    boolean inWord = false;
    for (int codePoint : text.codePoints().toArray()) {
      converted.appendCodePoint((inWord ? LOWER : UPPER).convert(codePoint));
      inWord = Character.isLetterOrDigit(codePoint);
    }
    return converted.toString();
  }
}
