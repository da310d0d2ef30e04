package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.Arrays;
import java.util.List;

/// The sum or average of floating-point numbers. Its last digits depend on the order of the rows.
final class FloatingSum extends ValueAccumulator {
  private final boolean average;

  /// Each group's sum and then its count, which share a cache line.
  private double[] state = {};

  FloatingSum(boolean average) {
    this.average = average;
  }

  @Override
  public void reserve(int count) {
    if (2 * count > state.length) {
      state = Arrays.copyOf(state, 2 * grownLength(state.length / 2, count));
    }
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    double[] doubles = ((Doubles) values).values();
    int rows = values.rows();
    if (groups.entries() == 1) {
      add(groups.ids()[0], sum(doubles, rows), rows);
      return;
    }
    int[] ids = groups.byRow(scratch);
    if (areModest(doubles, rows)) {
      addUnchecked(state, ids, doubles, rows);
      return;
    }
    for (int row = 0; row < rows; row++) {
      add(ids[row], doubles[row], 1);
    }
  }

  /// Whether all are below 2^897. Such a value cannot change a sum that is about to overflow.
  private static boolean areModest(double[] values, int rows) {
    long carries = 0;
    for (int row = 0; row < rows; row++) {
      carries |= (Double.doubleToRawLongBits(values[row]) & Long.MAX_VALUE) + (128L << 52);
    }
    return carries >= 0;
  }

  private static void addUnchecked(double[] state, int[] ids, double[] values, int rows) {
    for (int row = 0; row < rows; row++) {
      state[2 * ids[row]] += values[row];
      state[2 * ids[row] + 1]++;
    }
  }

  /// Keeps four sums, as each addition waits for the one before it.
  private static double sum(double[] values, int rows) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int row = 0;
    for (; row + 3 < rows; row += 4) {
      first += values[row];
      second += values[row + 1];
      third += values[row + 2];
      fourth += values[row + 3];
    }
    for (; row < rows; row++) {
      first += values[row];
    }
    return checked(first + second + third + fourth, values, rows);
  }

  private static double checked(double sum, double[] values, int rows) {
    if (!Double.isFinite(sum) && Arrays.stream(values, 0, rows).allMatch(Double::isFinite)) {
      throw overflow();
    }
    return sum;
  }

  private void add(int group, double value, double rows) {
    double before = state[2 * group];
    double after = before + value;
    if (Double.isInfinite(after) && Double.isFinite(before) && Double.isFinite(value)) {
      throw overflow();
    }
    state[2 * group] = after;
    state[2 * group + 1] += rows;
  }

  private static GalenaException overflow() {
    return new GalenaException(
        SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "A sum of DOUBLE values is out of range.");
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    double[] theirs = ((FloatingSum) other).state;
    for (int index = 0; index < length; index++) {
      add(to[index], theirs[2 * from[index]], theirs[2 * from[index] + 1]);
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(SqlType.DOUBLE, SqlType.DOUBLE);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(
        SavedState.field(state, 2, 0, first, length, scratch),
        SavedState.field(state, 2, 1, first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    double[] sums = SavedState.doubles(saved, 0, scratch);
    double[] counts = SavedState.doubles(saved, 1, scratch);
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      add(ids[row], sums[row], counts[row]);
    }
  }

  @Override
  boolean hasValue(int group) {
    return state[2 * group + 1] != 0;
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    double[] results = scratch.doubles(length);
    for (int index = 0; index < length; index++) {
      results[index] = state[2 * groups[index]] / (average ? state[2 * groups[index] + 1] : 1);
    }
    return new Doubles(results, length);
  }

  @Override
  public void clear(int count) {
    Arrays.fill(state, 0, 2 * count, 0);
  }

  @Override
  public long bytes() {
    return 8L * state.length;
  }
}
