package dev.galena.engine.expression;

import dev.galena.column.Flags;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.plan.Expr;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/// A quick test for some longs that may also admit others. It is a bitmap of their range, folded
/// onto itself where that would be too large for the CPU's cache.
public final class KeySet {
  private static final long FREE_BITS = 1 << 23;
  private static final int BITS_PER_KEY = 32;
  private static final long MOST_BITS = 1 << 28;

  private final long low;
  private final long high;
  private final long[] words;

  /// Scatters the offsets of a folded set, and is 1 otherwise.
  private final long multiplier;

  private final int shift;

  /// @param keys at least one
  public KeySet(Longs keys) {
    LongSummaryStatistics range = Arrays.stream(keys.values(), 0, keys.rows()).summaryStatistics();
    low = range.getMin();
    high = range.getMax();
    long allowed = Math.min((long) keys.rows() * BITS_PER_KEY, MOST_BITS);
    boolean exact = Long.compareUnsigned(high - low, Math.max(allowed, FREE_BITS)) < 0;
    long bits = exact ? high - low + 2 : Long.highestOneBit(Math.max(allowed, 1 << 16));
    multiplier = exact ? 1 : 0x9E3779B97F4A7C15L;
    shift = exact ? 0 : Long.numberOfLeadingZeros(bits - 1);
    words = new long[Mask.wordCount((int) bits)];
    for (int index = 0; index < keys.rows(); index++) {
      long bit = ((keys.values()[index] - low) * multiplier) >>> shift;
      words[(int) (bit >>> 6)] |= 1L << bit;
    }
  }

  /// The test of a column, for one thread.
  public ColumnExpression on(int column) {
    return new ColumnExpression(
        new Expr.Column(column, SqlType.BIGINT),
        SqlType.BOOLEAN,
        (batch, scratch) -> test(batch.column(0).flatten(scratch), scratch),
        (ends, _) -> meets(((Longs) ends).values()) ? null : RangeRule.FALSE,
        0);
  }

  private Vector test(Vector flattened, Scratch scratch) {
    return flattened instanceof Sparse(Mask filled, Vector values)
        ? new Sparse(filled, test(values, scratch))
        : new Flags(test(((Longs) flattened).values(), flattened.rows(), scratch));
  }

  private Mask test(long[] values, int rows, Scratch scratch) {
    int[] bits = scratch.ints(rows);
    if (shift == 0) {
      // Every value outside the range becomes the spare bit after it.
      long spare = high - low + 1;
      for (int row = 0; row < rows; row++) {
        long offset = values[row] - low;
        long outside = (offset | (spare - offset)) >> 63;
        bits[row] = (int) ((offset & ~outside) | (spare & outside));
      }
    } else {
      for (int row = 0; row < rows; row++) {
        bits[row] = (int) (((values[row] - low) * multiplier) >>> shift);
      }
    }
    return new Mask(words, words.length * Long.SIZE).take(bits, rows, scratch);
  }

  /// Whether a key may lie between two ends.
  private boolean meets(long[] ends) {
    if (ends[1] < low || ends[0] > high) {
      return false;
    }
    if (shift != 0) {
      return true;
    }
    int from = (int) (Math.max(ends[0], low) - low);
    int last = (int) (Math.min(ends[1], high) - low);
    long word = words[from >>> 6] & (-1L << from);
    for (int index = from >>> 6; index < last >>> 6; word = words[++index]) {
      if (word != 0) {
        return true;
      }
    }
    return (word & (-1L >>> ~last)) != 0;
  }
}
