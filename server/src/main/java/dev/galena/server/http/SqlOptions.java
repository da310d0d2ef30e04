package dev.galena.server.http;

import dev.galena.base.GalenaException;
import dev.galena.base.Quantities;
import dev.galena.base.SqlState;
import dev.galena.function.time.Zones;
import dev.galena.server.text.CsvFormat;
import dev.galena.server.text.JsonFormat;
import dev.galena.server.text.RowWriter;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The query parameters of `/sql`.
record SqlOptions(
    Format format,
    @Nullable ZoneId timeZone,
    @Nullable Duration timeout,
    List<@Nullable Object> values) {
  record Format(String contentType, RowWriter writer) {}

  static final Format JSON = new Format("application/json", JsonFormat::writeDocument);
  private static final Format NDJSON = new Format("application/x-ndjson", JsonFormat::writeLines);
  private static final Format CSV = new Format("text/csv; charset=utf-8", CsvFormat::write);

  /// Refuses an unknown parameter, as a misspelt `timezone` would change the answer unseen.
  static SqlOptions parse(Map<String, List<String>> parameters) {
    Format format = JSON;
    ZoneId timeZone = null;
    Duration timeout = null;
    List<@Nullable Object> values = List.of();
    for (Map.Entry<String, List<String>> parameter : parameters.entrySet()) {
      String name = parameter.getKey();
      String value = String.join(",", parameter.getValue());
      switch (name) {
        case "format" -> format = format(value);
        case "params" -> values = JsonParameters.parse(value);
        case "timezone" -> timeZone = timeZone(value);
        case "timeout" -> timeout = Quantities.timeout(value);
        // Galena keeps no earlier result and no stored aggregate, so "off" always holds.
        case "cache", "cubes" -> {
          if (!value.equals("on") && !value.equals("off")) {
            throw invalid(name, value, "on or off");
          }
        }
        default ->
            throw new GalenaException(
                SqlState.INVALID_PARAMETER_VALUE,
                "/sql has no parameter %s. It takes format, params, timezone, timeout, cache and cubes."
                    .formatted(name));
      }
    }
    return new SqlOptions(format, timeZone, timeout, values);
  }

  private static Format format(String name) {
    return switch (name) {
      case "json" -> JSON;
      case "ndjson" -> NDJSON;
      case "csv" -> CSV;
      default -> throw invalid("format", name, "json, ndjson or csv");
    };
  }

  /// An offset counts eastward, as in ISO 8601. Its plus sign, unless escaped, arrives as a space.
  private static ZoneId timeZone(String name) {
    if (!name.matches("[-+ ]\\d.*")) {
      return Zones.require(name);
    }
    try {
      return ZoneOffset.of(name.replace(' ', '+'));
    } catch (DateTimeException unknown) {
      throw invalid("timezone", name, "a zone such as Asia/Shanghai, UTC or +08:00");
    }
  }

  private static GalenaException invalid(String name, String value, String expected) {
    return new GalenaException(
        SqlState.INVALID_PARAMETER_VALUE,
        "The parameter %s is \"%s\", but must be %s.".formatted(name, value, expected));
  }
}
