package dev.galena.function.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Flags;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Texts;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/// A LIKE pattern, cut at each `%` into pieces. The first piece must begin the text and the last
/// must end it. Each of the others is matched as early as it can be, so nothing is tried twice.
final class LikePattern {
  /// Stands for `_` within a piece. UTF-8 never holds this byte.
  private static final byte ANY = (byte) 0xFF;

  private final List<Piece> pieces = new ArrayList<>();

  /// The longest run of plain bytes that a match holds and that is tied to neither end.
  private Span needle = Span.of("");

  /// `escape` is one character, or empty for none.
  LikePattern(String pattern, String escape, UnaryOperator<String> fold) {
    if (escape.codePointCount(0, escape.length()) > 1) {
      throw badEscape("The escape of LIKE must be one character, not \"" + escape + "\".");
    }
    ByteArrayOutputStream piece = new ByteArrayOutputStream();
    boolean escaped = false;
    for (int codePoint : pattern.codePoints().toArray()) {
      String character = Character.toString(codePoint);
      if (!escaped && character.equals(escape)) {
        escaped = true;
      } else if (escaped || (codePoint != '%' && codePoint != '_')) {
        piece.writeBytes(fold.apply(character).getBytes(StandardCharsets.UTF_8));
        escaped = false;
      } else if (codePoint == '_') {
        piece.write(ANY);
      } else {
        pieces.add(Piece.of(piece.toByteArray()));
        piece.reset();
      }
    }
    if (escaped) {
      throw badEscape("A LIKE pattern cannot end with its escape character. Write it twice.");
    }
    pieces.add(Piece.of(piece.toByteArray()));
    for (int index = 1; index < pieces.size() - 1; index++) {
      Span plain = pieces.get(index).plainStart;
      needle = plain.length() > needle.length() ? plain : needle;
    }
  }

  private static GalenaException badEscape(String message) {
    return new GalenaException(SqlState.INVALID_ESCAPE_SEQUENCE, message);
  }

  /// Where there is a needle, one search runs through all rows, and only those it stops in are
  /// tried.
  Flags match(Texts texts, Scratch scratch) {
    int rows = texts.rows();
    if (pieces.size() == 2 && pieces.getFirst().isPlain() && pieces.getLast().units.length == 0) {
      return startingWith(pieces.getFirst().plainStart, texts, scratch);
    }
    int[] offsets = texts.offsets();
    long[] words = Mask.clearWords(rows, scratch);
    boolean needleDecides =
        needle.length() == pieces.stream().mapToInt(piece -> piece.units.length).sum();
    for (int row = 0; row < rows; row++) {
      if (needle.length() > 0) {
        int found = ByteSearch.find(texts.bytes(), offsets[row], offsets[rows], needle);
        if (found < 0) {
          break;
        }
        row = rowHolding(found, offsets, row, rows);
        if (needleDecides) {
          words[row >>> 6] |= found + needle.length() <= offsets[row + 1] ? 1L << row : 0;
          continue;
        }
      }
      words[row >>> 6] |= matches(texts.bytes(), offsets[row], offsets[row + 1]) ? 1L << row : 0;
    }
    return new Flags(new Mask(words, rows));
  }

  private static Flags startingWith(Span prefix, Texts texts, Scratch scratch) {
    long[] words = Mask.clearWords(texts.rows(), scratch);
    for (int row = 0; row < texts.rows(); row++) {
      words[row >>> 6] |= (Span.of(texts, row).startsWith(prefix) ? 1L : 0L) << row;
    }
    return new Flags(new Mask(words, texts.rows()));
  }

  private static int rowHolding(int position, int[] offsets, int from, int rows) {
    int row = from;
    while (row + 32 < rows && offsets[row + 32] <= position) {
      row += 32;
    }
    while (offsets[row + 1] <= position) {
      row++;
    }
    return row;
  }

  private boolean matches(byte[] bytes, int from, int to) {
    int at = pieces.getFirst().matchAt(bytes, from, to);
    if (pieces.size() == 1) {
      return at == to;
    }
    for (int index = 1; index < pieces.size() - 1 && at >= 0; index++) {
      at = pieces.get(index).matchFrom(bytes, at, to);
    }
    if (at < 0) {
      return false;
    }
    Piece last = pieces.getLast();
    int start =
        last.isPlain()
            ? Math.max(at, to - last.units.length)
            : new Span(bytes, at, to).skipBack(last.characters);
    return last.matchAt(bytes, start, to) == to;
  }

  /// A part of the pattern without `%`. Its matchers return where the match ends, or -1.
  ///
  /// @param plainStart the bytes before the first `_`
  private record Piece(byte[] units, Span plainStart, int characters) {
    static Piece of(byte[] units) {
      int plain = 0;
      while (plain < units.length && units[plain] != ANY) {
        plain++;
      }
      return new Piece(
          units, new Span(units, 0, plain), new Span(units, 0, units.length).characters());
    }

    boolean isPlain() {
      return plainStart.length() == units.length;
    }

    int matchAt(byte[] bytes, int from, int to) {
      if (isPlain()) {
        return new Span(bytes, from, to).startsWith(plainStart) ? from + units.length : -1;
      }
      int at = from;
      for (byte unit : units) {
        if (at == to || (unit != ANY && unit != bytes[at])) {
          return -1;
        }
        at = unit == ANY ? new Span(bytes, at, to).skip(1) : at + 1;
      }
      return at;
    }

    int matchFrom(byte[] bytes, int from, int to) {
      for (int at = from; ; at = new Span(bytes, at, to).skip(1)) {
        at = new Span(bytes, at, to).find(plainStart);
        if (at < 0) {
          return -1;
        }
        int end = isPlain() ? at + units.length : matchAt(bytes, at, to);
        if (end >= 0 || at == to) {
          return end;
        }
      }
    }
  }
}
