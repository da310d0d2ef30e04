package dev.galena.function.nested;

import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.Elements;
import dev.galena.function.TextParser;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// PostgreSQL's text of an array: `{a,"b c",NULL}`.
public final class ArrayText extends TextParser {
  private static final String SPACES = " \t\n\r\f\u000B";
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[{},\"\\\\\\s]");

  private final TextParser element;
  private final VectorBuilder values;

  /// A parser of arrays, whose elements `element` reads.
  public ArrayText(SqlType type, TextParser element) {
    super(type);
    this.element = element;
    values = new VectorBuilder(type.element().physical());
  }

  public static String format(List<?> array, Function<Object, String> spelling) {
    StringJoiner text = new StringJoiner(",", "{", "}");
    for (Object value : array) {
      text.add(value == null ? "NULL" : quoted(spell(value, spelling)));
    }
    return text.toString();
  }

  /// Within an array a boolean is a single letter.
  static String spell(Object element, Function<Object, String> spelling) {
    return element instanceof Boolean truth ? (truth ? "t" : "f") : spelling.apply(element);
  }

  private static String quoted(String text) {
    return text.isEmpty() || text.equalsIgnoreCase("null") || NEEDS_QUOTES.matcher(text).find()
        ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
        : text;
  }

  /// An element that its type cannot hold is an error.
  @Override
  public boolean tryAppend(String text, VectorBuilder builder) {
    List<@Nullable String> parts = split(text);
    if (parts == null) {
      return false;
    }
    values.clear();
    for (String part : parts) {
      if (part == null) {
        values.appendNull();
      } else {
        element.append(part, values);
      }
    }
    builder.append(Elements.all(values.build()).pack(Scratch.HEAP), Scratch.HEAP);
    return true;
  }

  @Override
  public String advice() {
    return " Write it as {a,\"b c\",NULL}.";
  }

  /// The texts of the elements, or null if `text` is no array.
  public static @Nullable List<@Nullable String> split(String text) {
    int at = skipSpaces(text, 0);
    if (!text.startsWith("{", at)) {
      return null;
    }
    at = skipSpaces(text, at + 1);
    if (text.startsWith("{", at)) {
      throw SqlType.noArrayOf("arrays");
    }
    List<@Nullable String> parts = new ArrayList<>();
    if (!text.startsWith("}", at)) {
      at = readElement(text, at, parts);
      while (text.startsWith(",", at)) {
        at = readElement(text, skipSpaces(text, at + 1), parts);
      }
    }
    return text.startsWith("}", at) && skipSpaces(text, at + 1) == text.length() ? parts : null;
  }

  /// Returns where the next comma or brace must be, which is -1 if there is no element.
  private static int readElement(String text, int from, List<@Nullable String> parts) {
    boolean quoted = text.startsWith("\"", from);
    boolean escaped = false;
    String stops = quoted ? "\"" : "{},\"";
    StringBuilder part = new StringBuilder();
    int kept = 0;
    int at = quoted ? from + 1 : from;
    for (; at < text.length() && stops.indexOf(text.charAt(at)) < 0; at++) {
      boolean escapes = text.charAt(at) == '\\' && at + 1 < text.length();
      at += escapes ? 1 : 0;
      escaped |= escapes;
      part.append(text.charAt(at));
      kept = quoted || escapes || SPACES.indexOf(text.charAt(at)) < 0 ? part.length() : kept;
    }
    String value = part.substring(0, kept);
    parts.add(!quoted && !escaped && value.equalsIgnoreCase("null") ? null : value);
    return quoted ? skipSpaces(text, at + 1) : at == from ? -1 : at;
  }

  private static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && SPACES.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
