package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Interval;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import dev.galena.function.Limits;
import dev.galena.function.time.TimeArithmetic;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/// The sum or average of intervals, whose months, days and microseconds add up apart.
final class IntervalSum extends ValueAccumulator {
  /// A group's months, days, count, and microseconds in two parts, so that none can overflow.
  private static final int WIDTH = 5;

  private static final int LOW_BITS = 24;

  private final boolean average;
  private long[] state = {};

  IntervalSum(boolean average) {
    this.average = average;
  }

  @Override
  public void reserve(int count) {
    if ((long) count * WIDTH > state.length) {
      state = Arrays.copyOf(state, WIDTH * grownLength(state.length / WIDTH, count));
    }
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    Wides wides = (Wides) values;
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < values.rows(); row++) {
      Interval interval = Interval.fromHalves(wides.highs()[row], wides.lows()[row]);
      int at = ids[row] * WIDTH;
      state[at] += interval.months();
      state[at + 1] += interval.days();
      state[at + 2]++;
      state[at + 3] += interval.micros() >> LOW_BITS;
      state[at + 4] += interval.micros() & ((1L << LOW_BITS) - 1);
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    long[] theirs = ((IntervalSum) other).state;
    for (int index = 0; index < length; index++) {
      for (int field = 0; field < WIDTH; field++) {
        state[to[index] * WIDTH + field] += theirs[from[index] * WIDTH + field];
      }
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return Collections.nCopies(WIDTH, SqlType.BIGINT);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return IntStream.range(0, WIDTH)
        .mapToObj(field -> SavedState.field(state, WIDTH, field, first, length, scratch))
        .toList();
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    int[] ids = groups.byRow(scratch);
    for (int field = 0; field < WIDTH; field++) {
      long[] theirs = SavedState.longs(saved, field, scratch);
      for (int row = 0; row < groups.rows(); row++) {
        state[ids[row] * WIDTH + field] += theirs[row];
      }
    }
  }

  @Override
  boolean hasValue(int group) {
    return state[group * WIDTH + 2] != 0;
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(Physical.WIDE);
    try {
      for (int index = 0; index < length; index++) {
        Interval result = result(groups[index] * WIDTH);
        results.appendWide(result.high(), result.low());
      }
    } catch (ArithmeticException _) {
      throw Limits.exceeded(SqlType.INTERVAL);
    }
    return (Flat) results.build();
  }

  private Interval result(int at) {
    if (average) {
      double count = state[at + 2];
      double micros = Math.scalb((double) state[at + 3], LOW_BITS) + state[at + 4];
      return TimeArithmetic.ofFractions(state[at] / count, state[at + 1] / count, micros / count);
    }
    return new Interval(
        Math.toIntExact(state[at]),
        Math.toIntExact(state[at + 1]),
        Math.addExact(Math.multiplyExact(state[at + 3], 1L << LOW_BITS), state[at + 4]));
  }

  @Override
  public void clear(int count) {
    Arrays.fill(state, 0, count * WIDTH, 0);
  }

  @Override
  public long bytes() {
    return 8L * state.length;
  }
}
