package dev.galena.function.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import java.util.Objects;
import java.util.stream.Stream;

/// The regular-expression functions. The pattern, at index 1, and the flags are constant.
final class Regexps {
  private Regexps() {}

  static Implementation like(CallSite site) {
    return RegexpTest.of(compile(site, flags(site, 2, "icsn")), false);
  }

  /// The first group of the first match, or all of it if there are no groups.
  static Implementation substring(CallSite site) {
    Pattern pattern = compile(site, "");
    return Row.each(
        site,
        row -> {
          Matcher matcher = pattern.matcher(row.text(0));
          return matcher.find() ? matcher.group(Math.min(1, pattern.groupCount())) : null;
        });
  }

  /// After the replacement come the flags, or else a start, which match to replace, and the flags.
  static Implementation replace(CallSite site) {
    boolean hasStart = site.arity() > 3 && site.parameter(3).isInteger();
    String flags = flags(site, hasStart ? 5 : 3, "gicsn");
    Pattern pattern = compile(site, flags);
    return Row.each(
        site,
        row -> {
          long chosen =
              hasStart && row.has(4) ? Matches.atLeast(0, row, 4) : flags.contains("g") ? 0 : 1;
          String text = row.text(0);
          Matches matches = new Matches(pattern, text, hasStart ? Matches.atLeast(1, row, 3) : 1);
          return replace(text, matches, row.text(2), chosen);
        });
  }

  /// @param chosen the number of the match to replace, or 0 for all
  private static String replace(String text, Matches matches, String replacement, long chosen) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (long number = 1; (chosen == 0 || number <= chosen) && matches.next(); number++) {
      if (chosen == 0 || number == chosen) {
        result.append(text, copied, matches.matcher().start());
        expand(replacement, matches.matcher(), result);
        copied = matches.matcher().end();
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  private static void expand(String replacement, Matcher matcher, StringBuilder result) {
    for (int at = 0; at < replacement.length(); at++) {
      char unit = replacement.charAt(at);
      char escaped =
          unit == '\\' && at + 1 < replacement.length() ? replacement.charAt(at + 1) : ' ';
      if (escaped == '&' || (escaped >= '1' && escaped <= '9')) {
        int group = escaped == '&' ? 0 : escaped - '0';
        result.append(
            group <= matcher.groupCount() ? Objects.toString(matcher.group(group), "") : "");
        at++;
      } else {
        result.append(unit);
        at += escaped == '\\' ? 1 : 0;
      }
      TextOutput.checkLength(result.length());
    }
  }

  static String flags(CallSite site, int index, String allowed) {
    return flags(site.arity() > index ? site.constant(index, String.class) : "", allowed);
  }

  static String flags(String flags, String allowed) {
    if (!flags.chars().allMatch(flag -> allowed.indexOf(flag) >= 0)) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "The flags \"%s\" are not all among \"%s\".".formatted(flags, allowed));
    }
    return flags;
  }

  static Pattern compile(CallSite site, String flags) {
    return compile(site.constant(1, String.class), flags);
  }

  static Pattern compile(String pattern, String flags) {
    int options =
        Pattern.LONGEST_MATCH * (isLazy(pattern) ? 0 : 1)
            | (flags.lastIndexOf('i') > flags.lastIndexOf('c') ? Pattern.CASE_INSENSITIVE : 0)
            | (flags.lastIndexOf('n') > flags.lastIndexOf('s')
                ? Pattern.MULTILINE
                : Pattern.DOTALL);
    return compile(pattern, PosixSyntax.toRe2(pattern), options);
  }

  /// @param written what `re2` was made from
  static Pattern compile(String written, String re2, int options) {
    try {
      return Pattern.compile(re2, options);
    } catch (PatternSyntaxException fault) {
      throw invalid(written, fault.getDescription());
    }
  }

  static GalenaException invalid(String pattern, String fault) {
    return new GalenaException(
        SqlState.INVALID_REGULAR_EXPRESSION,
        "\"%s\" is not a valid regular expression: %s.".formatted(pattern, fault));
  }

  /// PostgreSQL takes the longest match, unless the pattern asks for a short one.
  private static boolean isLazy(String pattern) {
    return Stream.of("*?", "+?", "??", "}?").anyMatch(pattern.replaceAll("\\\\.", "x")::contains);
  }
}
