package dev.galena.function.aggregate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.galena.base.GalenaException;
import dev.galena.column.Doubles;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.RandomVectors;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.function.Overload;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/// What SQL on small tables cannot reach: saved state, and groups of very many rows.
class AccumulatorTest {
  private static final int GROUPS = 5;
  private static final Scratch HEAP = Scratch.HEAP;

  private final Random random = new Random(7);
  private final RandomVectors vectors = new RandomVectors(random);

  @Test
  void everyAggregateGivesOneResultHoweverItsRowsAreCutMergedAndSaved() {
    for (String name : AggregateFunctions.names()) {
      int checked = 0;
      for (SqlType type :
          List.of(
              SqlType.INTEGER,
              SqlType.DOUBLE,
              SqlType.BOOLEAN,
              SqlType.VARCHAR,
              SqlType.INTERVAL,
              SqlType.TIMESTAMPTZ,
              SqlType.decimal(38, 0))) {
        checked += check(name, List.of(type), null) + check(name, List.of(type, type), null);
        checked += check(name, List.of(type, SqlType.DOUBLE), 0.3);
      }
      assertTrue(checked > 0 || name.equals("theta_union_agg"), name);
    }
  }

  /// Returns 0 if the aggregate takes no such arguments, or not their values.
  private int check(String name, List<SqlType> types, Double fraction) {
    int rows = 300;
    int[] ids = random.ints(rows, 0, GROUPS - 1).toArray();
    List<List<Object>> columns = new ArrayList<>();
    for (SqlType type : types) {
      boolean constant = fraction != null && !columns.isEmpty();
      columns.add(
          IntStream.range(0, rows).mapToObj(_ -> constant ? fraction : value(type)).toList());
    }
    if (name.endsWith("object_agg")) {
      // A key cannot be NULL.
      Object key = columns.getFirst().stream().filter(Objects::nonNull).findFirst().orElseThrow();
      columns.set(
          0, columns.getFirst().stream().map(v -> Objects.requireNonNullElse(v, key)).toList());
    }
    AggregateFunction function;
    Accumulator whole;
    try {
      function = resolve(name, types, fraction);
      if (!function.signature().parameters().equals(types)) {
        return 0;
      }
      whole = filled(function, ids, columns, 0, rows);
    } catch (GalenaException _) {
      return 0;
    }
    Accumulator merged = filled(function, ids, columns, 200, rows);
    int[] all = HEAP.sequence(0, GROUPS);
    merged.merge(filled(function, ids, columns, 0, 90), all, all, GROUPS);
    List<Vector> saved = filled(function, ids, columns, 90, 200).save(0, GROUPS, HEAP);
    assertEquals(merged.savedTypes().size(), saved.size(), name);
    merged.mergeSaved(new Groups(all, null, GROUPS, GROUPS), saved, vectors.dirtyScratch());
    List<Object> results = results(function, whole);
    assertEquals(results, results(function, merged), name + types);
    assertEquals(results, results(function, whole), name + types + " finished twice");
    long held = whole.bytes();
    whole.clear(GROUPS);
    assertEquals(results.getLast(), results(function, whole).getFirst(), name + " cleared");
    assertTrue(whole.bytes() > 0 && whole.bytes() <= held, name);
    return 1;
  }

  private Object value(SqlType type) {
    long number = random.nextInt(-3, 40);
    return number == 0
        ? null
        : switch (type.kind()) {
          case INTEGER -> number;
          case DOUBLE -> number / 4.0;
          case BOOLEAN -> number > 1;
          case VARCHAR -> "\0é".repeat((int) Math.abs(number) % 3) + number;
          case INTERVAL -> new Interval(0, (int) number, number);
          case TIMESTAMPTZ -> Instant.ofEpochSecond(number);
          default -> BigDecimal.valueOf(number).movePointRight(25);
        };
  }

  private static AggregateFunction resolve(String name, List<SqlType> types, Double fraction) {
    List<Object> constants = Arrays.<Object>asList(null, fraction).subList(0, types.size());
    var form = Overload.choose(name, AggregateFunctions.named(name).forms(), types);
    AggregateFunction function =
        new AggregateFunction(name, form.signature(types, constants), constants, List.of(), false);
    return function.has(Trait.NEEDS_SORTED_ROWS) || function.has(Trait.READS_ORDER)
        ? function.orderedBy(new Ordering(0, types.getFirst(), true, true))
        : function;
  }

  private Accumulator filled(
      AggregateFunction function, int[] ids, List<List<Object>> columns, int from, int to) {
    List<Vector> inputs = new ArrayList<>();
    for (List<Object> column : columns) {
      inputs.add(
          vectors.shape(
              function.parameter(inputs.size()), new ArrayList<>(column.subList(from, to))));
    }
    Accumulator accumulator = function.newAccumulator();
    accumulator.reserve(GROUPS);
    int[] groups = Arrays.copyOfRange(ids, from, to + Scratch.SLACK);
    accumulator.add(new Groups(groups, null, to - from, GROUPS), inputs, vectors.dirtyScratch());
    return accumulator;
  }

  private static List<Object> results(AggregateFunction function, Accumulator accumulator) {
    return RandomVectors.read(function.result(), accumulator.finish(0, GROUPS, HEAP));
  }

  @Test
  void ranksAreExactInLongListsOfFewOrManyValues() {
    for (int range : new int[] {50, 40_000, Integer.MAX_VALUE}) {
      long[] values = random.longs(300_000, -range, range).toArray();
      long[] sorted = LongStream.of(values).sorted().toArray();
      for (double fraction : new double[] {0, 0.37, 1}) {
        assertEquals(
            sorted[Math.max(0, (int) Math.ceil(fraction * sorted.length) - 1)],
            ofLongs("quantile_disc", fraction, values, 3));
      }
      Map<Long, Long> counts =
          LongStream.of(values)
              .boxed()
              .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
      long most = counts.values().stream().max(Long::compare).orElseThrow();
      assertEquals(
          LongStream.of(sorted)
              .filter(value -> counts.get(value) == most)
              .findFirst()
              .orElseThrow(),
          ofLongs("mode", null, values, 3));
    }
  }

  @Test
  void sketchesStayNearTheTruth() {
    long[] values = random.longs(400_000, 0, 250_000).toArray();
    double distinct = (double) LongStream.of(values).distinct().count();
    for (String name : List.of("approx_count_distinct", "theta_sketch")) {
      Object result = ofLongs(name, null, values, 1);
      assertEquals(result, ofLongs(name, null, values, 7), name + " depends on the order");
      double estimate =
          result instanceof String text ? ThetaSketches.parse(text).getEstimate() : (Long) result;
      assertEquals(1, estimate / distinct, 0.03, name);
    }
    assertEquals(0.9, (Long) ofLongs("approx_percentile", 0.9, values, 4) / 250_000.0, 0.03);
  }

  @Test
  void varianceSurvivesALargeMeanAndAnyOrder() {
    double[] values = random.doubles(100_000, 1.7e9, 1.7e9 + 100).toArray();
    BigDecimal sum = BigDecimal.ZERO;
    BigDecimal squares = BigDecimal.ZERO;
    for (double value : values) {
      sum = sum.add(new BigDecimal(value));
      squares = squares.add(new BigDecimal(value).pow(2));
    }
    BigDecimal count = BigDecimal.valueOf(values.length);
    double exact =
        squares
            .multiply(count)
            .subtract(sum.pow(2))
            .divide(count.pow(2), MathContext.DECIMAL128)
            .doubleValue();
    AggregateFunction function = resolve("var_pop", List.of(SqlType.DOUBLE), null);
    for (int parts : new int[] {1, 5}) {
      int rows = values.length / parts;
      Object variance =
          inParts(
              function,
              parts,
              part ->
                  new Doubles(Arrays.copyOfRange(values, part * rows, (part + 1) * rows), rows));
      assertEquals(exact, (Double) variance, 1e-12 * exact);
    }
  }

  private static Object ofLongs(String name, Double fraction, long[] values, int parts) {
    List<SqlType> types = List.of(SqlType.BIGINT, SqlType.DOUBLE);
    return inParts(
        resolve(name, types.subList(0, fraction == null ? 1 : 2), fraction),
        parts,
        part ->
            Longs.of(
                Arrays.copyOfRange(
                    values, part * values.length / parts, (part + 1) * values.length / parts)));
  }

  /// Aggregates each part alone, and combines them from the last: by turns merged and saved.
  private static Object inParts(AggregateFunction function, int parts, IntFunction<Vector> rows) {
    Accumulator total = function.newAccumulator();
    total.reserve(GROUPS);
    int[] zero = new int[Scratch.SLACK];
    for (int part = parts - 1; part >= 0; part--) {
      Vector values = rows.apply(part);
      Accumulator own = parts == 1 ? total : function.newAccumulator();
      own.reserve(1);
      int[] groups = new int[values.rows() + Scratch.SLACK];
      own.add(new Groups(groups, null, values.rows(), 1), List.of(values), HEAP);
      if (part % 2 == 1) {
        total.mergeSaved(new Groups(zero, null, 1, 1), own.save(0, 1, HEAP), HEAP);
      } else if (parts > 1) {
        total.merge(own, zero, zero, 1);
      }
    }
    return results(function, total).getFirst();
  }
}
