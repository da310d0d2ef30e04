package dev.galena.function.table;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DATE;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.function.Parameters.DECIMAL;
import static dev.galena.function.Parameters.takes;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.SqlType;
import dev.galena.column.Wides;
import dev.galena.function.Arguments;
import dev.galena.function.Parameters;
import dev.galena.function.Types;
import dev.galena.function.table.TableFunction.Binder;
import dev.galena.function.table.TableFunction.Form;
import dev.galena.function.table.TableFunction.Typed;
import dev.galena.function.table.TableKernel.Output;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/// `generate_series`, and its kernels for numbers.
final class Series {
  static final TableFunction DEFINITION =
      new TableFunction(
          "generate_series",
          "The values from the first argument to the second, in steps of the third, or of 1. Dates"
              + " give TIMESTAMPTZs.",
          List.of("generate_series"),
          List.of(
              form(takes(INTEGER, INTEGER).optionally(INTEGER), INTEGER, Series::numbers),
              form(takes(BIGINT, BIGINT).optionally(BIGINT), BIGINT, Series::numbers),
              new Form(
                  takes(DECIMAL, DECIMAL).optionally(DECIMAL),
                  "DECIMAL",
                  Series::decimalTypes,
                  Series::numbers),
              form(takes(TIMESTAMP, TIMESTAMP, INTERVAL), TIMESTAMP, TimeSeries::new),
              form(takes(TIMESTAMPTZ, TIMESTAMPTZ, INTERVAL), TIMESTAMPTZ, TimeSeries::new),
              new Form(
                  takes(DATE, DATE, INTERVAL),
                  "TIMESTAMPTZ",
                  _ -> new Typed(List.of(TIMESTAMPTZ, TIMESTAMPTZ, INTERVAL), List.of(TIMESTAMPTZ)),
                  TimeSeries::new)));

  private Series() {}

  private static Form form(Parameters parameters, SqlType result, Binder binder) {
    return Form.of(parameters, result.toString(), _ -> List.of(result), binder);
  }

  private static Typed decimalTypes(List<SqlType> parameters) {
    SqlType common =
        parameters.stream()
            .reduce((a, b) -> Objects.requireNonNull(Types.common(a, b)))
            .orElseThrow();
    return new Typed(Collections.nCopies(parameters.size(), common), List.of(common));
  }

  private static TableKernel numbers(Typed call, ZoneId zone) {
    SqlType type = call.columns().getFirst();
    BigInteger one = BigInteger.TEN.pow(type.scale());
    if (type.physical() == Physical.WIDE) {
      return arguments -> wides(arguments, one);
    }
    return arguments -> {
      long[] starts = arguments.longs(0);
      long[] stops = arguments.longs(1);
      long[] steps = arguments.vectors().size() > 2 ? arguments.longs(2) : filled(one, arguments);
      long[] counts = arguments.scratch().longs(arguments.rows());
      for (int row = 0; row < arguments.rows(); row++) {
        counts[row] = count(starts[row], stops[row], steps[row]);
      }
      return new Output(counts, evenSteps(starts, steps));
    };
  }

  private static long[] filled(BigInteger value, Arguments arguments) {
    long[] values = arguments.scratch().longs(arguments.rows());
    Arrays.fill(values, 0, arguments.rows(), value.longValueExact());
    return values;
  }

  /// No query outlasts the greatest long, so that stands for any greater count.
  static long count(long start, long stop, long step) {
    if (step == 0) {
      throw zeroStep();
    }
    if (step > 0 ? start > stop : start < stop) {
      return 0;
    }
    long steps = Long.divideUnsigned(step > 0 ? stop - start : start - stop, Math.abs(step));
    return steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1;
  }

  static TableKernel.Reader evenSteps(long[] starts, long[] steps) {
    return (_, rows, positions, length, scratch) -> {
      long[] values = scratch.longs(length);
      for (int index = 0; index < length; index++) {
        values[index] = starts[rows[index]] + positions[index] * steps[rows[index]];
      }
      return new Longs(values, length);
    };
  }

  private static Output wides(Arguments arguments, BigInteger one) {
    Wides starts = arguments.wides(0);
    Wides stops = arguments.wides(1);
    Wides given = arguments.vectors().size() > 2 ? arguments.wides(2) : null;
    BigInteger[] steps = new BigInteger[arguments.rows()];
    long[] counts = new long[arguments.rows()];
    for (int row = 0; row < counts.length; row++) {
      steps[row] = given == null ? one : given.get(row);
      if (steps[row].signum() == 0) {
        throw zeroStep();
      }
      BigInteger count =
          stops.get(row).subtract(starts.get(row)).add(steps[row]).divide(steps[row]);
      counts[row] = count.max(BigInteger.ZERO).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }
    return new Output(
        counts,
        (_, rows, positions, length, scratch) -> {
          long[] highs = scratch.longs(length);
          long[] lows = scratch.longs(length);
          for (int index = 0; index < length; index++) {
            BigInteger distance = steps[rows[index]].multiply(BigInteger.valueOf(positions[index]));
            BigInteger value = starts.get(rows[index]).add(distance);
            highs[index] = value.shiftRight(Long.SIZE).longValue();
            lows[index] = value.longValue();
          }
          return new Wides(highs, lows, length);
        });
  }

  static GalenaException zeroStep() {
    return new GalenaException(
        SqlState.INVALID_PARAMETER_VALUE, "The step of generate_series cannot be zero.");
  }
}
