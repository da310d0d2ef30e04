package dev.galena.segment;

import dev.galena.column.Bounds;
import dev.galena.column.Doubles;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import org.jspecify.annotations.Nullable;

/// Floating-point numbers, as integer keys that have their order.
///
/// @param form the power of ten by which a key is divided, or [#FLOAT_BITS] or [#DOUBLE_BITS]
record DoubleEncoding(int form, PackedInts keys) implements Encoding {
  private static final int FLOAT_BITS = -1;
  private static final int DOUBLE_BITS = -2;
  private static final double[] POWERS = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

  static void write(Doubles doubles, Output description, Output data) {
    int form = narrowestForm(doubles);
    long[] keys = new long[doubles.rows()];
    for (int row = 0; row < keys.length; row++) {
      keys[row] = key(doubles.values()[row], form);
    }
    description.putByte(form);
    Packer.write(keys, keys.length, description, data);
  }

  private static int narrowestForm(Doubles doubles) {
    for (int power = 0; power < POWERS.length; power++) {
      if (isExact(doubles, power)) {
        return power;
      }
    }
    return isExact(doubles, FLOAT_BITS) ? FLOAT_BITS : DOUBLE_BITS;
  }

  private static boolean isExact(Doubles doubles, int form) {
    for (int row = 0; row < doubles.rows(); row++) {
      double value = doubles.values()[row];
      if (Double.compare(value(key(value, form), form), value) != 0) {
        return false;
      }
    }
    return true;
  }

  private static long key(double value, int form) {
    return switch (form) {
      case DOUBLE_BITS -> flipIfNegative(Double.doubleToLongBits(value));
      case FLOAT_BITS -> flipIfNegative(Float.floatToIntBits((float) value));
      default -> Math.round(value * POWERS[form]);
    };
  }

  private static double value(long key, int form) {
    if (form >= 0) {
      return (double) key / POWERS[form];
    }
    return form == DOUBLE_BITS
        ? Double.longBitsToDouble(flipIfNegative(key))
        : Float.intBitsToFloat(flipIfNegative((int) key));
  }

  private static long flipIfNegative(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }

  private static int flipIfNegative(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }

  @Override
  public Vector read(int from, int rows, @Nullable Mask keep, Scratch scratch) {
    int length = keep == null ? rows : keep.count();
    return decode(keys.longs(from, rows, keep, scratch), length, scratch.doubles(length));
  }

  @Override
  public @Nullable Bounds bounds() {
    return keys.count() == 0 ? null : new Bounds(decode(keys.ends(), 2, new double[2]), false);
  }

  @Override
  public Bounds bounds(int from, int rows) {
    return new Bounds(decode(keys.ends(from, rows), 2, new double[2]), false);
  }

  private Doubles decode(long[] stored, int length, double[] values) {
    if (form >= 0 && keys.fitIn(Doubles.SMALL_BITS)) {
      Doubles.divideSmall(stored, POWERS[form], length, values);
    } else {
      for (int row = 0; row < length; row++) {
        values[row] = value(stored[row], form);
      }
    }
    return new Doubles(values, length);
  }
}
