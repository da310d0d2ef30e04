package dev.galena.function.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import dev.galena.function.Arguments;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import java.util.function.BiConsumer;

/// Builds a kernel's text result in scratch memory, a row at a time.
final class TextOutput {
  /// The most bytes that a function makes for one value.
  static final int MOST_BYTES = 1 << 28;

  private final Scratch scratch;
  private final int[] offsets;
  private byte[] bytes;
  private int rows;
  private int length;

  TextOutput(Arguments arguments) {
    scratch = arguments.scratch();
    offsets = scratch.ints(arguments.rows() + 1);
    offsets[0] = 0;
    bytes = scratch.bytes(Texts.checkedLength(8L * arguments.rows()));
  }

  /// A strict function that writes each row's text.
  static Implementation each(BiConsumer<Row, TextOutput> function) {
    return Implementation.of(arguments -> {
      TextOutput output = new TextOutput(arguments);
      for (Row row = new Row(arguments); row.next(); output.endRow()) {
        function.accept(row, output);
      }
      return output.build();
    });
  }

  static void checkLength(double bytes) {
    if (bytes > MOST_BYTES) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "A function's result would be over 256 MB of text.");
    }
  }

  void append(Span span) {
    if (span.length() > bytes.length - length) {
      checkLength((double) length - offsets[rows] + span.length());
      int needed = Texts.checkedLength((long) length + span.length());
      byte[] larger = scratch.bytes(Math.clamp(2L * needed, needed, Texts.MAX_BYTES));
      System.arraycopy(bytes, 0, larger, 0, length);
      bytes = larger;
    }
    System.arraycopy(span.bytes(), span.from(), bytes, length, span.length());
    length += span.length();
  }

  void repeat(Span span, long times) {
    checkLength((double) span.length() * times);
    for (long done = 0; done < times && span.length() > 0; done++) {
      append(span);
    }
  }

  void endRow() {
    offsets[++rows] = length;
  }

  Texts build() {
    return new Texts(bytes, offsets, rows);
  }
}
