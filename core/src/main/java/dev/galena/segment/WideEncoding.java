package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.Wides;
import org.jspecify.annotations.Nullable;

/// Wide decimals, intervals and UUIDs, as two streams.
///
/// @param borrow -1 if the low half is taken as signed, which leaves a high half of 0 for every
///   number that fits a long; 0 if the halves are stored as they are
record WideEncoding(long borrow, PackedInts highs, PackedInts lows) implements Encoding {
  static void write(Wides wides, boolean isNumber, Output description, Output data) {
    int borrow = isNumber ? -1 : 0;
    long[] highs = new long[wides.rows()];
    for (int row = 0; row < highs.length; row++) {
      highs[row] = wides.highs()[row] - ((wides.lows()[row] >> 63) & borrow);
    }
    description.putByte(borrow);
    Packer.write(highs, highs.length, description, data);
    Packer.write(wides.lows(), highs.length, description, data);
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    return decode(
        highs.longs(from, rows, keep, scratch),
        lows.longs(from, rows, keep, scratch),
        keep == null ? rows : keep.count());
  }

  @Override
  public @Nullable Bounds bounds() {
    return lows.count() == 0 ? null : bounds(highs.ends(), lows.ends());
  }

  @Override
  public Bounds bounds(int from, int rows) {
    return bounds(highs.ends(from, rows), lows.ends(from, rows));
  }

  private Bounds bounds(long[] high, long[] low) {
    // The streams' ends are signed, but a low half that is stored as it is orders as unsigned.
    boolean wraps = borrow == 0 && low[0] < 0 && low[1] >= 0;
    return new Bounds(decode(high, wraps ? new long[] {0, -1} : low, 2), false);
  }

  private Wides decode(long[] high, long[] low, int length) {
    for (int row = 0; row < length; row++) {
      high[row] += (low[row] >> 63) & borrow;
    }
    return new Wides(high, low, length);
  }
}
