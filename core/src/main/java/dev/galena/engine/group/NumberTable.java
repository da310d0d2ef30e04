package dev.galena.engine.group;

import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import org.jspecify.annotations.Nullable;

/// A table of fixed-width values, each reduced to a long that is equal exactly when they are.
final class NumberTable implements ValueTable {
  private final SqlType type;
  private final LongTable table = new LongTable();

  /// Numbers the halves of wide decimals, so that a pair of numbers can stand for one.
  private final @Nullable LongTable halves;

  /// The first value seen for each key, where the key is not the value.
  private final VectorBuilder originals;

  NumberTable(SqlType type) {
    this.type = type;
    boolean bothHalves = !OrderKeys.existFor(type);
    this.halves = bothHalves ? new LongTable() : null;
    this.originals = new VectorBuilder(type.physical());
  }

  @Override
  public int size() {
    return table.size();
  }

  @Override
  public long bytes() {
    return table.bytes() + (halves == null ? 0 : halves.bytes()) + originals.retainedBytes();
  }

  boolean isHashed() {
    return table.isHashed();
  }

  @Override
  public int[] number(Flat values, boolean add, Scratch scratch) {
    int[] numbers = scratch.ints(values.rows());
    int known = size();
    table.number(keys(values, add, scratch), values.rows(), add, numbers, scratch);
    if (size() > known && !(values instanceof Longs)) {
      int[] firstRows = scratch.ints(size() - known);
      for (int row = values.rows() - 1; row >= 0; row--) {
        if (numbers[row] > known) {
          firstRows[numbers[row] - known - 1] = row;
        }
      }
      originals.append(values.take(firstRows, size() - known, scratch), scratch);
    }
    return numbers;
  }

  private long[] keys(Flat values, boolean add, Scratch scratch) {
    if (halves == null) {
      return OrderKeys.of(values, scratch);
    }
    Wides wides = (Wides) values;
    int[] highs = scratch.ints(wides.rows());
    int[] lows = scratch.ints(wides.rows());
    halves.number(wides.highs(), wides.rows(), add, highs, scratch);
    halves.number(wides.lows(), wides.rows(), add, lows, scratch);
    return PairTable.pack(highs, lows, wides.rows(), scratch);
  }

  @Override
  public Flat values() {
    return type.physical() == Physical.LONG
        ? new Longs(table.keys(), size())
        : (Flat) originals.build();
  }

  @Override
  public int[] hashes(int[] numbers, int length) {
    long[] keys = halves == null ? table.keys() : ((Wides) values()).lows();
    int[] hashes = new int[length];
    for (int index = 0; index < length; index++) {
      hashes[index] = numbers[index] == 0 ? 0 : hash(keys[numbers[index] - 1]);
    }
    return hashes;
  }

  static int hash(long key) {
    return (int) (((key ^ key >>> 32) * 0xD6E8FEB86659FD93L) >>> 32);
  }
}
