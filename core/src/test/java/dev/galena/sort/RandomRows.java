package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Interval;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.VectorDictionary;
import dev.galena.plan.SortKey;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;

/// Seeded rows of Java objects, their batches in random shapes, and their order by plain
/// comparison. The last column numbers the rows.
record RandomRows(List<SqlType> types, List<SortKey> keys, List<List<Object>> rows) {
  private static final List<SqlType> TYPES =
      List.of(
          SqlType.BIGINT,
          SqlType.BOOLEAN,
          SqlType.DOUBLE,
          SqlType.VARCHAR,
          SqlType.VARCHAR,
          SqlType.decimal(38, 2),
          SqlType.INTERVAL);
  private static final double[] ODD_DOUBLES = {
    0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE
  };
  private static final String[] SYLLABLES = {"\0", "a", "b", "1234567", "é", "\uFFFD", "😀"};

  static RandomRows of(Random random, int count) {
    List<SqlType> types = new ArrayList<>();
    List<SortKey> keys = new ArrayList<>();
    List<List<Object>> rows = new ArrayList<>();
    IntStream.range(0, count).forEach(_ -> rows.add(new ArrayList<>()));
    for (int column = 0, width = 1 + random.nextInt(4); column < width; column++) {
      SqlType type = TYPES.get(random.nextInt(TYPES.size()));
      types.add(type);
      if (random.nextInt(4) > 0) {
        keys.add(new SortKey(column, random.nextBoolean(), random.nextBoolean()));
      }
      int nullPercent = new int[] {0, 0, 0, 5, 60, 100}[random.nextInt(6)];
      Object[] pool = new Object[new int[] {1, 3, 50, count + 1}[random.nextInt(4)]];
      int bits = 1 + random.nextInt(64);
      Arrays.setAll(pool, _ -> value(type, bits, random));
      for (List<Object> row : rows) {
        row.add(random.nextInt(100) < nullPercent ? null : pool[random.nextInt(pool.length)]);
      }
    }
    Collections.shuffle(keys, random);
    RandomRows result = new RandomRows(types, keys, rows);
    if (random.nextInt(5) == 0) {
      rows.sort(result.order());
    }
    types.add(SqlType.BIGINT);
    IntStream.range(0, count).forEach(row -> rows.get(row).add((long) row));
    return result;
  }

  private static Object value(SqlType type, int bits, Random random) {
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case BIGINT -> random.nextLong() >> (random.nextInt(200) == 0 ? 0 : 64 - bits);
      case DOUBLE ->
          random.nextInt(4) == 0
              ? ODD_DOUBLES[random.nextInt(ODD_DOUBLES.length)]
              : random.nextGaussian();
      case DECIMAL ->
          new BigDecimal(new BigInteger(bits + 60, random).subtract(BigInteger.TWO.pow(60)), 2);
      case INTERVAL -> new Interval(random.nextInt(3) - 1, 30 * random.nextInt(3), 0);
      default -> {
        StringBuilder text = new StringBuilder("shared/".repeat(bits % 3));
        random
            .ints(random.nextInt(9), 0, SYLLABLES.length)
            .forEach(syllable -> text.append(SYLLABLES[syllable]));
        yield text.toString();
      }
    };
  }

  Comparator<List<Object>> order() {
    Comparator<List<Object>> order = (_, _) -> 0;
    for (SortKey key : keys) {
      Comparator<Object> ascending = RandomRows::compare;
      Comparator<Object> values = key.descending() ? ascending.reversed() : ascending;
      order =
          order.thenComparing(
              row -> row.get(key.column()),
              key.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
    }
    return order;
  }

  List<List<Object>> sorted() {
    return rows.stream().sorted(order()).toList();
  }

  private static int compare(Object left, Object right) {
    return switch (left) {
      case Boolean truth -> truth.compareTo((Boolean) right);
      case Long number -> number.compareTo((Long) right);
      case Double number -> Double.compare(number + 0.0, (Double) right + 0.0);
      case BigDecimal number -> number.compareTo((BigDecimal) right);
      case Interval span -> Long.compare(span.high(), ((Interval) right).high());
      default -> compareCodePoints((String) left, (String) right);
    };
  }

  private static int compareCodePoints(String left, String right) {
    int at = 0;
    while (at < left.length() && at < right.length()) {
      if (left.codePointAt(at) != right.codePointAt(at)) {
        return left.codePointAt(at) - right.codePointAt(at);
      }
      at++;
    }
    return left.length() - right.length();
  }

  Batch batch(int from, int to, Random random) {
    List<Vector> columns = new ArrayList<>();
    for (SqlType type : types) {
      int column = columns.size();
      List<Object> values = rows.subList(from, to).stream().map(row -> row.get(column)).toList();
      columns.add(vector(type, values, random));
    }
    return Batch.of(columns, to - from);
  }

  private static Vector vector(SqlType type, List<Object> values, Random random) {
    int shape = values.isEmpty() ? 0 : random.nextInt(4);
    if (shape == 1) {
      List<Object> distinct = values.stream().distinct().toList();
      if (distinct.size() == 1) {
        return new Constant(flat(type, distinct), values.size());
      }
      if (distinct.size() < 100) {
        List<Object> twice = new ArrayList<>(distinct);
        twice.addAll(distinct);
        int[] codes =
            values.stream()
                .mapToInt(value -> twice.indexOf(value) + distinct.size() * random.nextInt(2))
                .toArray();
        return new Coded(codes, codes.length, new VectorDictionary(flat(type, twice)));
      }
    }
    if (shape == 2) {
      long[] starts = Mask.clearWords(values.size(), Scratch.HEAP);
      List<Object> firsts = new ArrayList<>();
      for (int row = 0; row < values.size(); row++) {
        if (row == 0 || !Objects.equals(values.get(row), values.get(row - 1))) {
          starts[row / 64] |= 1L << row;
          firsts.add(values.get(row));
        }
      }
      return new Runs(new Mask(starts, values.size()), vector(type, firsts, random));
    }
    return flat(type, values);
  }

  private static Vector flat(SqlType type, List<Object> values) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    values.forEach(value -> Values.append(builder, type, value));
    return builder.build();
  }

  List<List<Object>> read(Batch batch) {
    Batch flat = batch.copy();
    return IntStream.range(0, flat.rows())
        .mapToObj(row ->
            IntStream.range(0, types.size())
                .mapToObj(column -> Values.get(types.get(column), flat.column(column), row))
                .toList())
        .toList();
  }
}
