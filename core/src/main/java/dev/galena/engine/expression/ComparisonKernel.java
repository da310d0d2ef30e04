package dev.galena.engine.expression;

import dev.galena.column.Compares;
import dev.galena.column.Constant;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import dev.galena.column.nested.JsonOrder;
import dev.galena.function.Arguments;
import dev.galena.function.Kernel;
import dev.galena.plan.Comparison;

/// Compares two values of one type.
record ComparisonKernel(Comparison comparison, SqlType type) implements Kernel {
  @Override
  public Vector apply(Arguments arguments) {
    Scratch scratch = arguments.scratch();
    if (OrderKeys.existFor(type) && arguments.vectors().get(1) instanceof Constant(Flat bound, _)) {
      long[] keys = OrderKeys.of((Flat) arguments.flattened(0), scratch);
      return new Flags(test(keys, arguments.rows(), OrderKeys.of(bound, scratch)[0], scratch));
    }
    return new Flags(test(signs(arguments), arguments.rows(), 0, scratch));
  }

  private Mask test(long[] keys, int rows, long bound, Scratch scratch) {
    Mask inside =
        switch (comparison) {
          case EQUAL, NOT_EQUAL -> Compares.between(keys, rows, bound, bound, scratch);
          case LESS_OR_EQUAL, GREATER ->
              Compares.between(keys, rows, Long.MIN_VALUE, bound, scratch);
          case GREATER_OR_EQUAL, LESS ->
              Compares.between(keys, rows, bound, Long.MAX_VALUE, scratch);
        };
    return switch (comparison) {
      case EQUAL, LESS_OR_EQUAL, GREATER_OR_EQUAL -> inside;
      case NOT_EQUAL, GREATER, LESS -> inside.not(scratch);
    };
  }

  /// For each row, a number with the sign of the left value minus the right one.
  private long[] signs(Arguments arguments) {
    int rows = arguments.rows();
    Scratch scratch = arguments.scratch();
    long[] signs = scratch.longs(rows);
    if (OrderKeys.existFor(type)) {
      long[] left = OrderKeys.of((Flat) arguments.flattened(0), scratch);
      long[] right = OrderKeys.of((Flat) arguments.flattened(1), scratch);
      for (int row = 0; row < rows; row++) {
        long difference = left[row] - right[row];
        long overflowed = (left[row] ^ right[row]) & (left[row] ^ difference);
        signs[row] = (difference ^ overflowed) >> 63 | (difference | -difference) >>> 63;
      }
    } else if (type.physical() == Physical.WIDE) {
      Wides left = arguments.wides(0);
      Wides right = arguments.wides(1);
      for (int row = 0; row < rows; row++) {
        int high = Long.compare(left.highs()[row], right.highs()[row]);
        signs[row] = high != 0 ? high : Long.compareUnsigned(left.lows()[row], right.lows()[row]);
      }
    } else {
      Texts left = JsonOrder.keys(arguments.texts(0), type);
      Texts bound = arguments.vectors().get(1) instanceof Constant(Texts text, _) ? text : null;
      Texts right = JsonOrder.keys(bound == null ? arguments.texts(1) : bound, type);
      for (int row = 0; row < rows; row++) {
        signs[row] = left.compare(row, right, bound == null ? row : 0);
      }
    }
    return signs;
  }
}
