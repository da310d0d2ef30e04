package dev.galena.segment;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Bounds;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.Doubles;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Elements;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/// A column read as a wider type than it is stored in, which multiplies each value by a factor.
final class WidenedColumn implements StoredColumn {
  private static final long MICROS_PER_DAY = 86_400_000_000L;

  private final StoredColumn stored;
  private final boolean wide;
  private final long factorHigh;
  private final long factorLow;

  private WidenedColumn(StoredColumn stored, boolean wide, BigInteger factor) {
    this.stored = stored;
    this.wide = wide;
    this.factorHigh = factor.shiftRight(64).longValue();
    this.factorLow = factor.longValue();
  }

  static boolean widens(SqlType stored, SqlType wanted) {
    return switch (stored.kind()) {
      case SMALLINT, INTEGER, BIGINT, DECIMAL ->
          (wanted.kind() == SqlType.Kind.DECIMAL || (stored.isInteger() && wanted.isInteger()))
              && wanted.scale() >= stored.scale()
              && wholeDigits(wanted) >= wholeDigits(stored);
      case REAL -> wanted.physical() == Physical.DOUBLE;
      case DATE -> wanted.equals(stored) || wanted.equals(SqlType.TIMESTAMP);
      case ARRAY -> wanted.isArray() && widens(stored.element(), wanted.element());
      default -> wanted.equals(stored);
    };
  }

  private static int wholeDigits(SqlType type) {
    return switch (type.kind()) {
      case SMALLINT -> 5;
      case INTEGER -> 10;
      case BIGINT -> 19;
      default -> type.precision() - type.scale();
    };
  }

  /// Returns `column` itself where the two types hold a value alike.
  static StoredColumn of(StoredColumn column, SqlType stored, SqlType wanted) {
    if (!widens(stored, wanted)) {
      throw new IllegalArgumentException("a stored " + stored + " cannot be read as " + wanted);
    }
    if (stored.isArray()) {
      return ArrayBytes.widens(stored, wanted)
          ? column
          : ofArrays(column, stored.element(), wanted.element());
    }
    BigInteger factor = factor(stored, wanted);
    return factor.equals(BigInteger.ONE) && stored.physical() == wanted.physical()
        ? column
        : new WidenedColumn(column, wanted.physical() == Physical.WIDE, factor);
  }

  private static BigInteger factor(SqlType stored, SqlType wanted) {
    return stored.isTime() && !stored.equals(wanted)
        ? BigInteger.valueOf(MICROS_PER_DAY)
        : BigInteger.TEN.pow(wanted.scale() - stored.scale());
  }

  private static StoredColumn ofArrays(StoredColumn column, SqlType stored, SqlType wanted) {
    WidenedColumn widening =
        new WidenedColumn(column, wanted.physical() == Physical.WIDE, factor(stored, wanted));
    return new ComputedColumn(
        column,
        arrays -> {
          Elements elements = Elements.of(arrays, stored);
          return elements.with(widening.widen(elements.values(), Scratch.HEAP)).pack(Scratch.HEAP);
        });
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return widen(stored.read(from, rows, keep, scratch), scratch);
  }

  @Override
  public @Nullable Bounds bounds() {
    return widen(stored.bounds());
  }

  @Override
  public @Nullable Bounds bounds(int from, int rows) {
    return widen(stored.bounds(from, rows));
  }

  @Override
  public @Nullable Dictionary dictionary() {
    return null;
  }

  @Override
  public @Nullable ImmutableRoaringBitmap rowsOfCode(int code) {
    return null;
  }

  private @Nullable Bounds widen(@Nullable Bounds bounds) {
    if (bounds == null) {
      return null;
    }
    Flat ends = (Flat) widen(bounds.ends(), Scratch.HEAP);
    if (bounds.ends() instanceof Wides narrow && ends instanceof Wides widened) {
      // The loose ends of a wide column may overflow although none of its values does.
      for (int end = 0; end < 2; end++) {
        BigInteger exact = narrow.get(end).multiply(Wides.toBigInteger(factorHigh, factorLow));
        if (exact.bitLength() > 127) {
          widened.highs()[end] = exact.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
      }
    }
    return new Bounds(ends, bounds.mayHoldNull());
  }

  private Vector widen(Vector vector, Scratch scratch) {
    return switch (vector) {
      case Constant(Vector value, int rows) -> new Constant(widen(value, scratch), rows);
      case Runs(Mask starts, Vector values) -> new Runs(starts, widen(values, scratch));
      case Sparse(Mask filled, Vector values) -> new Sparse(filled, widen(values, scratch));
      case Longs longs ->
          wide ? multiply(toWides(longs, scratch), scratch) : multiply(longs, scratch);
      case Wides wides -> multiply(wides, scratch);
      case Doubles _, Texts _, Coded _, Flags _ ->
          throw new IllegalStateException("only exact numbers and dates are multiplied");
    };
  }

  private Longs multiply(Longs longs, Scratch scratch) {
    long[] products = scratch.longs(longs.rows());
    try {
      for (int row = 0; row < longs.rows(); row++) {
        products[row] = Math.multiplyExact(longs.values()[row], factorLow);
      }
    } catch (ArithmeticException overflow) {
      throw new GalenaException(
          SqlState.DATETIME_FIELD_OVERFLOW,
          "A stored date is too far off for TIMESTAMP.",
          overflow);
    }
    return new Longs(products, longs.rows());
  }

  private static Wides toWides(Longs longs, Scratch scratch) {
    long[] highs = scratch.longs(longs.rows());
    for (int row = 0; row < longs.rows(); row++) {
      highs[row] = longs.values()[row] >> 63;
    }
    return new Wides(highs, longs.values(), longs.rows());
  }

  private Wides multiply(Wides wides, Scratch scratch) {
    long[] highs = scratch.longs(wides.rows());
    long[] lows = scratch.longs(wides.rows());
    for (int row = 0; row < wides.rows(); row++) {
      long low = wides.lows()[row];
      highs[row] =
          Math.unsignedMultiplyHigh(low, factorLow)
              + low * factorHigh
              + wides.highs()[row] * factorLow;
      lows[row] = low * factorLow;
    }
    return new Wides(highs, lows, wides.rows());
  }
}
