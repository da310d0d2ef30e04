package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.Types;
import dev.galena.plan.Expr;
import dev.galena.plan.Frame;
import dev.galena.plan.SortKey;
import dev.galena.plan.WindowCall;
import dev.galena.plan.WindowFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// All of a call with OVER but its expressions, which are its operands: the arguments, the FILTER,
/// the sort keys, the offsets of the frame, and last the partition keys.
///
/// @param aggregator null for a [WindowFunction]
/// @param order each key's column is its position among the sort keys
/// @param frame its bounds lack their offsets
public record WindowShape(
    String name,
    @Nullable Aggregator aggregator,
    int argumentCount,
    boolean distinct,
    boolean filtered,
    boolean ignoreNulls,
    List<SortKey> order,
    Frame frame) {

  private static final Map<String, WindowFunction> FUNCTIONS =
      Stream.of(WindowFunction.values())
          .collect(Collectors.toUnmodifiableMap(each -> Names.fold(each.name()), each -> each));

  public static Set<String> functionNames() {
    return FUNCTIONS.keySet();
  }

  public static @Nullable WindowFunction function(String name) {
    return FUNCTIONS.get(name);
  }

  public static WindowShape rowNumber(List<SortKey> order) {
    return new WindowShape(
        "row_number", null, 0, false, false, false, order, Frame.usual(order.size()));
  }

  /// The same function over another window.
  public WindowShape over(List<SortKey> keys, Frame rows) {
    return new WindowShape(
        name, aggregator, argumentCount, distinct, filtered, ignoreNulls, keys, rows);
  }

  public <T> List<T> arguments(List<T> operands) {
    return operands.subList(0, argumentCount);
  }

  public <T> @Nullable T filter(List<T> operands) {
    return filtered ? operands.get(argumentCount) : null;
  }

  public <T> List<T> sortKeys(List<T> operands) {
    int first = argumentCount + (filtered ? 1 : 0);
    return operands.subList(first, first + order.size());
  }

  public <T> List<T> partitionKeys(List<T> operands) {
    return operands.subList(
        firstOffset() + offsets(frame.start()) + offsets(frame.end()), operands.size());
  }

  private int firstOffset() {
    return argumentCount + (filtered ? 1 : 0) + order.size();
  }

  private static int offsets(Frame.Bound bound) {
    return bound.place().hasOffset() ? 1 : 0;
  }

  /// The call of a [WindowFunction], with its arguments converted.
  public WindowCall.Positional positional(List<Operand> operands, Coercion coercion) {
    WindowFunction function = Objects.requireNonNull(function(name));
    List<Operand> given = arguments(operands);
    List<Expr> arguments =
        switch (function) {
          case ROW_NUMBER, RANK, DENSE_RANK, PERCENT_RANK, CUME_DIST -> {
            require(given.isEmpty(), "no arguments");
            yield List.of();
          }
          case NTILE -> {
            require(given.size() == 1 && isCount(given.getFirst()), "an integer");
            yield coercion.castAll(given, SqlType.BIGINT);
          }
          case FIRST_VALUE, LAST_VALUE -> {
            require(given.size() == 1, "one argument");
            yield List.of(given.getFirst().expr());
          }
          case NTH_VALUE -> {
            require(given.size() == 2 && isCount(given.get(1)), "a value and an integer");
            yield List.of(given.getFirst().expr(), coercion.cast(given.get(1), SqlType.BIGINT));
          }
          case LAG, LEAD -> neighbourArguments(given, coercion);
        };
    return new WindowCall.Positional(function, arguments, ignoreNulls, frame(operands, coercion));
  }

  private List<Expr> neighbourArguments(List<Operand> given, Coercion coercion) {
    require(
        given.size() == 1 || ((given.size() == 2 || given.size() == 3) && isCount(given.get(1))),
        "a value, and then perhaps an integer and a default");
    List<Expr> arguments =
        new ArrayList<>(
            coercion.unify(
                given.size() == 3 ? List.of(given.get(0), given.get(2)) : given.subList(0, 1)));
    if (given.size() > 1) {
      arguments.add(1, coercion.cast(given.get(1), SqlType.BIGINT));
    }
    return List.copyOf(arguments);
  }

  private static boolean isCount(Operand operand) {
    return operand.untyped() || operand.expr().type().isInteger();
  }

  private void require(boolean fit, String parameters) {
    if (!fit) {
      throw new GalenaException(SqlState.UNDEFINED_FUNCTION, name + " takes " + parameters + ".");
    }
  }

  /// The frame with its offsets.
  public Frame frame(List<Operand> operands, Coercion coercion) {
    return new Frame(
        frame.orderKeys(),
        frame.unit(),
        bound(frame.start(), firstOffset(), operands, coercion),
        bound(frame.end(), firstOffset() + offsets(frame.start()), operands, coercion),
        frame.exclusion());
  }

  private Frame.Bound bound(Frame.Bound bare, int at, List<Operand> operands, Coercion coercion) {
    Frame.Place place = bare.place();
    if (!place.hasOffset()) {
      return bare;
    } else if (frame.unit() != Frame.Unit.RANGE) {
      return new Frame.Bound(
          place, coercion.assign(operands.get(at), "of a frame's offset", SqlType.BIGINT), null);
    }
    Expr key = sortKeys(operands).getFirst().expr();
    Expr offset = rangeOffset(key.type(), operands.get(at), coercion);
    Operand wide = Operand.of(coercion.cast(Operand.of(key), roomy(key.type(), offset.type())));
    boolean lower = (place == Frame.Place.PRECEDING) != order.getFirst().descending();
    Expr limit = coercion.call(lower ? "-" : "+", List.of(wide, Operand.of(offset)));
    List<Expr> sides = coercion.comparable(List.of(wide, Operand.of(limit)));
    return new Frame.Bound(place, offset, new Frame.Reach(sides.getFirst(), sides.getLast()));
  }

  private static Expr rangeOffset(SqlType key, Operand written, Coercion coercion) {
    boolean timed = key.isTime() || key.equals(SqlType.INTERVAL);
    Operand offset = key.isNumber() ? Coercion.withOwnDigits(written) : written;
    SqlType type = !offset.untyped() ? offset.expr().type() : timed ? SqlType.INTERVAL : key;
    boolean fits =
        timed
            ? type.equals(SqlType.INTERVAL) || (key.equals(SqlType.DATE) && type.isInteger())
            : key.isNumber() && type.isNumber();
    if (!fits) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED,
          "RANGE cannot measure %s by %s. It takes numbers for numbers, and intervals for times."
              .formatted(key, type));
    }
    return coercion.cast(offset, type);
  }

  /// The type in which a key can be moved by an offset without overflowing or rounding.
  private static SqlType roomy(SqlType key, SqlType offset) {
    if (key.isInteger() && offset.isInteger()) {
      return key.equals(SqlType.BIGINT) || offset.equals(SqlType.BIGINT)
          ? Types.asDecimal(key)
          : SqlType.BIGINT;
    }
    return key.equals(SqlType.REAL) ? SqlType.DOUBLE : key;
  }
}
