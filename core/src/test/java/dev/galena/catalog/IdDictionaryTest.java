package dev.galena.catalog;

import static dev.galena.catalog.Events.assertTidy;
import static dev.galena.catalog.Events.list;
import static dev.galena.catalog.Events.open;
import static dev.galena.catalog.Events.toList;
import static dev.galena.catalog.Events.vector;
import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.VARCHAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Field;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorDictionary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class IdDictionaryTest {
  @TempDir Path directory;

  @Test
  void textAgreesWithAMap() throws IOException {
    agreesWithAMap(VARCHAR, IdDictionaryTest::awkwardText);
  }

  @Test
  void textOfOneLengthAgreesWithAMap() throws IOException {
    agreesWithAMap(VARCHAR, n -> "user" + (100_000 + n));
  }

  @Test
  void integersAgreeWithAMap() throws IOException {
    agreesWithAMap(BIGINT, n -> n % 2 == 0 ? (long) n : Long.MIN_VALUE + n - 1);
  }

  /// Hex strings and UUIDs, values that differ from them in one character, and others.
  private static String awkwardText(int n) {
    Random random = new Random(n / 16);
    String hex = hex(random, random.nextInt(3) == 0 ? random.nextInt(40) : 16);
    String text =
        random.nextBoolean() ? hex : new UUID(random.nextLong(), random.nextLong()).toString();
    String chosen = n % 2 == 0 ? text : text.toUpperCase(Locale.ROOT);
    if (n % 16 < 2 || chosen.isEmpty()) {
      return chosen;
    }
    Random change = new Random(n * 7919L);
    int at = change.nextInt(chosen.length());
    String odd = "aF0-/:@G`gp\0\u0010é北";
    return chosen.substring(0, at)
        + odd.charAt(change.nextInt(odd.length()))
        + chosen.substring(at + 1);
  }

  private static String hex(Random random, int bytes) {
    byte[] value = new byte[bytes];
    random.nextBytes(value);
    return HexFormat.of().formatHex(value);
  }

  private void agreesWithAMap(SqlType type, IntFunction<Object> value) throws IOException {
    Random random = new Random(1);
    Map<Object, Integer> expected = new LinkedHashMap<>();
    expected.put(null, 0);
    try (Catalog catalog = open(directory)) {
      create(catalog, type);
      for (int rows : new int[] {9000, 1, 300, 0, 40, 5, 700, 3000, 2}) {
        try (Transaction change = catalog.begin()) {
          IdAssigner ids = change.ids("t");
          for (int batch = 0; batch < 3; batch++) {
            Vector input = shaped(type, value, rows, random);
            List<Object> values = toList(type, input);
            values.forEach(next -> expected.putIfAbsent(next, expected.size()));
            int[] found = Arrays.copyOf(ids.assign(input, new Scratch()), rows);
            assertThat(found).isEqualTo(values.stream().mapToInt(expected::get).toArray());
            assertThat(toList(type, new Coded(found, rows, ids))).isEqualTo(values);
          }
          change.commit();
        }
      }
    }
    try (Catalog catalog = open(directory);
        Snapshot snapshot = catalog.snapshot()) {
      IdDictionary ids = snapshot.table("t").ids();
      assertThat(toList(type, ids.entries())).isEqualTo(new ArrayList<>(expected.keySet()));
      List<Object> sought = IntStream.range(0, 50_000).mapToObj(value).toList();
      assertThat(Arrays.copyOf(ids.find((Flat) vector(type, sought), Scratch.HEAP), sought.size()))
          .isEqualTo(sought.stream().mapToInt(key -> expected.getOrDefault(key, -1)).toArray());
      assertTidy(catalog, directory);
    }
  }

  private static Vector shaped(SqlType type, IntFunction<Object> value, int rows, Random random) {
    return switch (rows == 0 ? 5 : random.nextInt(7)) {
      case 0 -> {
        Dictionary entries = new VectorDictionary(shaped(type, value, 2 * rows, random).copy());
        yield new Coded(random.ints(rows, 0, 2 * rows).toArray(), rows, entries);
      }
      case 1 -> {
        long[] words = random.longs(Mask.wordCount(rows)).toArray();
        words[0] |= 1;
        Mask starts = new Mask(words, rows);
        yield new Runs(starts, shaped(type, value, starts.count(), random));
      }
      case 2 -> new Constant(shaped(type, value, 1, random), rows);
      default -> {
        int nullsInTen = random.nextInt(2);
        List<Object> values = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
          values.add(random.nextInt(10) < nullsInTen ? null : value.apply(random.nextInt(40_000)));
        }
        yield vector(type, values);
      }
    };
  }

  @Test
  void threadsAgreeWhileBuffersGrowAndBecomeFiles() throws IOException {
    FileStore store = new LocalFileStore(directory);
    store.createFolder("ids");
    Map<Object, Integer> seen = new ConcurrentHashMap<>();
    try (NewFiles files = new NewFiles(store);
        ExecutorService threads = Executors.newFixedThreadPool(4)) {
      IdAssigner ids =
          new IdAssigner(new StoredIds(7, Physical.TEXT), files, new Mappings(store), 3000);
      IntStream.range(0, 200)
          .mapToObj(seed -> CompletableFuture.runAsync(() -> assignSome(ids, seed, seen), threads))
          .toList()
          .forEach(CompletableFuture::join);
      assertThat(seen.values().stream().sorted().toList())
          .isEqualTo(IntStream.range(1, ids.size()).boxed().toList());
      assertThat(list(directory.resolve("ids"))).hasSizeGreaterThan(3);
      ids.release();
    }
  }

  private static void assignSome(IdAssigner ids, int seed, Map<Object, Integer> seen) {
    List<String> values =
        new Random(seed).ints(500, 0, 100 * seed + 9).mapToObj(n -> "d" + n).toList();
    int[] found = ids.assign(vector(VARCHAR, values), Scratch.HEAP);
    assertThat(toList(VARCHAR, new Coded(found, values.size(), ids))).isEqualTo(values);
    for (int row = 0; row < values.size(); row++) {
      assertThat(seen.putIfAbsent(values.get(row), found[row])).isIn(null, found[row]);
    }
  }

  @Test
  void smallCommitsMergeInTiers() throws IOException {
    try (Catalog catalog = open(directory)) {
      Events.append(catalog, 0, 1000);
      Path large = list(directory.resolve("ids")).getFirst();
      for (int n = 1000; n < 1030; n++) {
        Events.append(catalog, n, n + 1);
        assertThat(list(directory.resolve("ids"))).hasSizeLessThanOrEqualTo(4).contains(large);
      }
      assertThat(Events.read(catalog)).isEqualTo(Events.rows(0, 1030));
    }
  }

  @Test
  void hexIdsTakeUnder23BytesEach() throws IOException {
    Random random = new Random(1);
    List<String> values = IntStream.range(0, 20_000).mapToObj(_ -> hex(random, 16)).toList();
    try (Catalog catalog = open(directory)) {
      create(catalog, VARCHAR);
      try (Transaction change = catalog.begin()) {
        change.ids("t").assign(vector(VARCHAR, values), Scratch.HEAP);
        change.commit();
      }
    }
    assertThat(Files.size(list(directory.resolve("ids")).getFirst())).isLessThan(23 * 20_000);
  }

  private static void create(Catalog catalog, SqlType type) {
    try (Transaction change = catalog.begin()) {
      change.createTable(
          "t", List.of(new Field("id", type)), null, "id", List.of(), ZoneOffset.UTC);
      change.commit();
    }
  }
}
