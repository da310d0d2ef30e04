package dev.galena.segment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.RandomVectors;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EncodingChoiceTest {
  private static final int ROWS = 20_000;

  private final Random random = new Random(1);

  @Test
  void valuesTakeAboutTheBitsThatTheyNeed() {
    assertThat(bitsPerRow(SqlType.BIGINT, _ -> 5_000_000_000L + random.nextInt(1024) * 1000L))
        .isLessThan(10.5);
    assertThat(bitsPerRow(SqlType.DOUBLE, _ -> random.nextInt(1024) / 100.0)).isLessThan(10.5);
    assertThat(bitsPerRow(SqlType.REAL, _ -> (double) (float) random.nextGaussian()))
        .isLessThan(32.5);
    assertThat(
            bitsPerRow(SqlType.decimal(38, 0), _ -> BigDecimal.valueOf(random.nextInt(-512, 512))))
        .isLessThan(11);
    assertThat(bitsPerRow(SqlType.BOOLEAN, _ -> random.nextBoolean())).isLessThan(1.2);
    assertThat(bitsPerRow(SqlType.BIGINT, row -> row / 5000L)).isLessThan(0.2);
    assertThat(bitsPerRow(SqlType.BIGINT, _ -> null)).isLessThan(0.2);
    assertThat(
            bitsPerRow(SqlType.VARCHAR, row -> row + " and then the same hundred bytes".repeat(3)))
        .isLessThan(160);
  }

  @Test
  void rowsComeInTheirStoredShape() {
    assertThat(read(SqlType.BIGINT, row -> row / 3L)).isInstanceOf(Runs.class);
    assertThat(read(SqlType.BIGINT, _ -> 7L)).isInstanceOf(Constant.class);
    assertThat(read(SqlType.BIGINT, row -> row % 20 == 0 ? Long.valueOf(row) : null))
        .isInstanceOf(Sparse.class);
    assertThat(read(SqlType.VARCHAR, row -> row % 2 == 0 ? "a" : null)).isInstanceOf(Coded.class);
  }

  @Test
  void onlyRareCodesOfScatteredColumnsAreIndexed() {
    StoredColumn scattered =
        store(SqlType.VARCHAR, row -> row % 1000 == 0 ? "rare" : "a" + row % 2);
    assertThat(scattered.rowsOfCode(1)).isNull();
    assertThat(scattered.rowsOfCode(3).getCardinality()).isEqualTo(ROWS / 1000);
    assertThat(store(SqlType.VARCHAR, row -> "run " + row / 100).rowsOfCode(1)).isNull();
    assertThat(store(SqlType.VARCHAR, row -> "unique " + row).rowsOfCode(1)).isNull();
  }

  @Test
  void equalSmallDictionariesAreOneObject() {
    Dictionary first = Segments.store(SqlType.VARCHAR, List.of("a", "b")).dictionary();
    assertThat(Segments.store(SqlType.VARCHAR, List.of("b", "a", "b")).dictionary())
        .isSameAs(first);
    assertThat(Segments.store(SqlType.VARCHAR, List.of("a", "c")).dictionary()).isNotSameAs(first);
  }

  private static List<Object> values(IntFunction<Object> value) {
    return IntStream.range(0, ROWS).mapToObj(value).toList();
  }

  private static double bitsPerRow(SqlType type, IntFunction<Object> value) {
    return Segments.write(type, RandomVectors.flat(type, values(value))).length * 8.0 / ROWS;
  }

  private static StoredColumn store(SqlType type, IntFunction<Object> value) {
    return Segments.store(type, values(value));
  }

  private static Vector read(SqlType type, IntFunction<Object> value) {
    return store(type, value).read(7, 1000, null, Scratch.HEAP);
  }
}
