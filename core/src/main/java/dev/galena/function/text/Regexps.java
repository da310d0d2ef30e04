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
    Pattern pattern = compile(site, flags(site, 2, "icsn"));
    return Row.eachLong(row -> pattern.matcher(row.text(0)).find() ? 1 : 0);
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

  static Implementation replace(CallSite site) {
    String flags = flags(site, 3, "gicsn");
    Pattern pattern = compile(site, flags);
    boolean all = flags.contains("g");
    return Row.each(site, row -> replace(row.text(0), pattern, row.text(2), all));
  }

  private static String replace(String text, Pattern pattern, String replacement, boolean all) {
    StringBuilder result = new StringBuilder();
    Matcher matcher = pattern.matcher(text);
    int copied = 0;
    for (int from = 0; from <= text.length() && matcher.find(from); ) {
      result.append(text, copied, matcher.start());
      expand(replacement, matcher, result);
      copied = matcher.end();
      if (!all || (copied == matcher.start() && copied == text.length())) {
        break;
      }
      from = copied > matcher.start() ? copied : text.offsetByCodePoints(copied, 1);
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
    String flags = site.arity() > index ? site.constant(index, String.class) : "";
    if (!flags.chars().allMatch(flag -> allowed.indexOf(flag) >= 0)) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "The flags \"%s\" are not all among \"%s\".".formatted(flags, allowed));
    }
    return flags;
  }

  static Pattern compile(CallSite site, String flags) {
    String pattern = site.constant(1, String.class);
    int options =
        Pattern.LONGEST_MATCH * (isLazy(pattern) ? 0 : 1)
            | (flags.lastIndexOf('i') > flags.lastIndexOf('c') ? Pattern.CASE_INSENSITIVE : 0)
            | (flags.lastIndexOf('n') > flags.lastIndexOf('s')
                ? Pattern.MULTILINE
                : Pattern.DOTALL);
    try {
      return Pattern.compile(pattern, options);
    } catch (PatternSyntaxException fault) {
      throw new GalenaException(
          SqlState.INVALID_REGULAR_EXPRESSION,
          "\"%s\" is not a valid regular expression: %s."
              .formatted(pattern, fault.getDescription()));
    }
  }

  /// PostgreSQL takes the longest match, unless the pattern asks for a short one.
  private static boolean isLazy(String pattern) {
    return Stream.of("*?", "+?", "??", "}?").anyMatch(pattern.replaceAll("\\\\.", "x")::contains);
  }
}
