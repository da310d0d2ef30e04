package dev.galena.function.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;
import dev.galena.function.Row;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The string functions that work on bytes. Their arguments count characters, from 1.
final class Strings {
  private static final Span SPACE = Span.of(" ");

  private Strings() {}

  static Longs lengths(Arguments arguments) {
    Texts texts = arguments.texts(0);
    boolean ascii = Ascii.isAll(texts);
    long[] lengths = arguments.scratch().longs(texts.rows());
    for (int row = 0; row < texts.rows(); row++) {
      lengths[row] = ascii ? texts.length(row) : Span.of(texts, row).characters();
    }
    return new Longs(lengths, texts.rows());
  }

  static Span substring(Row row) {
    Span text = row.span(0);
    long start = clamp(row.integer(1));
    Span rest = text.after(text.skip(start - 1));
    if (!row.has(2)) {
      return rest;
    } else if (row.integer(2) < 0) {
      throw new GalenaException(
          SqlState.SUBSTRING_ERROR, "A substring cannot have the length " + row.integer(2) + ".");
    }
    return rest.before(rest.skip(clamp(row.integer(2)) + Math.min(0, start - 1)));
  }

  static Span left(Span text, long count) {
    return text.before(count < 0 ? text.skipBack(-clamp(count)) : text.skip(count));
  }

  static Span right(Span text, long count) {
    return text.after(count < 0 ? text.skip(-clamp(count)) : text.skipBack(count));
  }

  static long position(Span text, Span needle) {
    int found = text.find(needle);
    return found < 0 ? 0 : text.before(found).characters() + 1L;
  }

  static Span trim(Row row, boolean leading, boolean trailing) {
    Span text = row.span(0);
    Span unwanted = row.has(1) ? row.span(1) : SPACE;
    while (leading && text.length() > 0 && unwanted.find(left(text, 1)) >= 0) {
      text = text.after(text.skip(1));
    }
    while (trailing && text.length() > 0 && unwanted.find(right(text, 1)) >= 0) {
      text = text.before(text.skipBack(1));
    }
    return text;
  }

  static void pad(Row row, TextOutput output, boolean leading) {
    long width = Math.max(0, row.integer(1));
    Span text = left(row.span(0), width);
    Span fill = row.has(2) ? row.span(2) : SPACE;
    if (!leading) {
      output.append(text);
    }
    if (fill.length() > 0) {
      long missing = width - text.characters();
      output.repeat(fill, missing / fill.characters());
      output.append(left(fill, missing % fill.characters()));
    }
    if (leading) {
      output.append(text);
    }
  }

  static void replace(Row row, TextOutput output) {
    Span rest = row.span(0);
    Span old = row.span(1);
    for (int found = findPart(rest, old); found >= 0; found = findPart(rest, old)) {
      output.append(rest.before(found));
      output.append(row.span(2));
      rest = rest.after(found + old.length());
    }
    output.append(rest);
  }

  static void reverse(Row row, TextOutput output) {
    for (Span rest = row.span(0); rest.length() > 0; rest = left(rest, -1)) {
      output.append(right(rest, 1));
    }
  }

  static Span splitPart(Span text, Span delimiter, long number) {
    if (number == 0) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "split_part counts from 1, or back from -1, but not 0.");
    }
    long skipped = number > 0 ? number - 1 : parts(text, delimiter) + number;
    Span rest = text;
    int found = findPart(rest, delimiter);
    for (; skipped > 0 && found >= 0; skipped--) {
      rest = rest.after(found + delimiter.length());
      found = findPart(rest, delimiter);
    }
    return rest.before(skipped != 0 ? rest.from() : found < 0 ? rest.to() : found);
  }

  private static int parts(Span text, Span delimiter) {
    int parts = 1;
    for (int found = findPart(text, delimiter); found >= 0; parts++) {
      found = findPart(text.after(found + delimiter.length()), delimiter);
    }
    return parts;
  }

  /// As a separator, the empty string occurs nowhere.
  private static int findPart(Span text, Span separator) {
    return separator.length() == 0 ? -1 : text.find(separator);
  }

  /// Joins the arguments that are not NULL. A separator comes first, and NULL there gives NULL.
  static Vector concat(Arguments arguments, boolean separated) {
    Scratch scratch = arguments.scratch();
    List<Vector> columns = arguments.vectors().stream().map(v -> v.flatten(scratch)).toList();
    TextOutput output = new TextOutput(arguments);
    for (int row = 0; row < arguments.rows(); row++) {
      Span separator = separated ? spanOrNull(columns.getFirst(), row) : SPACE;
      if (separator != null) {
        boolean first = true;
        for (int index = separated ? 1 : 0; index < columns.size(); index++) {
          Span part = spanOrNull(columns.get(index), row);
          if (part != null) {
            if (separated && !first) {
              output.append(separator);
            }
            output.append(part);
            first = false;
          }
        }
        output.endRow();
      }
    }
    return separated && columns.getFirst() instanceof Sparse sparse
        ? Sparse.of(sparse.filled(), output.build())
        : output.build();
  }

  private static @Nullable Span spanOrNull(Vector flat, int row) {
    if (flat instanceof Sparse(Mask filled, Vector values)) {
      return filled.get(row) ? Span.of((Texts) values, filled.rank(row)) : null;
    }
    return Span.of((Texts) flat, row);
  }

  static String digest(String algorithm, Span text) {
    try {
      MessageDigest digest = MessageDigest.getInstance(algorithm);
      digest.update(text.bytes(), text.from(), text.length());
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException missing) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED, "This Java has no " + algorithm + ".", missing);
    }
  }

  static String character(long code) {
    if (code < 1
        || code > Character.MAX_CODE_POINT
        || (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE)) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "No character has the code " + code + ".");
    }
    return Character.toString((int) code);
  }

  /// Brings a count near enough to zero that sums and negations of it cannot overflow.
  private static long clamp(long count) {
    return Math.clamp(count, Long.MIN_VALUE / 2, Long.MAX_VALUE / 2);
  }
}
