package dev.galena.catalog;

import static dev.galena.catalog.Events.append;
import static dev.galena.catalog.Events.assertRefused;
import static dev.galena.catalog.Events.list;
import static dev.galena.catalog.Events.open;
import static dev.galena.catalog.Events.read;
import static dev.galena.catalog.Events.rows;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.catalog.CheckReport.Problem;
import dev.galena.column.Coded;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DamageTest {
  @TempDir Path directory;
  private TableSchema schema;

  @BeforeEach
  void load() {
    try (Catalog catalog = open(directory)) {
      append(catalog, 0, 10);
      try (Transaction change = catalog.begin()) {
        Events.add(change, 10, 20);
        change.putToken("events", "file", "held");
        schema = change.schema("events");
        change.commit();
      }
    }
  }

  @Test
  void aDamagedByteOfTheCatalogIsNamedOrHarmless() throws IOException {
    Path file = directory.resolve("catalog.db");
    byte[] sound = Files.readAllBytes(file);
    int refused = 0;
    for (int at = 0, used = 0; at < sound.length; at++) {
      if ((sound[at] != 0 || at % 4096 < 16) && used++ % 11 == 0) {
        overwrite(file, flipped(sound, at));
        try (Catalog catalog = open(directory);
            Transaction change = catalog.begin()) {
          assertThat(change.schema("events")).isEqualTo(schema);
          assertThat(read(change.base())).isEqualTo(rows(0, 20));
          assertThat(change.tokens("events")).isEqualTo(Map.of("file", "held"));
        } catch (GalenaException failure) {
          assertThat(failure).as("byte %d", at).hasMessageContaining(file.toString());
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(100);
    assertThat(Events.files(directory)).hasSize(3);
  }

  @Test
  void everyByteOfAnIdFileCounts() throws IOException {
    Path file = list(directory.resolve("ids")).getFirst();
    byte[] sound = Files.readAllBytes(file);
    for (int at = 0; at < sound.length; at++) {
      overwrite(file, flipped(sound, at));
      assertNamed(file);
    }
  }

  @Test
  void aLookupVerifiesOnlyThePiecesThatItReads() throws IOException {
    try (Catalog catalog = open(directory)) {
      append(catalog, 20, 20_000);
    }
    Path file = list(directory.resolve("ids")).getFirst();
    overwrite(file, flipped(Files.readAllBytes(file), 50_000));
    try (Catalog catalog = open(directory);
        Snapshot snapshot = catalog.snapshot()) {
      IdDictionary ids = snapshot.table("events").ids();
      Flat last = (Flat) Events.vector(SqlType.VARCHAR, List.of("d19999"));
      int[] found = ids.find(last, Scratch.HEAP);
      assertThat(Events.toList(SqlType.VARCHAR, new Coded(found, 1, ids)))
          .containsExactly("d19999");
      assertRefused(SqlState.DATA_CORRUPTED, file.toString(), ids::entries);
      assertRefused(SqlState.DATA_CORRUPTED, file.toString(), () -> append(catalog, 0, 20_000));
    }
  }

  @Test
  void aShortMissingOrSwappedFileIsNamed() throws IOException {
    for (Path file : Events.files(directory)) {
      byte[] sound = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(sound, sound.length - 1));
      assertNamed(file);
      Files.write(file, new byte[0]);
      assertNamed(file);
      Files.delete(file);
      assertNamed(file);
      Files.write(file, sound);
    }
    List<Path> segments = list(directory.resolve("segments"));
    Files.copy(segments.get(0), segments.get(1), REPLACE_EXISTING);
    assertNamed(segments.get(1));
  }

  @Test
  void checkReportsEveryFileEvenAfterItWasRead() throws IOException {
    try (Catalog catalog = open(directory)) {
      assertThat(read(catalog)).isEqualTo(rows(0, 20));
      long bytes = 0;
      for (Path file : Events.files(directory)) {
        bytes += Files.size(file);
      }
      assertThat(catalog.check()).isEqualTo(new CheckReport(1, 2, 1, 20, bytes, List.of()));
      for (Path file : Events.files(directory)) {
        overwrite(file, flipped(Files.readAllBytes(file), 20));
      }
      execute("UPDATE tokens SET value = 'hold'");
      assertThat(catalog.check().problems()).extracting(Problem::file).hasSize(4);
    }
  }

  @Test
  void aLostCatalogIsNotReplacedByAnEmptyOne() throws IOException {
    Path file = directory.resolve("catalog.db");
    Files.write(file, new byte[0]);
    assertRefused(SqlState.DATA_CORRUPTED, file.toString(), () -> open(directory));
    Files.delete(file);
    assertRefused(SqlState.DATA_CORRUPTED, file.toString(), () -> open(directory));
    assertThat(Events.files(directory)).hasSize(3);
  }

  @Test
  void aNewerFormatIsRefused() {
    execute("PRAGMA user_version = " + (CatalogReader.FORMAT + 1));
    assertRefused(SqlState.FEATURE_NOT_SUPPORTED, "newer release", () -> open(directory));
  }

  private void assertNamed(Path file) {
    try (Catalog catalog = open(directory)) {
      assertRefused(SqlState.DATA_CORRUPTED, file.toString(), () -> read(catalog));
      assertThat(catalog.check().problems())
          .extracting(Problem::file)
          .containsOnly(file.toString());
    }
  }

  private void execute(String sql) {
    try (Connection connection =
            new LocalFileStore(directory).database(CatalogReader.FILE).getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException failure) {
      throw new AssertionError(failure);
    }
  }

  private static byte[] flipped(byte[] bytes, int at) {
    byte[] copy = bytes.clone();
    copy[at] ^= (byte) (1 << at % 8);
    return copy;
  }

  private static void overwrite(Path file, byte[] bytes) throws IOException {
    Files.write(file, bytes, StandardOpenOption.WRITE);
  }
}
