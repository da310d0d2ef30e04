package dev.galena.function.text;

import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// The regular-expression functions that give arrays.
public final class RegexpArrays {
  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "regexp_match",
              "The groups of the first match, or all of it if there are none. NULL if nothing"
                  + " matches.",
              form(RegexpArrays::groups)),
          define(
              "regexp_split_to_array", "Cuts the text at each match.", form(RegexpArrays::split)));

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

  private static @Nullable List<@Nullable String> groups(String text, Matcher matcher) {
    if (!matcher.find()) {
      return null;
    }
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
