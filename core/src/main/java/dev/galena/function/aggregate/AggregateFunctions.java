package dev.galena.function.aggregate;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.REAL;
import static dev.galena.column.SqlType.SMALLINT;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Parameters.DECIMAL;
import static dev.galena.function.Parameters.takes;
import static dev.galena.function.Parameters.takesAny;
import static dev.galena.function.aggregate.AggregateDefinition.aggregate;
import static dev.galena.function.aggregate.AggregateDefinition.form;

import dev.galena.column.SqlType;
import dev.galena.function.Parameters;
import dev.galena.function.Signature;
import dev.galena.function.aggregate.AggregateDefinition.AggregateForm;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import dev.galena.function.aggregate.AggregateFunction.Ordering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/// Declares the everyday aggregates, and finds any aggregate by name.
public final class AggregateFunctions {
  /// The name of the value of a scalar subquery: NULL for no row, and an error for several.
  public static final String ONLY_VALUE = "only value";

  private static final List<AggregateDefinition> GENERAL =
      List.of(
          aggregate(
              "count",
              "The rows, or the values that are not NULL. `count(DISTINCT x)` is always exact.",
              form(takes(), BIGINT, _ -> new Count(false)),
              form(takesAny(1), BIGINT, _ -> new Count(false))),
          aggregate(
              "count_if countif",
              "The rows for which the condition is true.",
              form(takes(BOOLEAN), BIGINT, _ -> new Count(true))),
          aggregate(
              "sum",
              "The sum. That of BIGINT or DECIMAL has 38 digits.",
              form(takes(SMALLINT), BIGINT, ExactSum::new),
              form(takes(INTEGER), BIGINT, ExactSum::new),
              wideSum(BIGINT),
              wideSum(DECIMAL),
              form(takes(REAL), DOUBLE, _ -> new FloatingSum(false)),
              form(takes(DOUBLE), DOUBLE, _ -> new FloatingSum(false)),
              form(takes(INTERVAL), INTERVAL, _ -> new IntervalSum(false))),
          aggregate(
              "avg mean",
              "The mean.",
              form(takes(SMALLINT), DOUBLE, ExactSum::new),
              form(takes(INTEGER), DOUBLE, ExactSum::new),
              form(takes(BIGINT), DOUBLE, ExactSum::new),
              form(takes(DECIMAL), DOUBLE, ExactSum::new),
              form(takes(REAL), DOUBLE, _ -> new FloatingSum(true)),
              form(takes(DOUBLE), DOUBLE, _ -> new FloatingSum(true)),
              form(takes(INTERVAL), INTERVAL, _ -> new IntervalSum(true))),
          aggregate("min", "The least value.", form(takesAny(1), use -> extreme(use, false)))
              .with(Trait.IGNORES_REPEATS),
          aggregate("max", "The greatest value.", form(takesAny(1), use -> extreme(use, true)))
              .with(Trait.IGNORES_REPEATS),
          aggregate(
                  "bool_and every",
                  "Whether every value is true.",
                  form(takes(BOOLEAN), BOOLEAN, use -> extreme(use, false)))
              .with(Trait.IGNORES_REPEATS),
          aggregate(
                  "bool_or",
                  "Whether any value is true.",
                  form(takes(BOOLEAN), BOOLEAN, use -> extreme(use, true)))
              .with(Trait.IGNORES_REPEATS),
          bits("bit_and", "The bits that every value has.", (a, b) -> a & b),
          bits("bit_or", "The bits that any value has.", (a, b) -> a | b),
          bits("bit_xor", "The bits that an odd number of values have.", (a, b) -> a ^ b),
          aggregate(
                  "arg_min min_by argmin",
                  "`arg_min(x, key)` is `x` in the row with the least key, and of several the least"
                      + " `x`.",
                  form(takesAny(2), use -> byKey(use, false)))
              .with(Trait.IGNORES_REPEATS, Trait.ORDERS_BY_SECOND),
          aggregate(
                  "arg_max max_by argmax",
                  "As `arg_min`, in the row with the greatest key.",
                  form(takesAny(2), use -> byKey(use, true)))
              .with(Trait.IGNORES_REPEATS, Trait.ORDERS_BY_SECOND),
          aggregate(
                  "any_value arbitrary",
                  "The first value by the call's ORDER BY, and of several the least.",
                  form(
                      takesAny(1),
                      use -> use.order().isEmpty() ? extreme(use, false) : byOrder(use, false, 1)))
              .with(Trait.IGNORES_REPEATS, Trait.READS_ORDER),
          edge(
              "first",
              "`first(x ORDER BY key)` is `x` in the first row, even if that is NULL.",
              false),
          edge("last", "As `first`, in the last row.", true),
          aggregate(
                  "string_agg listagg",
                  "The values in order, each but the first after its delimiter, a comma by"
                      + " default.",
                  form(new Parameters.AsText(1, 2), VARCHAR, _ -> new JoinedText()))
              .with(Trait.NEEDS_SORTED_ROWS));

  /// Every declaration, under the manual's headings.
  public static final List<Map.Entry<String, List<AggregateDefinition>>> SUBJECTS =
      List.of(
          Map.entry("Aggregates", GENERAL),
          Map.entry("Aggregates into arrays and JSON", Collecting.DEFINITIONS),
          Map.entry("Percentiles", Percentiles.DEFINITIONS),
          Map.entry("Statistics", Statistics.DEFINITIONS),
          Map.entry("Estimates", Sketches.AGGREGATES));

  private static final Map<String, AggregateDefinition> BY_NAME = new TreeMap<>();

  private static final AggregateDefinition ONLY =
      aggregate("only", "", form(takesAny(1), use -> new OnlyValue(extreme(use, true))))
          .with(Trait.KEEPS_NULLS);

  static {
    for (Map.Entry<String, List<AggregateDefinition>> subject : SUBJECTS) {
      subject.getValue().forEach(each -> each.names().forEach(name -> BY_NAME.put(name, each)));
    }
  }

  private AggregateFunctions() {}

  /// Every name that SQL can call, in lower case.
  public static Set<String> names() {
    return Collections.unmodifiableSet(BY_NAME.keySet());
  }

  public static AggregateDefinition named(String name) {
    return name.equals(ONLY_VALUE) ? ONLY : Objects.requireNonNull(BY_NAME.get(name));
  }

  private static AggregateForm wideSum(SqlType argument) {
    return new AggregateForm(
        takes(argument),
        "DECIMAL",
        (types, _) ->
            new Signature(types, SqlType.decimal(SqlType.MAX_PRECISION, types.getFirst().scale())),
        ExactSum::new);
  }

  private static AggregateDefinition bits(
      String name, String meaning, LongBinaryOperator operation) {
    return aggregate(
        name,
        meaning,
        Stream.of(INTEGER, SMALLINT, BIGINT)
            .map(type -> form(takes(type), type, _ -> new BitFold(operation)))
            .toArray(AggregateForm[]::new));
  }

  private static AggregateDefinition edge(String name, String meaning, boolean last) {
    return aggregate(name, meaning, form(takesAny(1), use -> byOrder(use, last, 0)))
        .with(Trait.IGNORES_REPEATS, Trait.KEEPS_NULLS, Trait.READS_ORDER, Trait.NEEDS_ORDER_BY);
  }

  private static Accumulator byKey(AggregateFunction use, boolean greatest) {
    Ordering key = new Ordering(1, use.parameter(1), greatest, false);
    return new FirstRow(List.of(key, Ordering.ascending(0, use.parameter(0))), 2);
  }

  private static Accumulator byOrder(AggregateFunction use, boolean reversed, int neverNull) {
    List<Ordering> keys = new ArrayList<>();
    for (Ordering key : use.orderedBy(Ordering.ascending(0, use.parameter(0))).order()) {
      keys.add(
          reversed
              ? new Ordering(key.input(), key.type(), !key.descending(), !key.nullsFirst())
              : key);
    }
    return new FirstRow(keys, neverNull);
  }

  private static Accumulator extreme(AggregateFunction use, boolean greatest) {
    SqlType type = use.parameter(0);
    return switch (type.physical()) {
      case LONG, DOUBLE -> new NumberExtreme(type, greatest);
      case WIDE, TEXT -> new BytesExtreme(type, greatest);
    };
  }
}
