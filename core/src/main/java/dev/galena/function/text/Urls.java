package dev.galena.function.text;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Takes URLs apart. Those in events are often not valid, so any text has parts, as in appendix B
/// of RFC 3986.
final class Urls {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?:(?<protocol>[^:/?#]++):)?"
              + "(?://(?:[^/?#@]*+@)?(?<host>\\[[^\\]/?#]*+]|[^/?#:]*+)[^/?#]*+)?"
              + "(?<path>[^?#]*+)(?:\\?(?<query>[^#]*+))?(?:#(?<fragment>.*))?",
          Pattern.DOTALL);

  private Urls() {}

  static String part(String url, String name) {
    Matcher parts = PARTS.matcher(url);
    return parts.matches() ? Objects.requireNonNullElse(parts.group(name), "") : "";
  }

  /// The first value of a parameter. One that cannot be decoded is returned as it stands.
  static @Nullable String parameter(String url, String name) {
    for (String pair : part(url, "query").split("&")) {
      if (pair.equals(name) || pair.startsWith(name + "=")) {
        String value = pair.substring(Math.min(pair.length(), name.length() + 1));
        try {
          return decode(value);
        } catch (GalenaException _) {
          return value;
        }
      }
    }
    return null;
  }

  static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException _) {
      throw new GalenaException(
          SqlState.INVALID_ESCAPE_SEQUENCE,
          "\"%.100s\" has a %% without two hexadecimal digits.".formatted(text));
    }
  }
}
