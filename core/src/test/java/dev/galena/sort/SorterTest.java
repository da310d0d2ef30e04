package dev.galena.sort;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.galena.base.Cancellation;
import dev.galena.base.GalenaException;
import dev.galena.base.MemoryBudget;
import dev.galena.base.Scheduler;
import dev.galena.base.SqlState;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SorterTest {
  private static final long[] MEMORIES = {1, 3_000, 40_000, 1 << 26};

  @AutoClose private final Scheduler scheduler = new Scheduler(3);
  private final Cancellation cancellation = new Cancellation();
  @TempDir Path directory;

  @Test
  void keepsOneWorkersTiesInOrderInAnyMemory() {
    for (int seed = 0; seed < 160; seed++) {
      Random random = new Random(seed);
      RandomRows table = RandomRows.of(random, random.nextInt(seed % 10 == 0 ? 5_000 : 400));
      Sorter sorter = sorter(table, MEMORIES[random.nextInt(MEMORIES.length)]);
      batches(table, 200, random).forEach(batch -> sorter.add(1, batch, new Scratch()));
      assertEquals(table.sorted(), drain(sorter, table), "seed " + seed);
    }
  }

  @Test
  void sortsWhatManyThreadsAdd() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      RandomRows table = RandomRows.of(random, random.nextInt(1_000));
      table.keys().add(new SortKey(table.types().size() - 1, true, false));
      Sorter sorter = sorter(table, MEMORIES[random.nextInt(MEMORIES.length)]);
      addInParallel(sorter, batches(table, 50, random));
      assertEquals(table.sorted(), drain(sorter, table), "seed " + seed);
    }
  }

  @Test
  void readsAnyRangeOfHundredsOfRuns() {
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      RandomRows table = RandomRows.of(random, 8_000);
      List<List<Object>> expected = table.sorted();
      try (Sorter sorter = sorter(table, 1)) {
        batches(table, seed % 2 == 0 ? 80 : 2_000, random)
            .forEach(batch -> sorter.add(0, batch, new Scratch()));
        SortedRows sorted = sorter.finish();
        for (int range = 0; range < 20; range++) {
          int from = random.nextInt(7_800);
          int to = from + 1 + random.nextInt(200);
          Batch batch = sorted.read(from, to, table.keys(), new Scratch());
          assertEquals(expected.subList(from, to), table.read(batch), "seed " + seed);
        }
      }
    }
  }

  @Test
  void mergesWideRowsAFewAtATime() {
    List<List<Object>> rows = new ArrayList<>();
    LongStream.range(0, 70_000)
        .forEach(row -> rows.add(List.of(row, row + "x".repeat(row % 60_000 < 100 ? 90_000 : 1))));
    Random random = new Random(1);
    Collections.shuffle(rows, random);
    RandomRows table =
        new RandomRows(
            List.of(SqlType.BIGINT, SqlType.VARCHAR), List.of(new SortKey(0, false, false)), rows);
    Sorter sorter = sorter(table, 1 << 22);
    addInParallel(sorter, batches(table, 2_000, random));
    Batch first = sorter.finish().read(0, rows.size(), table.keys(), new Scratch());
    assertTrue(first.rows() < 100, "a hundred rows of 90 kB are beyond its memory");
    rows.sort(Comparator.comparing(row -> (Long) row.getFirst()));
    assertEquals(rows, drainFinished(sorter, table));
  }

  @Test
  void staysInMemoryWhenTextOutgrowsItsCodes() {
    Random random = new Random(1);
    List<List<Object>> rows = new ArrayList<>();
    for (long row = 0; row < 100_000; row++) {
      rows.add(Arrays.asList(row % 9 == 0 ? null : "t" + random.nextInt(1_000_000), row));
    }
    RandomRows table =
        new RandomRows(
            List.of(SqlType.VARCHAR, SqlType.BIGINT), List.of(new SortKey(0, true, false)), rows);
    Sorter sorter = sorter(table, 1 << 26);
    batches(table, 8_000, random).forEach(batch -> sorter.add(0, batch, new Scratch()));
    assertEquals(table.sorted(), drain(sorter, table));
    assertFalse(Files.exists(directory.resolve("spill")));
  }

  @Test
  void leavesNoFileWhenCancelled() throws IOException {
    Random random = new Random(1);
    RandomRows table = RandomRows.of(random, 500);
    try (Sorter sorter = sorter(table, 1)) {
      addInParallel(sorter, batches(table, 50, random));
      cancellation.cancel();
      assertEquals(
          SqlState.QUERY_CANCELED, assertThrows(GalenaException.class, sorter::finish).state());
    }
    try (var files = Files.list(directory.resolve("spill"))) {
      assertEquals(List.of(), files.toList());
    }
  }

  @Test
  void namesAFolderThatItCannotUse() throws IOException {
    Files.createFile(directory.resolve("spill"));
    Random random = new Random(1);
    RandomRows table = RandomRows.of(random, 5);
    try (Sorter sorter = sorter(table, 1)) {
      GalenaException failure =
          assertThrows(
              GalenaException.class, () -> sorter.add(0, table.batch(0, 5, random), new Scratch()));
      assertEquals(SqlState.IO_ERROR, failure.state());
      assertTrue(failure.getMessage().contains(directory.toString()), failure.getMessage());
    }
  }

  private Sorter sorter(RandomRows table, long memory) {
    return new Sorter(
        table.types(),
        table.keys(),
        new MemoryBudget(2 * memory, scheduler.threads()),
        directory.resolve("spill"),
        scheduler,
        cancellation);
  }

  private void addInParallel(Sorter sorter, List<Batch> batches) {
    scheduler.run(
        batches.size(),
        cancellation,
        (worker, task) -> sorter.add(worker, batches.get(task), new Scratch()));
  }

  private static List<Batch> batches(RandomRows table, int mostRows, Random random) {
    List<Batch> batches = new ArrayList<>();
    for (int from = 0, to; from < table.rows().size(); from = to) {
      to = Math.min(table.rows().size(), from + random.nextInt(mostRows));
      batches.add(table.batch(from, to, random));
    }
    return batches;
  }

  private static List<List<Object>> drain(Sorter sorter, RandomRows table) {
    sorter.finish();
    return drainFinished(sorter, table);
  }

  /// Reads the batches only after closing, which they must outlive.
  private static List<List<Object>> drainFinished(Sorter sorter, RandomRows table) {
    List<Batch> batches = new ArrayList<>();
    try (sorter) {
      for (Batch batch = sorter.next(); batch != null; batch = sorter.next()) {
        batches.add(batch);
      }
    }
    return batches.stream().flatMap(batch -> table.read(batch).stream()).toList();
  }
}
