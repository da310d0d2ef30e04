package dev.galena.function.text;

import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.galena.column.SqlType;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import dev.galena.function.nested.Unnesting;
import dev.galena.function.table.TableFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// The regular-expression functions that give arrays or rows.
public final class RegexpArrays {
  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "regexp_match",
              "The groups of the first match, or all of it if there are none. NULL if nothing"
                  + " matches.",
              form((_, matcher) -> matcher.find() ? groups(matcher) : null)),
          define(
              "regexp_split_to_array", "Cuts the text at each match.", form(RegexpArrays::split)),
          define(
              "regexp_extract_all",
              "Each match, or a group of each, as `regexp_extract` finds them.",
              takes(VARCHAR, VARCHAR)
                  .optionally(SqlType.BIGINT)
                  .gives(VARCHAR.array(), Specialised.on(Matches::extractAll, 1))));

  public static final List<TableFunction> TABLE_FUNCTIONS =
      List.of(
          table(
              "regexp_matches",
              "`regexp_match` as a row, or with the flag `g` as a row for each match.",
              "gicsn",
              VARCHAR.array(),
              RegexpArrays::matches),
          table(
              "regexp_split_to_table",
              "`regexp_split_to_array` as rows.",
              "icsn",
              VARCHAR,
              (text, pattern, _) -> split(text, pattern.matcher(text))));

  private interface Rows {
    List<?> of(String text, Pattern pattern, String flags);
  }

  private RegexpArrays() {}

  private static Form form(BiFunction<String, Matcher, @Nullable List<@Nullable String>> function) {
    Form.Binder binder =
        site -> {
          Pattern pattern = Regexps.compile(site, Regexps.flags(site, 2, "icsn"));
          return Row.each(site, row -> function.apply(row.text(0), pattern.matcher(row.text(0))));
        };
    return takes(VARCHAR, VARCHAR)
        .optionally(VARCHAR)
        .gives(VARCHAR.array(), Specialised.on(binder, 1, 2));
  }

  private static TableFunction table(
      String name, String meaning, String allowed, SqlType type, Rows rows) {
    TableFunction.Binder binder =
        (_, _) -> {
          Cache<List<String>, Pattern> patterns = CacheBuilder.newBuilder().maximumSize(64).build();
          return Unnesting.ofLists(
              type,
              row -> {
                String flags = Regexps.flags(row.has(2) ? row.text(2) : "", allowed);
                Pattern pattern =
                    patterns
                        .asMap()
                        .computeIfAbsent(
                            List.of(row.text(1), flags),
                            key -> Regexps.compile(key.getFirst(), flags));
                return rows.of(row.text(0), pattern, flags);
              });
        };
    return new TableFunction(
        name,
        meaning,
        List.of(name),
        List.of(
            TableFunction.Form.of(
                takes(VARCHAR, VARCHAR).optionally(VARCHAR),
                type.toString(),
                _ -> List.of(type),
                binder)));
  }

  private static List<?> matches(String text, Pattern pattern, String flags) {
    List<List<@Nullable String>> rows = new ArrayList<>();
    Matches all = new Matches(pattern, text, 1);
    while ((rows.isEmpty() || flags.contains("g")) && all.next()) {
      rows.add(groups(all.matcher()));
    }
    return rows;
  }

  private static List<@Nullable String> groups(Matcher matcher) {
    List<@Nullable String> groups = new ArrayList<>();
    for (int group = Math.min(1, matcher.groupCount()); group <= matcher.groupCount(); group++) {
      groups.add(matcher.group(group));
    }
    return groups;
  }

  /// An empty match does not cut at either end of the text, or right after another match.
  private static List<@Nullable String> split(String text, Matcher matcher) {
    List<@Nullable String> parts = new ArrayList<>();
    int start = 0;
    for (int from = 0;
        from < text.length() && matcher.find(from) && matcher.start() < text.length(); ) {
      if (matcher.end() > start) {
        parts.add(text.substring(start, matcher.start()));
        start = matcher.end();
      }
      from =
          matcher.end() > matcher.start()
              ? matcher.end()
              : text.offsetByCodePoints(matcher.end(), 1);
    }
    parts.add(text.substring(start));
    return parts;
  }
}
