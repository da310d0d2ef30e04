package dev.galena.function.text;

import dev.galena.column.Texts;
import dev.galena.function.Arguments;

/// Changes case one character at a time, in no language's special way.
enum LetterCase {
  LOWER('A'),
  UPPER('a');

  /// The first of the ASCII letters that change.
  private final char changed;

  LetterCase(char changed) {
    this.changed = changed;
  }

  Texts convert(Arguments arguments) {
    Texts texts = arguments.texts(0);
    int[] offsets = texts.offsets();
    int rows = texts.rows();
    byte[] converted = arguments.scratch().bytes(offsets[rows]);
    Texts ascii = new Texts(converted, offsets, rows);
    Ascii.flipCase(texts.bytes(), converted, offsets[0], offsets[rows], changed);
    if (Ascii.isAll(texts)) {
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
