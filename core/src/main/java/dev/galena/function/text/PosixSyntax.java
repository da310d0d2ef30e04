package dev.galena.function.text;

import com.google.common.base.Suppliers;
import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Rewrites a regular expression of PostgreSQL's for RE2, whose classes hold only ASCII.
final class PosixSyntax {
  /// An escape, a named class, the start or end of a list of characters, or a lookaround.
  private static final Pattern PART =
      Pattern.compile(
          "\\\\u\\p{XDigit}{4}|\\\\.|\\[:[a-z]+:]|\\[\\^?]?|]|\\(\\?<?[=!]", Pattern.DOTALL);

  /// The inside of the list of characters that each class stands for.
  private static final Map<String, Supplier<String>> CLASSES =
      Map.ofEntries(
          Map.entry("\\w", ranges(PosixSyntax::isWord)),
          Map.entry("\\W", ranges(point -> !isWord(point))),
          Map.entry("\\s", ranges(PosixSyntax::isSpace)),
          Map.entry("\\S", ranges(point -> !isSpace(point))),
          Map.entry("[:word:]", ranges(PosixSyntax::isWord)),
          Map.entry("[:space:]", ranges(PosixSyntax::isSpace)),
          Map.entry("[:alpha:]", ranges(Character::isAlphabetic)),
          Map.entry("[:alnum:]", ranges(point -> point != '_' && isWord(point))),
          Map.entry("[:upper:]", ranges(Character::isUpperCase)),
          Map.entry("[:lower:]", ranges(Character::isLowerCase)),
          Map.entry("[:punct:]", () -> "\\pP\\pS"));

  private PosixSyntax() {}

  static String toRe2(String pattern) {
    StringBuilder result = new StringBuilder();
    boolean inList = false;
    int at = 0;
    for (Matcher found = PART.matcher(pattern); found.find(at); ) {
      String part = found.group();
      if (part.startsWith("[") && inList != part.endsWith(":]")) {
        // A bracket within a list is itself, and a named class needs a list around it.
        part = "[";
      }
      result.append(pattern, at, found.start()).append(rewritten(part, inList));
      inList = inList ? !part.equals("]") : part.startsWith("[");
      at = found.start() + part.length();
    }
    return result.append(pattern, at, pattern.length()).toString();
  }

  private static String rewritten(String part, boolean inList) {
    Supplier<String> members = CLASSES.get(part);
    if (members != null) {
      return inList ? members.get() : "[" + members.get() + "]";
    } else if (part.startsWith("\\u") && part.length() > 2) {
      return "\\x{" + part.substring(2) + "}";
    } else if (inList) {
      return part;
    }
    return switch (part) {
      case "\\Z" -> "\\z";
      case "\\m", "\\M", "\\y", "\\Y" ->
          throw unsupported(part, " Write (^|\\W) before a word and (\\W|$) after it.");
      case "(?=", "(?!", "(?<=", "(?<!", "\\1", "\\2", "\\3" -> throw unsupported(part, "");
      default -> part;
    };
  }

  private static GalenaException unsupported(String part, String advice) {
    return new GalenaException(
        SqlState.FEATURE_NOT_SUPPORTED,
        part + " is not supported in a regular expression." + advice);
  }

  private static boolean isWord(int point) {
    return point == '_' || Character.isAlphabetic(point) || Character.isDigit(point);
  }

  /// Java also counts the separators of files and records.
  private static boolean isSpace(int point) {
    return Character.isWhitespace(point) && (point < 0x1C || point > 0x1F);
  }

  private static Supplier<String> ranges(IntPredicate member) {
    return Suppliers.memoize(() -> {
      StringBuilder list = new StringBuilder();
      for (int point = 0; point <= Character.MAX_CODE_POINT; point++) {
        int first = point;
        while (point <= Character.MAX_CODE_POINT && member.test(point)) {
          point++;
        }
        if (point > first) {
          list.append("\\x{%x}-\\x{%x}".formatted(first, point - 1));
        }
      }
      return list.toString();
    });
  }
}
