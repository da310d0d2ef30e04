package dev.galena.function;

import static dev.galena.column.SqlType.DATE;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.column.SqlType.VARCHAR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Times around every change of offset in some awkward zones, against `java.time`.
class ZoneTest {
  private static final List<ZoneId> ZONES =
      Stream.of(
              "UTC",
              "+05:45",
              "Asia/Shanghai",
              "America/New_York",
              "America/Sao_Paulo",
              "America/St_Johns",
              "America/Havana",
              "America/Juneau",
              "Australia/Lord_Howe",
              "Pacific/Apia",
              "Europe/Dublin",
              "Africa/Casablanca")
          .map(ZoneId::of)
          .toList();

  @Test
  void conversionsAgreeWithJavaTime() {
    for (ZoneId zone : ZONES) {
      List<Instant> instants = new ArrayList<>(aroundChanges(zone));
      Collections.shuffle(instants, new Random(1));
      List<LocalDateTime> readings =
          instants.stream().map(at -> LocalDateTime.ofInstant(at, zone)).toList();
      assertEquals(readings, Call.cast(TIMESTAMPTZ, TIMESTAMP, zone).apply(instants));
      assertEquals(
          readings.stream().map(LocalDateTime::toLocalDate).toList(),
          Call.cast(TIMESTAMPTZ, DATE, zone).apply(instants));
      assertEquals(
          readings.stream().map(time -> (long) time.getHour()).toList(),
          Call.of("hour", zone, List.of(TIMESTAMPTZ)).apply(instants));
      assertEquals(
          readings.stream()
              .map(time -> toInstant(time.toLocalDate().withDayOfMonth(1).atStartOfDay(), zone))
              .toList(),
          truncation("month", zone).apply(instants));
      List<LocalDateTime> anyReadings =
          readings.stream().map(time -> time.plusMinutes(20)).toList();
      assertEquals(
          anyReadings.stream().map(time -> toInstant(time, zone)).toList(),
          Call.cast(TIMESTAMP, TIMESTAMPTZ, zone).apply(anyReadings));
    }
  }

  @Test
  void whatClaimsToBeMonotonicIs() {
    for (ZoneId zone : ZONES) {
      List<Call> calls = new ArrayList<>();
      Stream.of("second", "minute", "hour", "day", "week", "month", "year")
          .forEach(unit -> calls.add(truncation(unit, zone)));
      Stream.of("year", "month", "hour")
          .forEach(field -> calls.add(Call.of(field, zone, List.of(TIMESTAMPTZ))));
      Stream.of(DATE, TIMESTAMP).forEach(type -> calls.add(Call.cast(TIMESTAMPTZ, type, zone)));
      Stream.of(new Interval(1, 0, 0), new Interval(0, 1, 0), new Interval(0, 0, 1))
          .forEach(step ->
              calls.add(Call.of("+", zone, List.of(TIMESTAMPTZ, SqlType.INTERVAL), null, step)));
      for (Call call : calls) {
        if (call.bound().monotonic()) {
          List<Object> results = call.apply(aroundChanges(zone));
          assertEquals(results.stream().sorted().toList(), results, zone + " " + call);
        }
      }
    }
  }

  @Test
  void daysAreMonotonicInEverydayZones() {
    for (String zone : List.of("UTC", "Asia/Shanghai", "America/New_York", "Europe/Berlin")) {
      assertTrue(Call.cast(TIMESTAMPTZ, DATE, ZoneId.of(zone)).bound().monotonic(), zone);
      assertTrue(truncation("week", ZoneId.of(zone)).bound().monotonic(), zone);
    }
  }

  private static Call truncation(String unit, ZoneId zone) {
    return Call.of("date_trunc", zone, List.of(VARCHAR, TIMESTAMPTZ), unit);
  }

  private static Instant toInstant(LocalDateTime time, ZoneId zone) {
    return time.atZone(zone).withLaterOffsetAtOverlap().toInstant();
  }

  private static List<Instant> aroundChanges(ZoneId zone) {
    Instant start = Instant.parse("1850-01-01T00:00:00Z");
    Stream<Instant> changes =
        Stream.iterate(
                zone.getRules().nextTransition(start),
                change -> change != null && change.getDateTimeAfter().getYear() < 2040,
                change -> zone.getRules().nextTransition(change.getInstant()))
            .map(ZoneOffsetTransition::getInstant);
    return Stream.concat(Stream.of(start, Instant.EPOCH), changes)
        .flatMap(at ->
            LongStream.of(-1440, -60, -30, 0, 30, 60, 1440)
                .mapToObj(minutes -> at.plusSeconds(60 * minutes)))
        .flatMap(at -> Stream.of(at.minusNanos(1000), at))
        .sorted()
        .toList();
  }
}
