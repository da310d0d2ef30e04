package dev.galena.catalog;

import static dev.galena.catalog.Events.append;
import static dev.galena.catalog.Events.assertRefused;
import static dev.galena.catalog.Events.assertTidy;
import static dev.galena.catalog.Events.files;
import static dev.galena.catalog.Events.open;
import static dev.galena.catalog.Events.read;
import static dev.galena.catalog.Events.rows;
import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.galena.base.Cancellation;
import dev.galena.base.SqlState;
import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.segment.Segment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CatalogTest {
  private static final List<Field> FIELDS =
      List.of(
          new Field("Ts", SqlType.TIMESTAMP),
          new Field("北京 \0'", SqlType.decimal(12, 2)),
          new Field("Id", SqlType.INTEGER),
          new Field("x", SqlType.DOUBLE));

  @TempDir Path directory;

  @Test
  void keepsSchemasRowsAndTokensInAFolderOfAnyName() {
    Path odd = directory.resolve("a b?mode=ro#%41").resolve("data");
    TableSchema schema;
    try (Catalog catalog = open(odd)) {
      append(catalog, 0, 10);
      try (Transaction change = catalog.begin()) {
        change.createTable("Sales", FIELDS, "ts", "ID", List.of(), ZoneId.of("Asia/Shanghai"));
        change.addColumn("SALES", new Field("note", SqlType.VARCHAR));
        schema = change.widenColumn("sales", "id", SqlType.BIGINT);
        change.putToken("sales", "file", "one");
        change.putToken("sales", "half \ud800", "two");
        change.commit();
      }
      try (Transaction change = catalog.begin()) {
        change.putToken("sales", "file", "three");
        change.commit();
      }
    }
    try (Catalog catalog = open(odd);
        Transaction change = catalog.begin()) {
      assertThat(change.base().tables())
          .extracting(table -> table.schema().name())
          .containsExactly("events", "Sales");
      assertThat(change.schema("sales")).isEqualTo(schema);
      assertThat(schema.entity()).isEqualTo(new TableColumn(2, "Id", SqlType.BIGINT));
      assertThat(schema.columns().getLast()).isEqualTo(new TableColumn(4, "note", SqlType.VARCHAR));
      assertThat(change.tokens("sales")).hasSize(2).containsEntry("file", "three");
      assertThat(change.tokens("events")).isEmpty();
      assertThat(read(catalog)).isEqualTo(rows(0, 10));
    }
  }

  @Test
  void refusesUnfitSchemas() {
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 3);
      try (Transaction change = catalog.begin()) {
        assertRefused(SqlState.DUPLICATE_TABLE, "events", () -> Events.create(change));
        assertRefused(
            SqlState.UNDEFINED_TABLE, "Did you mean events?", () -> change.dropTable("evnts"));
        assertRefused(
            SqlState.DUPLICATE_COLUMN,
            "named N",
            () -> change.addColumn("events", new Field("N", SqlType.DATE)));
        assertRefused(
            SqlState.UNDEFINED_COLUMN,
            "Did you mean Ts?",
            () -> change.createTable("t", FIELDS, "tss", null, List.of(), UTC));
        assertRefused(
            SqlState.DATATYPE_MISMATCH,
            "cannot be the time column",
            () -> change.createTable("t", FIELDS, "x", null, List.of(), UTC));
        assertRefused(
            SqlState.DATATYPE_MISMATCH,
            "cannot be the entity",
            () -> change.createTable("t", FIELDS, null, "x", List.of(), UTC));
        assertRefused(
            SqlState.DATATYPE_MISMATCH,
            "cannot be read as DATE",
            () -> change.widenColumn("events", "n", SqlType.DATE));
      }
    }
  }

  @Test
  void anEmptyTableTakesAnyTypeForItsEntity() throws IOException {
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 3);
      try (Transaction change = catalog.begin()) {
        change.removeSegment("events", change.base().table("events").segments().getFirst());
        change.widenColumn("events", "device", SqlType.BIGINT);
        assertThat(change.ids("events").size()).isOne();
        assertThat(change.widenColumn("events", "device", SqlType.DOUBLE).entity()).isNull();
        change.commit();
      }
      assertThat(files(directory)).isEmpty();
    }
  }

  @Test
  void closingWithoutCommitLeavesNothing() throws IOException {
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 10);
      try (Transaction change = catalog.begin()) {
        assertThat(read(Events.add(change, 10, 20))).isEqualTo(rows(10, 20));
        change.putToken("events", "file", "held");
        assertThat(read(catalog)).isEqualTo(rows(0, 10));
      }
      assertTidy(catalog, directory);
      append(catalog, 20, 30);
      try (Transaction change = catalog.begin()) {
        assertThat(change.tokens("events")).isEmpty();
        assertThat(change.ids("events").size()).isEqualTo(21);
      }
    }
  }

  @Test
  void aTableMadeAgainStartsEmpty() throws IOException {
    try (Catalog catalog = open(directory)) {
      for (int round = 0; round < 2; round++) {
        try (Transaction change = catalog.begin()) {
          if (round > 0) {
            change.dropTable("events");
          }
          Events.create(change);
          change.putToken("events", "round " + round, "");
          Events.add(change, round, round + 1);
          change.commit();
        }
      }
      try (Transaction change = catalog.begin()) {
        assertThat(change.tokens("events")).isEqualTo(Map.of("round 1", ""));
        assertThat(read(change.base())).isEqualTo(rows(1, 2));
      }
      assertTidy(catalog, directory);
    }
  }

  @Test
  void snapshotsShareObjectsAndKeepTheirFiles() throws IOException {
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 10);
      Snapshot first = catalog.snapshot();
      append(catalog, 10, 20);
      Table early = first.table("events");
      try (Snapshot second = catalog.snapshot()) {
        assertThat(second.version()).isGreaterThan(first.version());
        assertThat(second.table("events").ids()).isSameAs(early.ids());
        assertThat(second.table("events").segments()).startsWith(early.segments().getFirst());
        assertThat(second.table("events").rows()).isEqualTo(20);
      }
      Events.drop(catalog);
      assertThat(read(first)).isEqualTo(rows(0, 10));
      first.close();
      assertThat(files(directory)).isEmpty();
      assertThatIllegalStateException().isThrownBy(() -> read(first));
    }
  }

  @Test
  void aSnapshotOutlivesItsCatalog() {
    Snapshot snapshot;
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 10);
      snapshot = catalog.snapshot();
    }
    try (snapshot) {
      assertThat(read(snapshot)).isEqualTo(rows(0, 10));
    }
  }

  @Test
  void twoOpeningsInOneProcessTakeTurns() throws IOException {
    try (Catalog one = open(directory);
        Catalog other = open(directory.resolve("segments").resolve(".."))) {
      CompletableFuture<Void> waiting;
      try (Transaction change = one.begin()) {
        Events.create(change);
        Events.add(change, 0, 5);
        waiting = CompletableFuture.runAsync(() -> append(other, 5, 10));
        Cancellation cancelled = new Cancellation();
        cancelled.cancel();
        assertRefused(SqlState.QUERY_CANCELED, "cancelled", () -> other.begin(cancelled));
        open(directory).close();
        assertThat(read(other)).isEmpty();
        change.commit();
      }
      waiting.join();
      try (Snapshot snapshot = one.snapshot()) {
        Events.drop(other);
        assertThat(read(snapshot)).isEqualTo(rows(0, 10));
      }
      assertThat(read(one)).isEmpty();
      assertThat(files(directory)).isEmpty();
    }
  }

  @Test
  void manyThreadsAddAThousandSegments() throws IOException {
    try (Catalog catalog = open(directory)) {
      try (Transaction change = catalog.begin()) {
        Events.create(change);
        IntStream.range(0, 1000).parallel().forEach(n -> Events.add(change, n, n + 1));
        Segment unwanted = Events.add(change, 0, 7);
        change.removeSegment("events", unwanted);
        assertRefused(
            SqlState.SERIALIZATION_FAILURE,
            "events",
            () -> change.removeSegment("events", unwanted));
        change.commit();
      }
      assertThat(read(catalog)).containsExactlyInAnyOrderElementsOf(rows(0, 1000));
      assertTidy(catalog, directory);
    }
  }

  @Test
  void deletesOnlyItsOwnFiles() throws IOException {
    Path spilled;
    try (Catalog catalog = open(directory)) {
      spilled = Files.writeString(catalog.spillDirectory().resolve("run"), "rows");
      Files.writeString(directory.resolve("segments/notes.txt"), "mine");
      Files.writeString(directory.resolve("spill/notes.txt"), "mine");
      open(directory).close();
      assertThat(spilled).exists();
    }
    assertThat(spilled.getParent()).doesNotExist();
    assertThat(directory.resolve("segments/notes.txt")).exists();
    assertThat(directory.resolve("spill/notes.txt")).exists();
  }

  @Test
  void refusesAFileAsTheFolder() throws IOException {
    Path file = Files.writeString(directory.resolve("events.csv"), "a,b");
    assertRefused(SqlState.IO_ERROR, "events.csv", () -> open(file));
  }
}
