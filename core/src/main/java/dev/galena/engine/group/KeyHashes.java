package dev.galena.engine.group;

import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.OrderKeys;
import dev.galena.column.PerValue;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.List;

/// Hashes of rows' keys that depend on nothing but their values, and are equal when SQL says that
/// those are.
public final class KeyHashes {
  private KeyHashes() {}

  /// For each row, `bits` bits that tell nothing of its slot in any table.
  public static int[] of(
      List<Vector> keys, List<SqlType> types, int rows, int bits, Scratch scratch) {
    int[] hashes = Gather.fill(0, rows, scratch);
    for (int column = 0; column < keys.size(); column++) {
      SqlType type = types.get(column);
      int[] own = PerValue.ints(keys.get(column), values -> of(values, type, scratch), scratch);
      for (int row = 0; row < rows; row++) {
        int mixed = (hashes[row] + own[row]) * 0x2C1B3C6D;
        hashes[row] = (mixed ^ mixed >>> 15) * 0x297A2D39;
      }
    }
    for (int row = 0; row < rows; row++) {
      hashes[row] >>>= -bits;
    }
    return hashes;
  }

  private static int[] of(Flat values, SqlType type, Scratch scratch) {
    if (!OrderKeys.existFor(type)) {
      ValueTable table = ValueTable.of(type);
      return table.hashes(table.number(values, true, scratch), values.rows());
    }
    long[] keys = OrderKeys.of(values, scratch);
    int[] hashes = scratch.ints(values.rows());
    for (int row = 0; row < values.rows(); row++) {
      hashes[row] = NumberTable.hash(keys[row]);
    }
    return hashes;
  }
}
