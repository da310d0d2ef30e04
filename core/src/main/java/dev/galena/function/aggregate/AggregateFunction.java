package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.function.Overload;
import dev.galena.function.Signature;
import dev.galena.function.aggregate.AggregateDefinition.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One use of an aggregate. Its inputs are its arguments, and then any other keys of its ORDER BY.
///
/// @param constants for each argument, its value if it is a constant other than NULL
/// @param dropsRepeats whether the accumulator itself does what DISTINCT asks
public record AggregateFunction(
    String name,
    Signature signature,
    List<@Nullable Object> constants,
    List<Ordering> order,
    boolean dropsRepeats) {

  /// `count(*)`.
  public static final AggregateFunction COUNT_ROWS =
      new AggregateFunction(
          "count", new Signature(List.of(), SqlType.BIGINT), List.of(), List.of(), false);

  /// One key of the call's ORDER BY, by its position among the inputs.
  public record Ordering(int input, SqlType type, boolean descending, boolean nullsFirst) {
    public static Ordering ascending(int input, SqlType type) {
      return new Ordering(input, type, false, false);
    }
  }

  public boolean has(Trait trait) {
    return AggregateFunctions.named(name).traits().contains(trait);
  }

  /// Whether the result may differ with the order in which threads happen to add the rows.
  public boolean dependsOnRowOrder() {
    return has(Trait.ESTIMATES) || (result().physical() == Physical.DOUBLE && !isExactMean());
  }

  private boolean isExactMean() {
    return AggregateFunctions.named(name).names().contains("avg")
        && parameter(0).physical() != Physical.DOUBLE;
  }

  /// Whether an order can change the result.
  public boolean heedsOrder() {
    return has(Trait.NEEDS_SORTED_ROWS) || has(Trait.READS_ORDER) || has(Trait.ORDERED_SET);
  }

  public AggregateFunction orderedBy(Ordering last) {
    List<Ordering> keys = Stream.concat(order.stream(), Stream.of(last)).toList();
    return new AggregateFunction(name, signature, constants, keys, dropsRepeats);
  }

  public AggregateFunction droppingRepeats(boolean drops) {
    return new AggregateFunction(name, signature, constants, order, drops);
  }

  /// The result for no rows, as in [Values].
  public @Nullable Object ofNoRows() {
    Accumulator empty = newAccumulator();
    empty.reserve(1);
    return Values.get(result(), empty.finish(0, 1, Scratch.HEAP), 0);
  }

  public Accumulator newAccumulator() {
    return dropsRepeats || (has(Trait.NEEDS_SORTED_ROWS) && !order.isEmpty())
        ? new SortedRows(this, this::bind)
        : bind();
  }

  private Accumulator bind() {
    List<@Nullable SqlType> types = new ArrayList<>(signature.parameters());
    return Overload.choose(name, AggregateFunctions.named(name).forms(), types)
        .binder()
        .apply(this);
  }

  public int arity() {
    return signature.parameters().size();
  }

  public SqlType parameter(int index) {
    return signature.parameters().get(index);
  }

  public SqlType result() {
    return signature.result();
  }

  /// The value of an argument, which is refused unless it is a constant.
  ///
  /// @param role how the error names the argument
  public <T> T constant(int index, Class<T> type, String role) {
    Object value = constants.get(index);
    if (value == null) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED,
          "The %s of %s must be a constant other than NULL.".formatted(role, name));
    }
    return type.cast(value);
  }

  /// Whether the values of an ordered set are taken from the greatest down.
  boolean descending() {
    return !order.isEmpty() && order.getFirst().descending();
  }

  /// The call's order, with its ties broken by each other argument that varies.
  List<Ordering> totalOrder() {
    List<Ordering> keys = new ArrayList<>(order);
    for (int index = 0; index < arity(); index++) {
      int argument = index;
      if (constants.get(index) == null && order.stream().noneMatch(key -> key.input == argument)) {
        keys.add(Ordering.ascending(index, parameter(index)));
      }
    }
    return keys;
  }
}
