package dev.galena.column;

import java.math.BigInteger;

/// 128-bit integers in two's complement: wide decimals, intervals and UUIDs.
public record Wides(long[] highs, long[] lows, int rows) implements Flat {
  public static BigInteger toBigInteger(long high, long low) {
    if (high == low >> 63) {
      return BigInteger.valueOf(low);
    }
    // The low half is added as signed, so the high half takes back what that borrows.
    return BigInteger.valueOf(high)
        .add(BigInteger.valueOf(low >>> 63))
        .shiftLeft(64)
        .add(BigInteger.valueOf(low));
  }

  public BigInteger get(int row) {
    return toBigInteger(highs[row], lows[row]);
  }

  @Override
  public Wides take(int[] positions, int length, Scratch scratch) {
    return new Wides(
        Gather.take(highs, positions, length, scratch),
        Gather.take(lows, positions, length, scratch),
        length);
  }
}
