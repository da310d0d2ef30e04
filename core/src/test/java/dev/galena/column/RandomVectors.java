package dev.galena.column;

import static org.assertj.core.api.Assertions.assertThat;

import dev.galena.function.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Makes random values and gives them random shapes, and reads any shape back by brute force.
public final class RandomVectors {
  public static final List<SqlType> TYPES =
      List.of(
          SqlType.BOOLEAN,
          SqlType.INTEGER,
          SqlType.BIGINT,
          SqlType.REAL,
          SqlType.DOUBLE,
          SqlType.decimal(12, 2),
          SqlType.decimal(38, 4),
          SqlType.VARCHAR,
          SqlType.TIMESTAMPTZ,
          SqlType.INTERVAL);

  private static final double[] ODD_DOUBLES = {
    0.0,
    -0.0,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.MIN_VALUE,
    1e300
  };
  private static final double[] DENSITIES = {0, 0.003, 0.05, 0.3, 0.5, 0.9, 0.997, 1};

  private final Random random;

  public RandomVectors(Random random) {
    this.random = random;
  }

  /// A number of rows up to `most`, often next to a power of two.
  public int size(int most) {
    return random.nextBoolean()
        ? random.nextInt(most + 1)
        : Math.min(most, (1 << random.nextInt(13)) + random.nextInt(3) - 1);
  }

  /// Bits of any density, scattered or in stretches.
  public BitSet bits(int rows) {
    double density = DENSITIES[random.nextInt(DENSITIES.length)];
    int longest = random.nextInt(3) == 0 ? 200 : 1;
    BitSet bits = new BitSet();
    for (int row = 0, end; row < rows; row = end) {
      end = Math.min(rows, row + 1 + random.nextInt(longest));
      bits.set(row, end, random.nextDouble() < density);
    }
    return bits;
  }

  /// A mask whose array is as short as it may be, or has rubbish past its rows.
  public Mask mask(BitSet bits, int rows) {
    long[] words = random.longs(Mask.wordCount(rows) + random.nextInt(3)).toArray();
    for (int row = 0; row < rows; row++) {
      words[row / 64] = (words[row / 64] & ~(1L << row)) | (bits.get(row) ? 1L << row : 0);
    }
    return new Mask(words, rows);
  }

  /// A scratch whose arrays hold rubbish.
  public Scratch dirtyScratch() {
    Scratch scratch = new Scratch();
    long mark = scratch.mark();
    for (int array = 0; array < 24; array++) {
      Arrays.fill(scratch.longs(100), random.nextLong());
      Arrays.fill(scratch.ints(100), random.nextInt());
    }
    scratch.release(mark);
    return scratch;
  }

  /// Values of a random range, number of distinct values, run length and share of NULLs.
  public List<Object> values(SqlType type, int rows) {
    Supplier<Object> source = source(type);
    if (random.nextInt(3) == 0) {
      List<Object> few = Stream.generate(source).limit(1 + random.nextInt(60)).toList();
      source = () -> few.get(random.nextInt(1 + random.nextInt(few.size())));
    }
    int longestRun = new int[] {1, 1, 1, 4, 12, 900}[random.nextInt(6)];
    BitSet nulls = random.nextBoolean() ? new BitSet() : bits(rows);
    List<Object> values = new ArrayList<>();
    while (values.size() < rows) {
      int run = Math.min(rows - values.size(), 1 + random.nextInt(longestRun));
      values.addAll(Collections.nCopies(run, nulls.get(values.size()) ? null : source.get()));
    }
    return values;
  }

  private Supplier<Object> source(SqlType type) {
    int style = random.nextInt(4);
    return switch (type.kind()) {
      case BOOLEAN -> () -> random.nextInt(style == 0 ? 500 : 2) == 0;
      case SMALLINT -> integers(16)::getAsLong;
      case INTEGER -> integers(32)::getAsLong;
      case BIGINT -> integers(64)::getAsLong;
      case DATE -> map(integers(20), LocalDate::ofEpochDay);
      case TIMESTAMP ->
          map(
              integers(56),
              micros -> LocalDateTime.ofInstant(Values.toInstant(micros), ZoneOffset.UTC));
      case TIMESTAMPTZ -> map(integers(56), Values::toInstant);
      case REAL -> () -> (double) (float) number(style);
      case DOUBLE -> () -> number(style);
      case INTERVAL ->
          map(
              integers(50),
              micros ->
                  new Interval(random.nextInt(-9, 9) * style, random.nextInt(-40, 40), micros));
      case DECIMAL -> {
        int bits = 1 + random.nextInt(BigInteger.TEN.pow(type.precision()).bitLength() - 1);
        yield () -> {
          BigInteger digits = new BigInteger(bits, random);
          return new BigDecimal(
              style > 1 && random.nextBoolean() ? digits.negate() : digits, type.scale());
        };
      }
      case VARCHAR -> () -> text(style);
      case UUID -> () -> new UUID(random.nextLong() >> (20 * style), random.nextLong());
      case JSON -> () -> ValueText.parse(type, json(style), ZoneOffset.UTC);
      case ARRAY -> {
        Supplier<Object> elements = source(type.element());
        yield () ->
            Stream.generate(() -> random.nextInt(9) == 0 ? null : elements.get())
                .limit(random.nextInt(2 + style))
                .toList();
      }
    };
  }

  /// The text of a JSON value, whose objects share some keys.
  public String json(int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0 -> List.of("null", "true", "false").get(random.nextInt(3));
      case 1 -> "" + random.nextInt(-3, 4);
      case 2 -> BigDecimal.valueOf(random.nextInt(-2000, 2000), random.nextInt(-3, 9)).toString();
      case 3, 4 -> '"' + text(3).replace("\0", "\\u0000") + '"';
      case 5 ->
          Stream.generate(() -> json(depth - 1))
              .limit(random.nextInt(4))
              .collect(Collectors.joining(",", "[", "]"));
      default ->
          Stream.of("bb", "a", "c", "é")
              .filter(_ -> random.nextBoolean())
              .map(key -> '"' + key + "\":" + json(depth - 1))
              .collect(Collectors.joining(",", "{", "}"));
    };
  }

  private static Supplier<Object> map(LongSupplier numbers, LongFunction<Object> convert) {
    return () -> convert.apply(numbers.getAsLong());
  }

  /// Signed integers of at most `bits` bits: a base, plus multiples of a step in some width.
  private LongSupplier integers(int bits) {
    int width = 1 + random.nextInt(bits);
    long base = random.nextLong() >> random.nextInt(64);
    long step = random.nextBoolean() ? 1 : 1 + random.nextInt(5000);
    return () -> (base + (random.nextLong() >>> -width) * step) << -bits >> -bits;
  }

  private double number(int style) {
    return switch (style) {
      case 0 -> random.nextInt(-100_000, 100_000) / 100.0;
      case 1 -> (double) (random.nextLong() >> random.nextInt(64));
      case 2 -> random.nextGaussian();
      default -> ODD_DOUBLES[random.nextInt(ODD_DOUBLES.length)];
    };
  }

  private String text(int style) {
    return switch (style) {
      case 0 -> "https://example.com/a/rather/long/start/" + random.nextInt(100_000);
      case 1 -> random.nextInt(5000) + " words that repeat".repeat(random.nextInt(20));
      case 2 -> "\0".repeat(random.nextInt(20)) + "a".repeat(random.nextInt(20));
      default ->
          random
              .ints(random.nextInt(5), 0, 6)
              .map(index -> new int[] {0, 'a', 0xE9, 0x5317, 0xFFFD, 0x1F600}[index])
              .mapToObj(Character::toString)
              .collect(Collectors.joining());
    };
  }

  /// The values in a random nesting of shapes.
  public Vector shape(SqlType type, List<Object> values) {
    return shape(type, values, random.nextInt(4));
  }

  private Vector shape(SqlType type, List<Object> values, int depth) {
    int rows = values.size();
    if (depth == 0) {
      return type.equals(SqlType.BOOLEAN) && !values.contains(null) && random.nextBoolean()
          ? new Flags(mask(where(rows, row -> (Boolean) values.get(row)), rows))
          : flat(type, values);
    }
    if (values.stream().distinct().count() == 1 && random.nextBoolean()) {
      return new Constant(shape(type, values.subList(0, 1), depth - 1), rows);
    }
    BitSet extra = bits(rows);
    return switch (random.nextInt(3)) {
      case 0 -> {
        BitSet starts =
            where(
                rows,
                row ->
                    row == 0
                        || extra.get(row)
                        || !Objects.equals(values.get(row), values.get(row - 1)));
        yield new Runs(mask(starts, rows), shape(type, pick(values, starts), depth - 1));
      }
      case 1 -> {
        BitSet filled = where(rows, row -> values.get(row) != null || extra.get(row));
        yield new Sparse(mask(filled, rows), shape(type, pick(values, filled), depth - 1));
      }
      default -> coded(type, values, extra);
    };
  }

  /// The dictionary is unsorted, with unused entries, and a repeated one for each row of `repeats`.
  private Coded coded(SqlType type, List<Object> values, BitSet repeats) {
    List<Object> entries = values(type, random.nextInt(5));
    Map<Object, Integer> known = new HashMap<>();
    int[] codes = new int[values.size()];
    for (int row = 0; row < codes.length; row++) {
      if (repeats.get(row) || !known.containsKey(values.get(row))) {
        known.put(values.get(row), entries.size());
        entries.add(values.get(row));
      }
      codes[row] = known.get(values.get(row));
    }
    return new Coded(codes, codes.length, new VectorDictionary(flat(type, entries)));
  }

  public static Vector flat(SqlType type, List<?> values) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    values.forEach(value -> Values.append(builder, type, value));
    return builder.build();
  }

  public static BitSet where(int rows, IntPredicate test) {
    BitSet bits = new BitSet();
    IntStream.range(0, rows).filter(test).forEach(bits::set);
    return bits;
  }

  public static List<Object> pick(List<Object> values, BitSet rows) {
    return rows.stream().mapToObj(values::get).toList();
  }

  /// The values of any shape, without the vectors' own operations.
  public static List<Object> read(SqlType type, Vector vector) {
    List<Object> values = new ArrayList<>();
    switch (vector) {
      case Flat _, Flags _ ->
          IntStream.range(0, vector.rows())
              .forEach(row -> values.add(Values.get(type, vector, row)));
      case Constant(Vector value, int rows) -> {
        assertThat(value.rows()).isOne();
        values.addAll(Collections.nCopies(rows, read(type, value).getFirst()));
      }
      case Runs(Mask starts, Vector inner) -> {
        Iterator<Object> runs = read(type, inner).iterator();
        for (int row = 0; row < starts.rows(); row++) {
          values.add(starts.get(row) ? runs.next() : values.getLast());
        }
        assertThat(runs).isExhausted();
      }
      case Sparse(Mask filled, Vector inner) -> {
        Iterator<Object> present = read(type, inner).iterator();
        for (int row = 0; row < filled.rows(); row++) {
          values.add(filled.get(row) ? present.next() : null);
        }
        assertThat(present).isExhausted();
      }
      case Coded(int[] codes, int rows, Dictionary dictionary) ->
          values.addAll(read(type, dictionary.take(codes, rows, Scratch.HEAP)));
    }
    return values;
  }
}
