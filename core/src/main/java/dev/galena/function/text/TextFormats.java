package dev.galena.function.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.Arguments;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// `format`, and the quoting of names and literals.
final class TextFormats {
  /// A position, a minus, a width and the kind.
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:([1-9]\\d{0,8})\\$)?(-?)(\\d{0,9})(.?)", Pattern.DOTALL);

  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");

  /// The words that PostgreSQL takes for no name.
  private static final Set<String> RESERVED =
      Set.of(
          ("all and any array as asc between both case cast check collate column constraint create"
               + " cross current_date current_timestamp default desc distinct do else end except"
               + " false fetch for foreign from full grant group having ilike in inner intersect"
               + " into is join lateral leading left like limit localtimestamp natural not null"
               + " offset on only or order outer primary references returning right select similar"
               + " some table then to trailing true union unique user using when where window with")
              .split(" "));

  private TextFormats() {}

  /// Any argument may be NULL.
  static Vector format(Arguments arguments) {
    Scratch scratch = arguments.scratch();
    List<Vector> columns = arguments.vectors().stream().map(v -> v.flatten(scratch)).toList();
    VectorBuilder results = new VectorBuilder(Physical.TEXT);
    for (int row = 0; row < arguments.rows(); row++) {
      int at = row;
      IntFunction<@Nullable String> values =
          index -> {
            if (index >= columns.size()) {
              throw badFormat("has more specifiers than there are arguments");
            }
            return (String) Values.get(SqlType.VARCHAR, columns.get(index), at);
          };
      String pattern = values.apply(0);
      Values.append(results, SqlType.VARCHAR, pattern == null ? null : format(pattern, values));
    }
    return results.build();
  }

  private static String format(String pattern, IntFunction<@Nullable String> values) {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    int index = 0;
    for (Matcher specifier = SPECIFIER.matcher(pattern); specifier.find(); ) {
      text.append(pattern, copied, specifier.start());
      copied = specifier.end();
      if (specifier.group().equals("%%")) {
        text.append('%');
        continue;
      }
      index = specifier.group(1) == null ? index + 1 : Integer.parseInt(specifier.group(1));
      String written =
          switch (specifier.group(4)) {
            case "s" -> orEmpty(values.apply(index));
            case "L" -> literal(values.apply(index));
            case "I" -> name(values.apply(index));
            default -> throw badFormat("has " + specifier.group() + ", which is not %s, %L or %I");
          };
      int width = specifier.group(3).isEmpty() ? 0 : Integer.parseInt(specifier.group(3));
      TextOutput.checkLength((double) text.length() + width + written.length());
      String fill = " ".repeat(Math.max(0, width - written.codePointCount(0, written.length())));
      text.append(specifier.group(2).isEmpty() ? fill + written : written + fill);
    }
    if (copied == 0 && pattern.contains("{}")) {
      throw badFormat("has {}, where it needs %s");
    }
    return text.append(pattern, copied, pattern.length()).toString();
  }

  private static String orEmpty(@Nullable String text) {
    return text == null ? "" : text;
  }

  private static GalenaException badFormat(String fault) {
    return new GalenaException(
        SqlState.INVALID_PARAMETER_VALUE, "The pattern of format " + fault + ".");
  }

  static String literal(@Nullable String text) {
    return text == null
        ? "NULL"
        : (text.contains("\\") ? "E'" : "'") + text.replace("\\", "\\\\").replace("'", "''") + "'";
  }

  static String name(@Nullable String text) {
    if (text == null) {
      throw new GalenaException(SqlState.NULL_VALUE_NOT_ALLOWED, "NULL cannot be a name.");
    }
    return PLAIN_NAME.matcher(text).matches() && !RESERVED.contains(text)
        ? text
        : '"' + text.replace("\"", "\"\"") + '"';
  }
}
