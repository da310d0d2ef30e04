package dev.galena.segment;

import static dev.galena.column.RandomVectors.pick;
import static dev.galena.column.RandomVectors.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Dictionary;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.RandomVectors;
import dev.galena.column.Scratch;
import dev.galena.column.Simd;
import dev.galena.column.SqlType;
import dev.galena.column.VectorDictionary;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

class RoundTripTest {
  private static final Comparator<Object> SQL_ORDER =
      (left, right) ->
          switch (left) {
            case Boolean truth -> truth.compareTo((Boolean) right);
            case Long integer -> integer.compareTo((Long) right);
            case Double number -> Double.compare(number + 0.0, (Double) right + 0.0);
            case BigDecimal decimal -> decimal.compareTo((BigDecimal) right);
            case Instant instant -> instant.compareTo((Instant) right);
            case LocalDateTime time -> time.compareTo((LocalDateTime) right);
            case Interval interval -> Long.compare(interval.high(), ((Interval) right).high());
            default -> Arrays.compare(codePoints(left), codePoints(right));
          };

  @Property(tries = 500, seed = "1")
  void everyTypeAndShapeReadsBack(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    RandomVectors make = new RandomVectors(random);
    SqlType type = RandomVectors.TYPES.get(random.nextInt(RandomVectors.TYPES.size()));
    List<Object> values = make.values(type, make.size(3500));
    SegmentReader segment = Segments.open(Segments.write(type, make.shape(type, values)));
    assertReads(segment.column(0, type), type, values, random);
    segment.verify();
  }

  @Test
  void everyWidthReadsAtEveryBitOfAByte() {
    Random random = new Random(1);
    for (int width = 1; width <= 64; width++) {
      int shift = 64 - width;
      long[] values = random.longs(1100).map(value -> value >> shift).toArray();
      StoredColumn column =
          Segments.open(Segments.write(SqlType.BIGINT, Longs.of(values))).column(0, SqlType.BIGINT);
      for (int from = 990; from < 998; from++) {
        Longs read = (Longs) column.read(from, 100, null, Scratch.HEAP);
        assertThat(Arrays.copyOf(read.values(), 100))
            .isEqualTo(Arrays.copyOfRange(values, from, from + 100));
      }
    }
  }

  @Property(tries = 150, seed = "2")
  void idsReadBackAndAreFound(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    int rows = new RandomVectors(random).size(5000);
    int longestRun = new int[] {1, 6, 700}[random.nextInt(3)];
    int step = 1 + random.nextInt(3);
    int[] drawn = random.ints(rows, 0, 1 << random.nextInt(30)).sorted().toArray();
    int[] ids = new int[rows];
    for (int row = 0; row < rows; row++) {
      ids[row] = row > 0 && random.nextInt(longestRun) > 0 ? ids[row - 1] : drawn[row] * step;
    }
    Dictionary dictionary = new VectorDictionary(Longs.of());
    SegmentHeader header = new SegmentHeader(Segments.IDENTITY, rows, 7, 3, List.of(5));
    byte[] file =
        Segments.write(
            header,
            List.of(new ColumnData(5, SqlType.VARCHAR, () -> new Coded(ids, rows, dictionary))));
    SegmentReader segment = Segments.open(file);
    segment.verify();
    assertThat(segment.header()).isEqualTo(header);
    StoredColumn column = segment.column(5, SqlType.VARCHAR);
    assertThat(column.bounds()).isNull();
    int from = random.nextInt(rows + 1);
    int[] read = new RowCodes(column.read(from, rows - from, null, Scratch.HEAP), true).codes();
    assertThat(Arrays.copyOf(read, rows - from)).isEqualTo(Arrays.copyOfRange(ids, from, rows));
    for (int probe = 0; probe < 30; probe++) {
      int near = probe == 0 || rows == 0 ? 0 : ids[probe == 1 ? rows - 1 : random.nextInt(rows)];
      int id = near + random.nextInt(3) - 1;
      assertThat(segment.firstRowOfId(id))
          .isEqualTo(Arrays.stream(ids).filter(lower -> lower < id).count());
    }
  }

  @Property(tries = 60, seed = "3")
  void dictionariesAreSortedAndIndexesExact(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    List<Object> values = new RandomVectors(random).values(SqlType.VARCHAR, 5000);
    List<Object> entries =
        Stream.concat(Stream.of((Object) null), values.stream())
            .distinct()
            .sorted(Comparator.nullsFirst(SQL_ORDER))
            .toList();
    StoredColumn column = Segments.store(SqlType.VARCHAR, values);
    Dictionary dictionary = column.dictionary();
    for (int length = 1; length < 1000; length *= 3) {
      int[] codes = random.ints(length, 0, entries.size()).toArray();
      assertThat(read(SqlType.VARCHAR, dictionary.take(codes, length, new Scratch())))
          .isEqualTo(Arrays.stream(codes).mapToObj(entries::get).toList());
    }
    assertThat(read(SqlType.VARCHAR, dictionary.entries())).isEqualTo(entries);
    for (int code = 0; code < entries.size(); code++) {
      ImmutableRoaringBitmap indexed = column.rowsOfCode(code);
      Object entry = entries.get(code);
      if (indexed != null) {
        assertThat(indexed.toArray())
            .isEqualTo(
                IntStream.range(0, 5000)
                    .filter(row -> Objects.equals(values.get(row), entry))
                    .toArray());
      }
    }
  }

  @Property(tries = 150, seed = "4")
  void narrowerColumnsWiden(@ForAll long seed) {
    Simd.override(seed % 2 == 0);
    Random random = new Random(seed);
    SqlType[][] pairs = {
      {SqlType.SMALLINT, SqlType.BIGINT},
      {SqlType.INTEGER, SqlType.decimal(14, 4)},
      {SqlType.BIGINT, SqlType.decimal(19, 0)},
      {SqlType.BIGINT, SqlType.decimal(38, 19)},
      {SqlType.decimal(5, 1), SqlType.decimal(38, 33)},
      {SqlType.decimal(25, 2), SqlType.decimal(38, 15)},
      {SqlType.decimal(19, 0), SqlType.decimal(38, 19)},
      {SqlType.REAL, SqlType.DOUBLE},
      {SqlType.DATE, SqlType.TIMESTAMP}
    };
    SqlType[] pair = pairs[random.nextInt(pairs.length)];
    SqlType wanted = pair[1];
    List<Object> values = new RandomVectors(random).values(pair[0], 300);
    SegmentReader segment =
        Segments.open(Segments.write(pair[0], RandomVectors.flat(pair[0], values)));
    List<Object> widened = values.stream().map(value -> widen(value, wanted)).toList();
    assertReads(segment.column(0, wanted), wanted, widened, random);
    assertThat(segment.column(0, wanted)).isSameAs(segment.column(0, wanted));
    assertThat(SegmentReader.widens(wanted, pair[0])).isFalse();
  }

  @Test
  void missingColumnsAreNull() {
    SegmentReader segment = Segments.open(Segments.write(SqlType.BIGINT, Longs.of(1, 2, 3)));
    for (SqlType type : RandomVectors.TYPES) {
      assertReads(segment.column(1, type), type, Collections.nCopies(3, null), new Random(1));
    }
  }

  private static Object widen(Object value, SqlType wanted) {
    if (value instanceof LocalDate date) {
      return date.atStartOfDay();
    }
    return value != null && wanted.kind() == SqlType.Kind.DECIMAL
        ? new BigDecimal(value.toString()).setScale(wanted.scale())
        : value;
  }

  private static void assertReads(
      StoredColumn column, SqlType type, List<Object> values, Random random) {
    RandomVectors make = new RandomVectors(random);
    Scratch scratch = make.dirtyScratch();
    assertThat(column.bounds() == null).isEqualTo(values.stream().allMatch(Objects::isNull));
    assertBounds(column.bounds(), type, values);
    for (int round = 0; round < 5; round++) {
      long mark = scratch.mark();
      int from = round == 0 ? 0 : random.nextInt(values.size() + 1);
      int rows = round == 0 ? values.size() : make.size(values.size() - from);
      List<Object> range = values.subList(from, from + rows);
      BitSet keep = make.bits(rows);
      assertThat(read(type, column.read(from, rows, null, scratch))).isEqualTo(range);
      assertThat(read(type, column.read(from, rows, make.mask(keep, rows), scratch)))
          .isEqualTo(pick(range, keep));
      assertBounds(column.bounds(from, rows), type, range);
      scratch.release(mark);
    }
  }

  private static void assertBounds(Bounds bounds, SqlType type, List<Object> values) {
    if (bounds == null) {
      return;
    }
    List<Object> ends = read(type, bounds.ends());
    assertThat(values)
        .allMatch(value ->
            value == null
                ? bounds.mayHoldNull()
                : SQL_ORDER.compare(ends.get(0), value) <= 0
                    && SQL_ORDER.compare(value, ends.get(1)) <= 0);
  }

  private static int[] codePoints(Object text) {
    return ((String) text).codePoints().toArray();
  }
}
