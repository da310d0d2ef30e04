package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;

/// The AND, OR or XOR of integers.
final class BitFold extends ValueAccumulator {
  private final LongBinaryOperator operation;
  private long[] bits = {};
  private boolean[] seen = {};

  BitFold(LongBinaryOperator operation) {
    this.operation = operation;
  }

  @Override
  public void reserve(int count) {
    if (count > bits.length) {
      bits = Arrays.copyOf(bits, grownLength(bits.length, count));
      seen = Arrays.copyOf(seen, bits.length);
    }
  }

  @Override
  void addValues(Groups groups, Flat values, Scratch scratch) {
    int[] ids = groups.byRow(scratch);
    long[] longs = ((Longs) values).values();
    for (int row = 0; row < values.rows(); row++) {
      fold(ids[row], longs[row]);
    }
  }

  private void fold(int group, long value) {
    bits[group] = seen[group] ? operation.applyAsLong(bits[group], value) : value;
    seen[group] = true;
  }

  @Override
  public void merge(Accumulator other, int[] from, int[] to, int length) {
    BitFold theirs = (BitFold) other;
    for (int index = 0; index < length; index++) {
      if (theirs.seen[from[index]]) {
        fold(to[index], theirs.bits[from[index]]);
      }
    }
  }

  @Override
  public List<SqlType> savedTypes() {
    return List.of(SqlType.BIGINT);
  }

  @Override
  public List<Vector> save(int first, int length, Scratch scratch) {
    return List.of(finish(first, length, scratch));
  }

  @Override
  public void mergeSaved(Groups groups, List<Vector> saved, Scratch scratch) {
    add(groups, saved, scratch);
  }

  @Override
  boolean hasValue(int group) {
    return seen[group];
  }

  @Override
  Flat results(int[] groups, int length, Scratch scratch) {
    return new Longs(Gather.take(bits, groups, length, scratch), length);
  }

  @Override
  public void clear(int count) {
    Arrays.fill(seen, 0, count, false);
  }

  @Override
  public long bytes() {
    return 9L * bits.length;
  }
}
