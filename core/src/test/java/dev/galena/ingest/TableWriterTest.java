package dev.galena.ingest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.base.Settings;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.Snapshot;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.column.Batch;
import dev.galena.column.Field;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.segment.Segment;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableWriterTest {
  private static final ZoneId ZONE = ZoneId.of("America/New_York");
  private static final int BATCH_ROWS = 1000;

  /// The clocks go forward on this day, so it has 23 hours.
  private static final LocalDate SHORT_DAY = LocalDate.of(2026, 3, 8);

  private record Event(Object time, String device, long serial) {
    String note() {
      return serial % 7 == 0 ? null : "note " + serial % 5;
    }

    List<Object> values() {
      return Arrays.asList(time, device, serial, note());
    }
  }

  @AutoClose private final Scheduler scheduler = new Scheduler(Settings.defaults().threads());
  private final Random random = new Random(1);
  private final List<Event> events = new ArrayList<>();
  private SqlType timeType = SqlType.TIMESTAMPTZ;
  @TempDir Path directory;

  @Test
  void givesFullDaysSegmentsOfTheirOwnAndLetsSparseOnesShare() {
    addEvents(null, 3);
    addEvents(LocalDate.of(1969, 12, 31), 2);
    addEvents(SHORT_DAY, 16_000);
    addEvents(SHORT_DAY.plusDays(1), 45_001);
    addEvents(SHORT_DAY.plusDays(2), 700);
    addEvents(LocalDate.of(2099, 1, 1), 1);

    List<List<Event>> segments = write("time", "device", 20_000, 1 << 20);

    assertEquals(List.of(5, 701, 15_000, 15_000, 15_001, 16_000), sizes(segments));
    for (List<Event> segment : segments) {
      if (segment.size() >= 15_000) {
        assertEquals(1, segment.stream().map(TableWriterTest::day).distinct().count());
      }
    }
  }

  @Test
  void writesASegmentForEachOfSomeEqualRows() {
    IntStream.range(0, 20).forEach(row -> events.add(new Event(Instant.EPOCH, null, row)));
    addEvents(null, 10);
    assertEquals(Collections.nCopies(30, 1), sizes(write("time", "device", 1, 1)));
  }

  @Test
  void sortsByADateWithoutAnEntity() {
    timeType = SqlType.DATE;
    for (int row = 0; row < 3_000; row++) {
      events.add(new Event(row == 9 ? null : SHORT_DAY.plusDays(random.nextInt(90)), "d", row));
    }
    assertEquals(List.of(3_000), sizes(write("time", null, 20_000, 1 << 14)));
  }

  @Test
  void cutsByEntityWithoutATime() {
    addEvents(SHORT_DAY, 3_000);
    assertEquals(List.of(1_500, 1_500), sizes(write(null, "device", 2_000, 1 << 26)));
  }

  @Test
  void keepsTheGivenOrderWithNeither() {
    addEvents(SHORT_DAY, 9_000);
    List<List<Event>> segments = write(null, null, 20_000, 1 << 16);
    assertEquals(List.of(events), segments);
  }

  @Test
  void writesNoSegmentForNoRows() {
    assertEquals(List.of(), write("time", "device", 20_000, 1 << 20));
  }

  /// Adds events all over a day, its first and last microseconds among them.
  private void addEvents(LocalDate day, int count) {
    for (int row = 0; row < count; row++) {
      Instant time = null;
      if (day != null) {
        long start = Values.toMicros(day.atStartOfDay(ZONE).toInstant());
        long end = Values.toMicros(day.plusDays(1).atStartOfDay(ZONE).toInstant());
        time =
            Values.toInstant(row == 0 ? start : row == 1 ? end - 1 : random.nextLong(start, end));
      }
      String device = random.nextInt(10) == 0 ? null : "device " + random.nextInt(2_000);
      events.add(new Event(time, device, events.size()));
    }
  }

  /// Writes the events in random order, checks that all are stored and that each segment is sorted,
  /// and returns the events of each segment.
  private List<List<Event>> write(String time, String entity, int segmentRows, long memory) {
    List<Event> bySerial = List.copyOf(events);
    Collections.shuffle(events, random);
    Settings settings = Settings.defaults().withMemory(2 * memory).withSizes(8192, 64, segmentRows);
    List<Field> fields =
        List.of(
            new Field("time", timeType),
            new Field("device", SqlType.VARCHAR),
            new Field("serial", SqlType.BIGINT),
            new Field("note", SqlType.VARCHAR));
    Cancellation cancellation = new Cancellation();
    try (Catalog catalog = Catalog.open(directory, settings)) {
      try (Transaction transaction = catalog.begin()) {
        TableSchema schema =
            transaction.createTable("events", fields, time, entity, List.of(), ZONE);
        try (TableWriter writer =
            new TableWriter(catalog, transaction, schema, scheduler, cancellation)) {
          int tasks = Math.ceilDiv(events.size(), BATCH_ROWS);
          scheduler.run(
              tasks,
              cancellation,
              (worker, task) -> {
                int position = tasks - 1 - task;
                writer.add(worker, position, batch(fields, position), new Scratch());
              });
          assertEquals(events.size(), writer.finish());
        }
        transaction.commit();
      }
      try (Snapshot snapshot = catalog.snapshot()) {
        TableSchema schema = snapshot.table("events").schema();
        List<List<Event>> segments =
            snapshot.table("events").segments().stream()
                .map(segment -> read(segment, schema, bySerial))
                .toList();
        assertEquals(
            LongStream.range(0, events.size()).boxed().toList(),
            segments.stream().flatMap(List::stream).map(Event::serial).sorted().toList());
        return segments;
      }
    }
  }

  private Batch batch(List<Field> fields, int position) {
    List<Event> rows =
        events.subList(position * BATCH_ROWS, Math.min(events.size(), (position + 1) * BATCH_ROWS));
    List<Vector> columns = new ArrayList<>();
    for (Field field : fields) {
      VectorBuilder builder = new VectorBuilder(field.type().physical());
      rows.forEach(row -> Values.append(builder, field.type(), row.values().get(columns.size())));
      columns.add(builder.build());
    }
    return Batch.of(columns, rows.size());
  }

  private static List<Event> read(Segment segment, TableSchema schema, List<Event> bySerial) {
    List<Vector> columns =
        schema.columns().stream()
            .map(column -> stored(segment, column).flatten(Scratch.HEAP))
            .toList();
    List<Event> rows = new ArrayList<>();
    List<long[]> keys = new ArrayList<>();
    for (int row = 0, id = 0; row < segment.rows(); row++) {
      List<Object> values = new ArrayList<>();
      for (TableColumn column : schema.columns()) {
        values.add(Values.get(column.type(), columns.get(values.size()), row));
      }
      Event event = bySerial.get(Math.toIntExact((Long) values.get(2)));
      assertEquals(event.values(), values);
      rows.add(event);
      while (schema.entity() != null && segment.firstRowOfId(id + 1) <= row) {
        id++;
      }
      keys.add(new long[] {id, schema.time() == null ? 0 : timeKey(event)});
    }
    assertEquals(keys.stream().sorted(Arrays::compare).toList(), keys);
    assertEquals(
        schema.entity() == null ? 1 : rows.stream().map(Event::device).distinct().count(),
        keys.stream().map(key -> key[0]).distinct().count());
    return rows;
  }

  private static Vector stored(Segment segment, TableColumn column) {
    return segment
        .column(column.number(), column.type())
        .read(0, segment.rows(), null, Scratch.HEAP);
  }

  private static long timeKey(Event event) {
    return switch (event.time()) {
      case null -> Long.MIN_VALUE;
      case LocalDate date -> date.toEpochDay();
      default -> Values.toMicros((Instant) event.time());
    };
  }

  private static LocalDate day(Event event) {
    return LocalDate.ofInstant((Instant) event.time(), ZONE);
  }

  private static List<Integer> sizes(List<List<Event>> segments) {
    return segments.stream().map(List::size).sorted(Comparator.naturalOrder()).toList();
  }
}
