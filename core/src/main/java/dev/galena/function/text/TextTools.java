package dev.galena.function.text;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Implementation;
import dev.galena.function.Parameters.AsText;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;

/// Declares the functions that search, quote, hash and take apart text.
public final class TextTools {
  /// The most characters that `levenshtein` takes, as its time is their product.
  private static final int MOST_COMPARED = 255;

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "ends_with suffix",
              "Whether the first argument ends with the second.",
              test((text, end) ->
                  text.after(Math.max(text.from(), text.to() - end.length())).startsWith(end))),
          define(
              "contains",
              "Whether the second argument occurs in the first.",
              test((text, part) -> text.find(part) >= 0)),
          define(
              "overlay",
              "`overlay(text PLACING new FROM start [FOR length])` replaces some characters.",
              takes(VARCHAR, VARCHAR, INTEGER)
                  .optionally(INTEGER)
                  .gives(VARCHAR, _ -> TextOutput.each(TextTools::overlay))),
          define(
              "bit_length",
              "Eight times `octet_length`.",
              takes(VARCHAR).gives(BIGINT, _ -> Row.eachLong(row -> 8L * row.span(0).length()))),
          define(
              "levenshtein levenshtein_distance",
              "The fewest edits that turn one text into the other. Each has at most 255"
                  + " characters.",
              takes(VARCHAR, VARCHAR)
                  .gives(INTEGER, _ -> Row.eachLong(row -> edits(row.text(0), row.text(1))))),
          define(
              "normalize",
              "In Unicode's composed form, NFC.",
              mapped(text -> Normalizer.normalize(text, Normalizer.Form.NFC))),
          define(
              "format",
              "Puts the later arguments in the place of `%s`, `%L` for a literal and `%I` for a"
                  + " name. `%2$s` picks one, `%-10s` pads, and NULL is empty.",
              new AsText(1, Integer.MAX_VALUE)
                  .gives(VARCHAR, _ -> new Implementation(TextFormats::format, false, false))),
          define("quote_ident", "As a name in SQL.", mapped(TextFormats::name)),
          define(
              "quote_literal",
              "As a literal in SQL.",
              new AsText(1, 1)
                  .gives(VARCHAR, site -> Row.each(site, row -> TextFormats.literal(row.text(0))))),
          define("sha1", "The SHA-1 hash, in hexadecimal.", digest("SHA-1")),
          define("sha256", "The SHA-256 hash, in hexadecimal.", digest("SHA-256")),
          define("sha512", "The SHA-512 hash, in hexadecimal.", digest("SHA-512")),
          define(
              "regexp_count",
              "`regexp_count(text, pattern[, start[, flags]])` counts the matches.",
              takes(VARCHAR, VARCHAR)
                  .optionally(BIGINT, VARCHAR)
                  .gives(INTEGER, Specialised.on(Matches::count, 1, 3))),
          define(
              "regexp_substr",
              "`regexp_substr(text, pattern[, start[, n[, flags[, group]]]])` is match `n`, or"
                  + " NULL.",
              takes(VARCHAR, VARCHAR)
                  .optionally(BIGINT, BIGINT, VARCHAR, BIGINT)
                  .gives(VARCHAR, Specialised.on(Matches::substring, 1, 4))),
          define(
              "regexp_instr",
              "`regexp_instr(text, pattern[, start[, n[, after[, flags[, group]]]]])` is the"
                  + " position of match `n`, or of what follows it if `after` is 1. It is 0 for"
                  + " none.",
              takes(VARCHAR, VARCHAR)
                  .optionally(BIGINT, BIGINT, BIGINT, VARCHAR, BIGINT)
                  .gives(INTEGER, Specialised.on(Matches::position, 1, 5))),
          define(
              "regexp_extract",
              "The first match, or a group of it. As in DuckDB, it is empty if there is none.",
              takes(VARCHAR, VARCHAR)
                  .optionally(BIGINT)
                  .gives(VARCHAR, Specialised.on(Matches::extract, 1))),
          define(
              "similar",
              "`text SIMILAR TO pattern [ESCAPE character]` is `LIKE` with the groups, classes,"
                  + " alternatives and repeats of regular expressions.",
              takes(VARCHAR, VARCHAR)
                  .optionally(VARCHAR)
                  .gives(BOOLEAN, Specialised.on(Matches::similar, 1, 2))),
          urlPart("protocol", "`https` of `https://example.com/a/b?q=1#top`."),
          urlPart("host", "`example.com`."),
          urlPart("path", "`/a/b`."),
          urlPart("query", "`q=1`."),
          urlPart("fragment", "`top`. A part that a URL lacks is empty."),
          define(
              "url_extract_parameter",
              "The decoded value of the first parameter with a name, or NULL.",
              takes(VARCHAR, VARCHAR)
                  .gives(
                      VARCHAR,
                      site -> Row.each(site, row -> Urls.parameter(row.text(0), row.text(1))))),
          define(
              "url_encode",
              "As a value in a URL's query, with `+` for a space.",
              mapped(text -> URLEncoder.encode(text, StandardCharsets.UTF_8))),
          define("url_decode", "Undoes `url_encode`.", mapped(Urls::decode)),
          define(
              "natural_key",
              "A text that sorts as `COLLATE natural` sorts the argument.",
              mapped(Collations::natural)),
          define("numeric_key", "The same for `COLLATE numeric`.", mapped(Collations::numeric)));

  private TextTools() {}

  private static Form mapped(UnaryOperator<String> function) {
    return takes(VARCHAR)
        .gives(VARCHAR, site -> Row.each(site, row -> function.apply(row.text(0))));
  }

  private static Form test(BiPredicate<Span, Span> test) {
    return takes(VARCHAR, VARCHAR)
        .gives(BOOLEAN, _ -> Row.eachLong(row -> test.test(row.span(0), row.span(1)) ? 1 : 0));
  }

  static Form digest(String algorithm) {
    return takes(VARCHAR)
        .gives(VARCHAR, site -> Row.each(site, row -> Strings.digest(algorithm, row.span(0))));
  }

  private static Definition urlPart(String part, String meaning) {
    return define("url_extract_" + part, meaning, mapped(url -> Urls.part(url, part)));
  }

  private static void overlay(Row row, TextOutput output) {
    Span text = row.span(0);
    long before = row.integer(2) - 1;
    if (before < 0) {
      throw new GalenaException(SqlState.SUBSTRING_ERROR, "overlay counts positions from 1.");
    }
    output.append(text.before(text.skip(before)));
    output.append(row.span(1));
    output.append(
        text.after(text.skip(before + (row.has(3) ? row.integer(3) : row.span(1).characters()))));
  }

  private static long edits(String first, String second) {
    int[] from = first.codePoints().toArray();
    int[] to = second.codePoints().toArray();
    if (Math.max(from.length, to.length) > MOST_COMPARED) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "levenshtein takes texts of up to " + MOST_COMPARED + " characters.");
    }
    int[] costs = new int[to.length + 1];
    Arrays.setAll(costs, length -> length);
    for (int character : from) {
      int diagonal = costs[0]++;
      for (int index = 1; index <= to.length; index++) {
        int replaced = diagonal + (character == to[index - 1] ? 0 : 1);
        diagonal = costs[index];
        costs[index] = Math.min(replaced, Math.min(diagonal, costs[index - 1]) + 1);
      }
    }
    return costs[to.length];
  }
}
