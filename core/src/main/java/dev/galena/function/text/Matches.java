package dev.galena.function.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.function.CallSite;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The successive matches of a regular expression in a text, and the functions that count them or
/// pick one. The pattern, at index 1, and the flags are constant.
final class Matches {
  private static final String FLAGS = "icsn";

  private final String text;
  private final Matcher matcher;
  private int from;

  /// @param start the first character to look at, from 1
  Matches(Pattern pattern, String text, long start) {
    this.text = text;
    this.matcher = pattern.matcher(text);
    boolean within = start == 1 || start - 1 <= text.codePointCount(0, text.length());
    this.from = within ? text.offsetByCodePoints(0, (int) start - 1) : text.length() + 1;
  }

  Matcher matcher() {
    return matcher;
  }

  boolean next() {
    if (from > text.length() || !matcher.find(from)) {
      return false;
    }
    int end = matcher.end();
    boolean isEmpty = end == matcher.start();
    from = !isEmpty ? end : end == text.length() ? end + 1 : text.offsetByCodePoints(end, 1);
    return true;
  }

  /// Moves on by `count` matches, and tells whether the last has `group`.
  private boolean reach(long count, long group) {
    for (long left = count; left > 0; left--) {
      if (!next()) {
        return false;
      }
    }
    return group <= matcher.groupCount() && matcher.start((int) group) >= 0;
  }

  /// An optional argument, which is `least` by default and may not be less.
  static long atLeast(long least, Row row, int index) {
    long value = row.has(index) ? row.integer(index) : least;
    if (value < least) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "Argument %d is %d, and must be at least %d.".formatted(index + 1, value, least));
    }
    return value;
  }

  static Implementation count(CallSite site) {
    Pattern pattern = Regexps.compile(site, Regexps.flags(site, 3, FLAGS));
    return Row.eachLong(row -> {
      long count = 0;
      for (Matches all = new Matches(pattern, row.text(0), atLeast(1, row, 2)); all.next(); ) {
        count++;
      }
      return count;
    });
  }

  static Implementation substring(CallSite site) {
    Pattern pattern = Regexps.compile(site, Regexps.flags(site, 4, FLAGS));
    return Row.each(
        site,
        row -> {
          Matches all = new Matches(pattern, row.text(0), atLeast(1, row, 2));
          long group = group(pattern, row, 5);
          return all.reach(atLeast(1, row, 3), group) ? all.matcher.group((int) group) : null;
        });
  }

  static Implementation position(CallSite site) {
    Pattern pattern = Regexps.compile(site, Regexps.flags(site, 5, FLAGS));
    return Row.eachLong(row -> {
      Matches all = new Matches(pattern, row.text(0), atLeast(1, row, 2));
      long group = group(pattern, row, 6);
      if (!all.reach(atLeast(1, row, 3), group)) {
        return 0;
      }
      boolean after = atLeast(0, row, 4) > 0;
      int at = after ? all.matcher.end((int) group) : all.matcher.start((int) group);
      return all.text.codePointCount(0, at) + 1L;
    });
  }

  /// A pattern without groups counts as its own first one.
  private static long group(Pattern pattern, Row row, int index) {
    long group = atLeast(0, row, index);
    return group == 1 && pattern.groupCount() == 0 ? 0 : group;
  }

  /// As in DuckDB and Presto, the earliest alternative wins, and classes hold only ASCII.
  private static Pattern plain(CallSite site) {
    String pattern = site.constant(1, String.class);
    return Regexps.compile(pattern, pattern, 0);
  }

  static Implementation extractAll(CallSite site) {
    Pattern pattern = plain(site);
    return Row.each(
        site,
        row -> {
          List<@Nullable String> found = new ArrayList<>();
          long group = atLeast(0, row, 2);
          for (Matches all = new Matches(pattern, row.text(0), 1); all.next(); ) {
            found.add(group <= pattern.groupCount() ? all.matcher.group((int) group) : null);
          }
          return found;
        });
  }

  static Implementation extract(CallSite site) {
    Pattern pattern = plain(site);
    return Row.each(
        site,
        row -> {
          Matches all = new Matches(pattern, row.text(0), 1);
          long group = atLeast(0, row, 2);
          return all.reach(1, group) ? Objects.requireNonNull(all.matcher.group((int) group)) : "";
        });
  }

  static Implementation similar(CallSite site) {
    String escape = site.arity() > 2 ? site.constant(2, String.class) : "\\";
    if (escape.length() > 1) {
      throw new GalenaException(
          SqlState.INVALID_ESCAPE_SEQUENCE, "An escape is one character, or none.");
    }
    String written = site.constant(1, String.class);
    StringBuilder expression = new StringBuilder();
    boolean inClass = false;
    for (int at = 0; at < written.length(); at++) {
      char next = written.charAt(at);
      if (escape.indexOf(next) >= 0 && at + 1 < written.length()) {
        at++;
        expression.append('\\').append(written.charAt(at));
      } else if (next == '\\' || (!inClass && ".^$".indexOf(next) >= 0)) {
        expression.append('\\').append(next);
      } else {
        boolean isWild = !inClass && (next == '%' || next == '_');
        expression.append(!isWild ? String.valueOf(next) : next == '%' ? ".*" : ".");
        inClass = inClass ? next != ']' : next == '[';
      }
    }
    return RegexpTest.of(
        Regexps.compile(written, PosixSyntax.toRe2(expression.toString()), Pattern.DOTALL), true);
  }
}
