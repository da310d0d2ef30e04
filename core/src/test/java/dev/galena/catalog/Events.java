package dev.galena.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.galena.base.GalenaException;
import dev.galena.base.Settings;
import dev.galena.base.SqlState;
import dev.galena.column.Coded;
import dev.galena.column.Field;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.segment.ColumnData;
import dev.galena.segment.Segment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/// The table `events (device, n)` of the catalog's tests, whose row `n` has the device `dn`.
final class Events {
  private Events() {}

  static Catalog open(Path directory) {
    return Catalog.open(directory, Settings.defaults());
  }

  static void create(Transaction change) {
    List<Field> columns =
        List.of(new Field("device", SqlType.VARCHAR), new Field("n", SqlType.BIGINT));
    change.createTable("events", columns, null, "device", List.of(), ZoneOffset.UTC);
  }

  /// Commits a segment of the rows from `from` up to `to`, and makes the table if it is missing.
  static void append(Catalog catalog, int from, int to) {
    try (Transaction change = catalog.begin()) {
      if (change.schema("events") == null) {
        create(change);
      }
      add(change, from, to);
      change.commit();
    }
  }

  static Segment add(Transaction change, int from, int to) {
    IdAssigner assigner = change.ids("events");
    List<String> devices = IntStream.range(from, to).mapToObj(n -> "d" + n).toList();
    int[] ids = assigner.assign(vector(SqlType.VARCHAR, devices), Scratch.HEAP);
    List<Integer> order =
        IntStream.range(0, to - from).boxed().sorted(Comparator.comparingInt(i -> ids[i])).toList();
    int[] sorted = order.stream().mapToInt(row -> ids[row]).toArray();
    Longs numbers = Longs.of(order.stream().mapToLong(row -> (long) from + row).toArray());
    return change.addSegment(
        "events",
        sorted.length,
        List.of(
            new ColumnData(0, SqlType.VARCHAR, () -> new Coded(sorted, sorted.length, assigner)),
            new ColumnData(1, SqlType.BIGINT, () -> numbers)));
  }

  static void drop(Catalog catalog) {
    try (Transaction change = catalog.begin()) {
      change.dropTable("events");
      change.commit();
    }
  }

  /// What [#read] gives for the rows from `from` up to `to`.
  static List<String> rows(int from, int to) {
    return IntStream.range(from, to).mapToObj(n -> "d" + n + " " + n).toList();
  }

  static List<String> read(Catalog catalog) {
    try (Snapshot snapshot = catalog.snapshot()) {
      return read(snapshot);
    }
  }

  static List<String> read(Snapshot snapshot) {
    Table table = snapshot.table("events");
    return table == null
        ? List.of()
        : table.segments().stream().flatMap(segment -> read(segment).stream()).toList();
  }

  static List<String> read(Segment segment) {
    List<Object> devices = column(segment, 0, SqlType.VARCHAR);
    List<Object> numbers = column(segment, 1, SqlType.BIGINT);
    return IntStream.range(0, segment.rows())
        .mapToObj(row -> devices.get(row) + " " + numbers.get(row))
        .toList();
  }

  static List<Object> column(Segment segment, int number, SqlType type) {
    return toList(type, segment.column(number, type).read(0, segment.rows(), null, Scratch.HEAP));
  }

  static Vector vector(SqlType type, List<?> values) {
    Physical physical = type.physical();
    VectorBuilder builder = new VectorBuilder(physical);
    values.forEach(value -> Values.append(builder, type, value));
    return builder.build();
  }

  static List<Object> toList(SqlType type, Vector vector) {
    Vector flat = vector.flatten(Scratch.HEAP);
    Object[] values = new Object[flat.rows()];
    Arrays.setAll(values, row -> Values.get(type, flat, row));
    return Arrays.asList(values);
  }

  /// The segment files and the id files.
  static List<Path> files(Path directory) throws IOException {
    List<Path> files = new ArrayList<>(list(directory.resolve("segments")));
    files.addAll(list(directory.resolve("ids")));
    return files;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  /// Asserts that the folder is sound, and holds no file that the catalog does not name.
  static void assertTidy(Catalog catalog, Path directory) throws IOException {
    CheckReport report = catalog.check();
    assertThat(report.problems()).isEmpty();
    assertThat(files(directory)).hasSize(report.segments() + report.idFiles());
  }

  static void assertRefused(SqlState state, String words, Executable code) {
    GalenaException failure = assertThrows(GalenaException.class, code);
    assertThat(failure).hasMessageContaining(words);
    assertThat(failure.state()).isEqualTo(state);
  }
}
