package dev.galena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Days large enough for segments of their own, grouped by the clocks of other zones.
class LocalDaysTest {
  private static final int ROWS = 70_000;
  private static final int STEP_SECONDS = 4;

  /// Clocks go back on the second day in North America: in Havana, across midnight.
  private static final Instant START = Instant.parse("2026-10-31T00:00:00Z");

  private static final Map<String, Function<ZonedDateTime, Object>> KEYS =
      Map.of(
          "t::date", ZonedDateTime::toLocalDate,
          "date_trunc('day', t::timestamp)",
              time -> time.toLocalDateTime().truncatedTo(ChronoUnit.DAYS),
          "extract(day FROM t)", time -> (long) time.getDayOfMonth(),
          "extract(hour FROM t) >= 12", time -> time.getHour() >= 12,
          "hour(t) / 8", time -> (long) (time.getHour() / 8),
          "(t::timestamp + INTERVAL '1 month 7 minutes')::date",
              time -> time.toLocalDateTime().plusMonths(1).plusMinutes(7).toLocalDate(),
          "to_char(t, 'MM/DD TZH:TZM')", DateTimeFormatter.ofPattern("MM/dd xxx")::format);

  @Test
  void agreeWithTheCalendar(@TempDir Path folder) {
    try (Galena galena = Galena.open(folder)) {
      Session session = galena.session();
      session
          .execute(
              """
              CREATE TABLE ticks WITH (time = 't', entity = 'who', timezone = 'Asia/Tokyo') AS
              SELECT TIMESTAMPTZ '%s' + n * INTERVAL '%d seconds' AS t, n %% 701 AS who, n
              FROM generate_series(0, %d) n\
              """
                  .formatted(START, STEP_SECONDS, ROWS - 1))
          .close();
      for (String zone :
          List.of("America/New_York", "America/Havana", "Asia/Kathmandu", "Asia/Tokyo")) {
        session.setTimeZone(ZoneId.of(zone));
        KEYS.forEach((key, meaning) ->
            assertEquals(expected(ZoneId.of(zone), meaning), sums(session, key), zone + " " + key));
      }
    }
  }

  private static Map<Object, Object> expected(ZoneId zone, Function<ZonedDateTime, Object> key) {
    Map<Object, Object> sums = new HashMap<>();
    for (long n = 0; n < ROWS; n++) {
      ZonedDateTime time = START.plusSeconds(n * STEP_SECONDS).atZone(zone);
      sums.merge(key.apply(time), n, (a, b) -> (Long) a + (Long) b);
    }
    return sums;
  }

  private static Map<Object, Object> sums(Session session, String key) {
    Map<Object, Object> sums = new HashMap<>();
    try (Result result = session.execute("SELECT " + key + ", sum(n) FROM ticks GROUP BY 1")) {
      result.rows().forEach(row -> sums.put(row.get(0), row.get(1)));
    }
    return sums;
  }
}
