package dev.galena.segment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.column.Interval;
import dev.galena.column.RandomVectors;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Files of every released version must keep opening, so a sample is never written anew.
class StoredFormatTest {
  record Sample(SqlType type, IntFunction<Object> value) {
    List<Object> values() {
      return IntStream.range(0, 1100).mapToObj(value).toList();
    }
  }

  /// Between them they use every encoding. A column's number is its index.
  static final List<Sample> SAMPLES =
      List.of(
          new Sample(SqlType.BIGINT, row -> row % 7 * 1000L - 3000),
          new Sample(SqlType.INTEGER, row -> row / 4 % 3 == 0 ? null : Long.valueOf(row / 4)),
          new Sample(SqlType.SMALLINT, row -> row / 500L),
          new Sample(SqlType.BOOLEAN, row -> row % 3 == 0),
          new Sample(SqlType.DOUBLE, row -> row % 9 / 10.0),
          new Sample(SqlType.REAL, row -> (double) ((row / 100 - 5) / 3e20f)),
          new Sample(SqlType.DOUBLE, row -> (row / 100 - 5) / 3.0),
          new Sample(SqlType.decimal(30, 0), row -> BigDecimal.valueOf(-7).pow(row / 40)),
          new Sample(SqlType.INTERVAL, row -> new Interval(-row / 300, 2, 3)),
          new Sample(SqlType.VARCHAR, row -> row % 99 == 0 ? null : "北京" + row % 2),
          new Sample(SqlType.VARCHAR, row -> row / 25 + " says the same".repeat(12)));

  @Test
  void versionOneStillOpens() throws IOException {
    try (InputStream file = getClass().getResourceAsStream("version-1.segment")) {
      SegmentReader segment = Segments.open(file.readAllBytes());
      segment.verify();
      for (int number = 0; number < SAMPLES.size(); number++) {
        Sample sample = SAMPLES.get(number);
        Vector rows =
            segment.column(number, sample.type()).read(0, segment.rows(), null, Scratch.HEAP);
        assertThat(RandomVectors.read(sample.type(), rows)).isEqualTo(sample.values());
      }
    }
  }
}
