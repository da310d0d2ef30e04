package dev.galena.function.text;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Form.Binder;
import dev.galena.function.Implementation;
import dev.galena.function.Parameters.AsText;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/// Declares the operators and functions on text.
public final class TextFunctions {
  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "||",
              "Joins two values as text.",
              new AsText(2, 2)
                  .gives(
                      VARCHAR,
                      written((row, output) -> {
                        output.append(row.span(0));
                        output.append(row.span(1));
                      }))),
          define("concat", "Joins the arguments that are not NULL.", concat(false)),
          define(
              "concat_ws",
              "Joins the later arguments that are not NULL, with the first between them.",
              concat(true)),
          define(
              "like",
              "`text LIKE pattern [ESCAPE character]`. `%` matches any text and `_` any one"
                  + " character. The default escape is `\\`.",
              like(false)),
          define("ilike", "As `LIKE`, in any case.", like(true)),
          define(
              "length char_length character_length len",
              "The number of characters.",
              takes(VARCHAR).gives(INTEGER, _ -> Implementation.of(Strings::lengths))),
          define(
              "octet_length",
              "The number of bytes in UTF-8.",
              takes(VARCHAR).gives(INTEGER, counted(row -> row.span(0).length()))),
          define(
              "lower lcase",
              "In lower case.",
              takes(VARCHAR).gives(VARCHAR, _ -> Implementation.of(LetterCase.LOWER::convert))),
          define(
              "upper ucase",
              "In upper case.",
              takes(VARCHAR).gives(VARCHAR, _ -> Implementation.of(LetterCase.UPPER::convert))),
          define(
              "initcap",
              "Each word's first letter in upper case, and the rest in lower case.",
              takes(VARCHAR)
                  .gives(
                      VARCHAR, site -> Row.each(site, row -> LetterCase.capitalise(row.text(0))))),
          define(
              "substring substr",
              "The characters from a position on, up to a length if one is given.",
              takes(VARCHAR, BIGINT).optionally(BIGINT).gives(VARCHAR, part(Strings::substring))),
          define(
              "substring",
              "The first match of a regular expression, or its first group. NULL if there is none.",
              takes(VARCHAR, VARCHAR).gives(VARCHAR, Specialised.on(Regexps::substring, 1))),
          define(
              "left",
              "The first n characters, or all but the last -n.",
              takes(VARCHAR, BIGINT)
                  .gives(VARCHAR, part(row -> Strings.left(row.span(0), row.integer(1))))),
          define(
              "right",
              "The last n characters, or all but the first -n.",
              takes(VARCHAR, BIGINT)
                  .gives(VARCHAR, part(row -> Strings.right(row.span(0), row.integer(1))))),
          define(
              "strpos instr",
              "The position of the second argument in the first, or 0.",
              takes(VARCHAR, VARCHAR)
                  .gives(INTEGER, counted(row -> Strings.position(row.span(0), row.span(1))))),
          define(
              "starts_with prefix",
              "Whether the first argument begins with the second.",
              takes(VARCHAR, VARCHAR)
                  .gives(BOOLEAN, counted(row -> row.span(0).startsWith(row.span(1)) ? 1 : 0))),
          define(
              "btrim",
              "Removes spaces, or any of the given characters, from both ends.",
              trim(true, true)),
          define("ltrim", "As `btrim`, at the start.", trim(true, false)),
          define("rtrim", "As `btrim`, at the end.", trim(false, true)),
          define(
              "lpad",
              "Cuts the text to a length, or fills it at the start with spaces or the third"
                  + " argument.",
              pad(true)),
          define("rpad", "As `lpad`, but fills at the end.", pad(false)),
          define(
              "replace",
              "Replaces each occurrence of the second argument with the third.",
              takes(VARCHAR, VARCHAR, VARCHAR).gives(VARCHAR, written(Strings::replace))),
          define(
              "translate",
              "Replaces each character of the second argument with its counterpart in the third, or"
                  + " drops it if there is none.",
              takes(VARCHAR, VARCHAR, VARCHAR)
                  .gives(VARCHAR, Specialised.on(TextFunctions::translate, 1, 2))),
          define(
              "reverse",
              "The characters in reverse order.",
              takes(VARCHAR).gives(VARCHAR, written(Strings::reverse))),
          define(
              "repeat",
              "The text n times.",
              takes(VARCHAR, BIGINT)
                  .gives(
                      VARCHAR,
                      written((row, output) -> output.repeat(row.span(0), row.integer(1))))),
          define(
              "split_part",
              "Cuts the text at a delimiter and returns part n, counting from the end if n is"
                  + " negative.",
              takes(VARCHAR, VARCHAR, BIGINT)
                  .gives(
                      VARCHAR,
                      part(row -> Strings.splitPart(row.span(0), row.span(1), row.integer(2))))),
          define("md5", "The MD5 hash, in hexadecimal.", TextTools.digest("MD5")),
          define(
              "chr",
              "The character with a Unicode code point.",
              takes(BIGINT)
                  .gives(
                      VARCHAR, site -> Row.each(site, row -> Strings.character(row.integer(0))))),
          define(
              "ascii codepoint",
              "The code point of the first character, or 0.",
              takes(VARCHAR)
                  .gives(INTEGER, counted(row -> row.text(0).codePoints().findFirst().orElse(0)))),
          define(
              "regexp_like",
              "Whether an [RE2](https://github.com/google/re2/wiki/Syntax) expression matches"
                  + " somewhere. The flag `i` ignores case, and `n` matches line by line. `\\w`,"
                  + " `\\s` and `[[:alpha:]]` cover every script, but `\\b` knows only ASCII"
                  + " words.",
              takes(VARCHAR, VARCHAR)
                  .optionally(VARCHAR)
                  .gives(BOOLEAN, Specialised.on(Regexps::like, 1, 2))),
          define(
              "regexp_replace",
              "Replaces the first match, or each with the flag `g`. In the replacement, `\\1` is a"
                  + " group and `\\&` the match.",
              takes(VARCHAR, VARCHAR, VARCHAR)
                  .optionally(VARCHAR)
                  .gives(VARCHAR, Specialised.on(Regexps::replace, 1, 3))),
          define(
              "regexp_replace",
              "`regexp_replace(text, pattern, new, start[, n[, flags]])` replaces match `n`, or"
                  + " each if `n` is 0.",
              takes(VARCHAR, VARCHAR, VARCHAR, BIGINT)
                  .optionally(BIGINT, VARCHAR)
                  .gives(VARCHAR, Specialised.on(Regexps::replace, 1, 5))));

  private TextFunctions() {}

  private static Implementation translate(CallSite site) {
    int[] from = site.constant(1, String.class).codePoints().toArray();
    int[] to = site.constant(2, String.class).codePoints().toArray();
    Map<Integer, String> replacements = new HashMap<>();
    for (int index = 0; index < from.length; index++) {
      replacements.putIfAbsent(from[index], index < to.length ? Character.toString(to[index]) : "");
    }
    return Row.each(
        site,
        row ->
            row.text(0)
                .codePoints()
                .mapToObj(each -> replacements.getOrDefault(each, Character.toString(each)))
                .collect(Collectors.joining()));
  }

  private static Binder written(BiConsumer<Row, TextOutput> function) {
    return _ -> TextOutput.each(function);
  }

  private static Binder part(Function<Row, Span> function) {
    return written((row, output) -> output.append(function.apply(row)));
  }

  private static Binder counted(ToLongFunction<Row> function) {
    return _ -> Row.eachLong(function);
  }

  private static Form concat(boolean separated) {
    return new AsText(separated ? 2 : 1, Integer.MAX_VALUE)
        .gives(VARCHAR, _ -> new Implementation(in -> Strings.concat(in, separated), false, false));
  }

  private static Form trim(boolean leading, boolean trailing) {
    return takes(VARCHAR)
        .optionally(VARCHAR)
        .gives(VARCHAR, part(row -> Strings.trim(row, leading, trailing)));
  }

  private static Form pad(boolean leading) {
    return takes(VARCHAR, BIGINT)
        .optionally(VARCHAR)
        .gives(VARCHAR, written((row, output) -> Strings.pad(row, output, leading)));
  }

  private static Form like(boolean anyCase) {
    Binder binder =
        site -> {
          LikePattern pattern =
              new LikePattern(
                  site.constant(1, String.class),
                  site.arity() > 2 ? site.constant(2, String.class) : "\\",
                  anyCase ? LetterCase.LOWER::convert : UnaryOperator.identity());
          return Implementation.of(in ->
              pattern.match(anyCase ? LetterCase.LOWER.convert(in) : in.texts(0), in.scratch()));
        };
    return takes(VARCHAR, VARCHAR).optionally(VARCHAR).gives(BOOLEAN, Specialised.on(binder, 1, 2));
  }
}
