package dev.galena.function.aggregate;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/// The sum or average of integers or decimals. A group's sum is a long that may wrap around, plus
/// its carries times 2^64, so a row costs one addition.
final class ExactSum extends ValueAccumulator {
  private static final BigInteger TOO_LARGE = BigInteger.TEN.pow(SqlType.MAX_PRECISION);
  private static final long EXACT_DOUBLES = 1L << 53;

  private static final int BANKS = 4;
  private static final double SAFE_REACH = 0x1p62;

  private final SqlType argument;
  private final SqlType result;

  /// Each group's wrapped sum and then its count, which share a cache line.
  private long[] state = {};

  private long[] carries = {};

  /// No sum is further from zero, unless this has reached [#SAFE_REACH].
  private double reach;

  ExactSum(AggregateFunction use) {
    this.argument = use.parameter(0);
    this.result = use.result();
  }

  @Override
  public void reserve(int count) {
    if (count > carries.length) {
      carries = Arrays.copyOf(carries, grownLength(carries.length, count));
      state = Arrays.copyOf(state, carries.length * 2);
    }
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    Mask starts = groups.starts();
    if (values instanceof Wides(long[] highs, long[] lows, int rows)) {
      reach = SAFE_REACH;
      int[] ids = groups.byRow(scratch);
      for (int row = 0; row < rows; row++) {
        carry(ids[row], highs[row] + (lows[row] >>> 63));
        add(ids[row], lows[row], 1);
      }
      return;
    }
    long[] longs = ((Longs) values).values();
    int rows = values.rows();
    int bits = magnitudeBits(longs, rows);
    reach += Math.scalb((double) rows, bits);
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(rows);
    if (starts == null && groups.count() * BANKS * 8 < rows && bits + 2 * rowBits < Long.SIZE) {
      addBanked(groups, longs, rowBits, scratch);
    } else if (starts == null && reach < SAFE_REACH) {
      addUnchecked(state, groups.ids(), longs, rows);
    } else if (starts == null || bits + rowBits >= Long.SIZE) {
      addRows(groups.byRow(scratch), longs, rows);
    } else if (starts.count() == 1) {
      add(groups.ids()[0], sum(longs, rows), rows);
    } else {
      addRuns(
          groups.ids(), starts.positions(scratch), starts.count(), totals(longs, rows, scratch));
    }
  }

  /// The bits that hold every value, not counting the sign.
  private static int magnitudeBits(long[] values, int rows) {
    long magnitudes = 0;
    for (int row = 0; row < rows; row++) {
      magnitudes |= values[row] ^ (values[row] >> 63);
    }
    return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
  }

  /// For few groups and small values: one long holds a sum above its count, and neighbouring rows
  /// add to different ones, so that none waits for the one before.
  private void addBanked(Groups groups, long[] values, int countBits, Scratch scratch) {
    long[] banks = scratch.longs(groups.count() * BANKS);
    Arrays.fill(banks, 0, groups.count() * BANKS, 0);
    int[] ids = groups.ids();
    for (int row = 0, rows = groups.rows(); row < rows; row++) {
      banks[ids[row] * BANKS + (row & (BANKS - 1))] += (values[row] << countBits) + 1;
    }
    for (int bank = 0; bank < groups.count() * BANKS; bank++) {
      add(bank / BANKS, banks[bank] >> countBits, banks[bank] & ((1L << countBits) - 1));
    }
  }

  private static long sum(long[] values, int rows) {
    long even = 0;
    long odd = rows % 2 == 0 ? 0 : values[rows - 1];
    for (int row = 0; row < rows - 1; row += 2) {
      even += values[row];
      odd += values[row + 1];
    }
    return even + odd;
  }

  /// The sum of the values before each row. Differences of these need no loop for each run.
  private static long[] totals(long[] values, int rows, Scratch scratch) {
    long[] totals = scratch.longs(rows + 1);
    long sum = 0;
    for (int row = 0; row < rows; row++) {
      totals[row] = sum;
      sum += values[row];
    }
    totals[rows] = sum;
    return totals;
  }

  private void addRuns(int[] ids, int[] starts, int runs, long[] totals) {
    for (int run = 0; run < runs; run++) {
      add(ids[run], totals[starts[run + 1]] - totals[starts[run]], starts[run + 1] - starts[run]);
    }
  }

  /// The shorter the loop, the more of its cache misses overlap.
  private static void addUnchecked(long[] state, int[] ids, long[] values, int rows) {
    for (int row = 0; row < rows; row++) {
      state[2 * ids[row]] += values[row];
      state[2 * ids[row] + 1]++;
    }
  }

  private void addRows(int[] ids, long[] values, int rows) {
    for (int row = 0; row < rows; row++) {
      add(ids[row], values[row], 1);
    }
  }

  private void add(int group, long value, long rows) {
    long before = state[2 * group];
    long after = before + value;
    state[2 * group] = after;
    state[2 * group + 1] += rows;
    if (((before ^ after) & (value ^ after)) < 0) {
      carry(group, value < 0 ? -1 : 1);
    }
  }

  private void carry(int group, long added) {
    try {
      carries[group] = Math.addExact(carries[group], added);
    } catch (ArithmeticException _) {
      throw overflow();
    }
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    ExactSum theirs = (ExactSum) other;
    reach = SAFE_REACH;
    for (int index = 0; index < length; index++) {
      carry(to[index], theirs.carries[from[index]]);
      add(to[index], theirs.state[2 * from[index]], theirs.state[2 * from[index] + 1]);
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(SqlType.BIGINT, SqlType.BIGINT, SqlType.BIGINT);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(
        SavedState.field(state, 2, 0, first, length, scratch),
        SavedState.field(state, 2, 1, first, length, scratch),
        SavedState.field(carries, 1, 0, first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    long[] sums = SavedState.longs(saved, 0, scratch);
    reach += Math.scalb((double) groups.rows(), magnitudeBits(sums, groups.rows()));
    long[] counts = SavedState.longs(saved, 1, scratch);
    long[] carried = SavedState.longs(saved, 2, scratch);
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      carry(ids[row], carried[row]);
      add(ids[row], sums[row], counts[row]);
    }
  }

  @Override
  boolean hasValue(int group) {
    return state[2 * group + 1] != 0;
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    if (result.physical() == Physical.DOUBLE) {
      double[] averages = scratch.doubles(length);
      for (int index = 0; index < length; index++) {
        averages[index] = average(groups[index]);
      }
      return new Doubles(averages, length);
    }
    long[] highs = scratch.longs(length);
    long[] lows = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      int group = groups[index];
      lows[index] = state[2 * group];
      highs[index] = carries[group] + (lows[index] >> 63);
      if (carries[group] != 0
          && (result.physical() == Physical.LONG || total(group).abs().compareTo(TOO_LARGE) >= 0)) {
        throw overflow();
      }
    }
    return result.physical() == Physical.LONG
        ? new Longs(lows, length)
        : new Wides(highs, lows, length);
  }

  private double average(int group) {
    long sum = state[2 * group];
    long count = state[2 * group + 1];
    double divisor = count * Math.pow(10, argument.scale());
    if (carries[group] == 0
        && sum < EXACT_DOUBLES
        && sum > -EXACT_DOUBLES
        && divisor < EXACT_DOUBLES) {
      return sum / divisor;
    }
    return new BigDecimal(total(group), argument.scale())
        .divide(BigDecimal.valueOf(count), MathContext.DECIMAL128)
        .doubleValue();
  }

  private BigInteger total(int group) {
    return BigInteger.valueOf(carries[group])
        .shiftLeft(64)
        .add(BigInteger.valueOf(state[2 * group]));
  }

  private GalenaException overflow() {
    return new GalenaException(
        SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "A sum of " + argument + " values is out of range.");
  }

  @Override
  public void clear(int count) {
    Arrays.fill(state, 0, 2 * count, 0);
    Arrays.fill(carries, 0, count, 0);
  }

  @Override
  public long bytes() {
    return 8L * (state.length + (long) carries.length);
  }
}
