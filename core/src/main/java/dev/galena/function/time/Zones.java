package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// Finds time zones by the names that PostgreSQL takes, in any case.
public final class Zones {
  /// An abbreviation is one offset all year round.
  private static final Map<String, Integer> ABBREVIATIONS =
      Map.ofEntries(
          Map.entry("z", 0),
          Map.entry("utc", 0),
          Map.entry("gmt", 0),
          Map.entry("wet", 0),
          Map.entry("bst", 1),
          Map.entry("cet", 1),
          Map.entry("met", 1),
          Map.entry("cest", 2),
          Map.entry("eet", 2),
          Map.entry("eest", 3),
          Map.entry("hkt", 8),
          Map.entry("jst", 9),
          Map.entry("kst", 9),
          Map.entry("edt", -4),
          Map.entry("est", -5),
          Map.entry("cdt", -5),
          Map.entry("cst", -6),
          Map.entry("mdt", -6),
          Map.entry("mst", -7),
          Map.entry("pdt", -7),
          Map.entry("pst", -8),
          Map.entry("hst", -10));

  private static final Pattern POSIX =
      Pattern.compile("(?:utc|gmt)?([-+]?)(0?\\d|1[0-5])(?::([0-5]\\d))?");

  private Zones() {}

  /// The zone that a function's argument names. As in POSIX, `UTC+8` lies west of Greenwich.
  public static ZoneId require(String name) {
    ZoneId zone = find(name);
    if (zone != null) {
      return zone;
    }
    Matcher offset = POSIX.matcher(Names.fold(name));
    if (!offset.matches()) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "There is no time zone \"%s\".%s"
              .formatted(name, Names.suggestion(name, Regions.BY_NAME.values())));
    }
    int sign = offset.group(1).equals("-") ? 1 : -1;
    int minutes = Integer.parseInt(Objects.requireNonNullElse(offset.group(3), "0"));
    return ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes);
  }

  /// As [#require], but a bare offset such as `+08` lies east of Greenwich.
  static ZoneId requireIso(String name) {
    ZoneId zone = require(name);
    return zone instanceof ZoneOffset offset && (name.startsWith("+") || name.startsWith("-"))
        ? ZoneOffset.ofTotalSeconds(-offset.getTotalSeconds())
        : zone;
  }

  /// The zone of an abbreviation or a region.
  static @Nullable ZoneId find(String name) {
    String folded = Names.fold(name);
    Integer hours = ABBREVIATIONS.get(folded);
    if (hours != null) {
      return ZoneOffset.ofHours(hours);
    }
    String region = Regions.BY_NAME.get(folded);
    return region == null ? null : ZoneId.of(region);
  }

  /// Loads the JDK's zone database when it is first needed.
  private static final class Regions {
    static final Map<String, String> BY_NAME =
        ZoneId.getAvailableZoneIds().stream().collect(Collectors.toMap(Names::fold, id -> id));
  }
}
