package dev.galena.column;

/// Longs that compare as SQL compares the values that they stand for.
public final class OrderKeys {
  private OrderKeys() {}

  /// The keys of longs, doubles or intervals.
  public static long[] of(Flat values, Scratch scratch) {
    return switch (values) {
      case Longs longs -> longs.values();
      case Wides intervals -> intervals.highs();
      case Doubles(double[] doubles, int rows) -> {
        long[] keys = scratch.longs(rows);
        if (!copyIfPlain(doubles, rows, keys)) {
          for (int row = 0; row < rows; row++) {
            keys[row] = Doubles.orderKey(doubles[row]);
          }
        }
        yield keys;
      }
      case Texts _ -> throw new IllegalArgumentException("text has no key of 64 bits");
    };
  }

  /// Copies the bits, and tells whether all are finite and have no sign, and so are their own keys.
  private static boolean copyIfPlain(double[] values, int rows, long[] bits) {
    long signs = 0;
    for (int row = 0; row < rows; row++) {
      bits[row] = Double.doubleToRawLongBits(values[row]);
      // Only an exponent of all ones carries into the sign.
      signs |= bits[row] | (bits[row] + (1L << 52));
    }
    return signs >= 0;
  }

  /// Undoes [#of] for longs and doubles.
  public static Flat values(long[] keys, int rows, Physical physical, Scratch scratch) {
    if (physical == Physical.LONG) {
      return new Longs(keys, rows);
    }
    double[] doubles = scratch.doubles(rows);
    for (int row = 0; row < rows; row++) {
      doubles[row] = toDouble(keys[row]);
    }
    return new Doubles(doubles, rows);
  }

  /// Undoes [Doubles#orderKey].
  public static double toDouble(long key) {
    return Double.longBitsToDouble(key ^ (key >> 63 >>> 1));
  }

  /// Whether [#of] takes values of `type`.
  public static boolean existFor(SqlType type) {
    return switch (type.physical()) {
      case LONG, DOUBLE -> true;
      case WIDE -> type.kind() == SqlType.Kind.INTERVAL;
      case TEXT -> false;
    };
  }
}
