package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The sums of one or two variables, of their squares and of their product.
///
/// Each sum is a pair of doubles, the second holding what rounding took from the first. With those
/// 106 bits, a variance survives the subtraction of a large mean, and the order of the rows does
/// not reach the digits of the result.
final class Moments implements Accumulator {
  /// A group's fields are its count, then these for each variable, and then the product's sum.
  private static final int LEAST = 0;

  private static final int GREATEST = 1;
  private static final int SUM = 2;
  private static final int SQUARES = 4;
  private static final int VARIABLE_FIELDS = 6;
  private static final int PRODUCT = 1 + 2 * VARIABLE_FIELDS;

  /// After so many rows, a group's second halves are moved into the first so that they stay small.
  private static final int TIDY_ROWS = 1024;

  private final int variables;
  private final int width;
  private final int[] sums;
  private final Function<Group, @Nullable Double> statistic;
  private double[] state = {};

  /// @param statistic is asked only of a group that has rows
  Moments(int variables, Function<Group, @Nullable Double> statistic) {
    this.variables = variables;
    this.width = variables == 1 ? start(1) : PRODUCT + 2;
    this.sums =
        variables == 1
            ? new int[] {start(0) + SUM, start(0) + SQUARES}
            : new int[] {
              start(0) + SUM, start(0) + SQUARES, start(1) + SUM, start(1) + SQUARES, PRODUCT
            };
    this.statistic = statistic;
  }

  private static int start(int variable) {
    return 1 + variable * VARIABLE_FIELDS;
  }

  @Override
  public void reserve(int count) {
    if ((long) count * width > state.length) {
      int groups = ValueAccumulator.grownLength(state.length / width, count);
      state = Arrays.copyOf(state, Math.multiplyExact(groups, width));
    }
  }

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    FilledRows filled = FilledRows.of(groups, inputs, variables, scratch);
    int rows = filled.groups().rows();
    if (rows == 0) {
      return;
    }
    int[] ids = filled.groups().byRow(scratch);
    double[] first = ((Doubles) filled.flat(0, scratch)).values();
    double[] second = variables == 1 ? first : ((Doubles) filled.flat(1, scratch)).values();
    for (int row = 0; row < rows; row++) {
      int at = ids[row] * width;
      double before = state[at]++;
      addValue(at + start(0), first[row], before == 0);
      if (variables == 2) {
        addValue(at + start(1), second[row], before == 0);
        addProduct(at + PRODUCT, first[row], second[row]);
      }
      if (((long) before + 1) % TIDY_ROWS == 0) {
        tidy(state, at);
      }
    }
  }

  private void addValue(int at, double value, boolean isFirst) {
    widen(at, value, value, isFirst);
    add(state, at + SUM, value, 0);
    addProduct(at + SQUARES, value, value);
  }

  private void widen(int at, double least, double greatest, boolean isFirst) {
    if (isFirst || least < state[at + LEAST]) {
      state[at + LEAST] = least;
    }
    if (isFirst || greatest > state[at + GREATEST] || Double.isNaN(greatest)) {
      state[at + GREATEST] = greatest;
    }
  }

  private void addProduct(int at, double a, double b) {
    double product = a * b;
    add(state, at, product, Math.fma(a, b, -product));
  }

  /// Knuth's two-sum finds what the rounding of an addition loses.
  private static void add(double[] state, int at, double high, double low) {
    double before = state[at];
    double after = before + high;
    double taken = after - before;
    state[at] = after;
    state[at + 1] += ((before - (after - taken)) + (high - taken)) + low;
  }

  private void tidy(double[] fields, int at) {
    for (int sum : sums) {
      double low = fields[at + sum + 1];
      if (Double.isFinite(low)) {
        fields[at + sum + 1] = 0;
        add(fields, at + sum, low, 0);
      }
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    for (int index = 0; index < length; index++) {
      merge(((Moments) other).state, from[index] * width, to[index] * width);
    }
  }

  private void merge(double[] theirs, int from, int at) {
    if (theirs[from] == 0) {
      return;
    }
    for (int variable = 0; variable < variables; variable++) {
      int field = from + start(variable);
      widen(at + start(variable), theirs[field + LEAST], theirs[field + GREATEST], state[at] == 0);
    }
    state[at] += theirs[from];
    for (int sum : sums) {
      add(state, at + sum, theirs[from + sum], theirs[from + sum + 1]);
    }
    tidy(state, at);
  }

  @Override
  public List<SqlType> savedTypes() {
    return Collections.nCopies(width, SqlType.DOUBLE);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return IntStream.range(0, width)
        .mapToObj(field -> SavedState.field(state, width, field, first, length, scratch))
        .toList();
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    double[][] columns = new double[width][];
    Arrays.setAll(columns, field -> SavedState.doubles(saved, field, scratch));
    double[] fields = new double[width];
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      for (int field = 0; field < width; field++) {
        fields[field] = columns[field][row];
      }
      merge(fields, 0, ids[row] * width);
    }
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(Physical.DOUBLE);
    Group group = new Group(new double[width]);
    for (int index = first; index < first + length; index++) {
      System.arraycopy(state, index * width, group.fields, 0, width);
      tidy(group.fields, 0);
      Double result = group.count() == 0 ? null : statistic.apply(group);
      if (result == null) {
        results.appendNull();
      } else {
        results.appendDouble(result);
      }
    }
    return results.build();
  }

  @Override
  public void clear(int count) {
    Arrays.fill(state, 0, count * width, 0);
  }

  @Override
  public long bytes() {
    return 8L * state.length;
  }

  /// One group's sums. Variables are numbered as the arguments are.
  record Group(double[] fields) {
    double count() {
      return fields[0];
    }

    double mean(int variable) {
      return fields[start(variable) + SUM] / count();
    }

    /// The sum of the products of two variables' distances from their means.
    double spread(int a, int b) {
      if (!isFinite(a) || !isFinite(b)) {
        return Double.NaN;
      } else if (isConstant(a) || isConstant(b)) {
        return 0;
      }
      int products = a == b ? start(a) + SQUARES : PRODUCT;
      int x = start(a) + SUM;
      int y = start(b) + SUM;
      double whole = count() * fields[products];
      double wholeRest =
          Math.fma(count(), fields[products], -whole) + count() * fields[products + 1];
      double means = fields[x] * fields[y];
      double meansRest =
          Math.fma(fields[x], fields[y], -means)
              + (fields[x] * fields[y + 1] + fields[x + 1] * fields[y]);
      double spread = ((whole - means) + (wholeRest - meansRest)) / count();
      if (!Double.isFinite(spread)) {
        throw new GalenaException(
            SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "A sum of squares is out of range for DOUBLE.");
      }
      return a == b ? Math.max(0, spread) : spread;
    }

    private boolean isFinite(int variable) {
      return Double.isFinite(fields[start(variable) + LEAST])
          && Double.isFinite(fields[start(variable) + GREATEST]);
    }

    private boolean isConstant(int variable) {
      return fields[start(variable) + LEAST] == fields[start(variable) + GREATEST];
    }
  }
}
