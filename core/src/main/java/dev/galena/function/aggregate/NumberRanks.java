package dev.galena.function.aggregate;

import dev.galena.column.Flat;
import dev.galena.column.Interval;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.time.Micros;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;

/// Exact percentiles and modes of the values that have [OrderKeys].
final class NumberRanks extends ObjectStates<NumberBag> {
  private final BiConsumer<NumberBag, VectorBuilder> finish;

  NumberRanks(SqlType result, BiConsumer<NumberBag, VectorBuilder> finish) {
    super(result);
    this.finish = finish;
  }

  @Override
  protected NumberBag create() {
    return new NumberBag();
  }

  @Override
  protected void addValues(Groups groups, Vector values, Scratch scratch) {
    long[] keys = OrderKeys.of((Flat) values.flatten(scratch), scratch);
    Mask starts = groups.starts();
    if (starts != null && starts.count() * 8 < groups.rows()) {
      int[] ends = starts.positions(scratch);
      for (int run = 0; run < starts.count(); run++) {
        state(groups.ids()[run]).add(keys, ends[run], ends[run + 1]);
      }
      return;
    }
    int[] ids = groups.byRow(scratch);
    for (int row = 0; row < groups.rows(); row++) {
      state(ids[row]).add(keys[row]);
    }
  }

  @Override
  protected void combine(NumberBag target, NumberBag other) {
    target.addAll(other);
  }

  @Override
  protected byte[] toBytes(NumberBag state) {
    return state.toBytes();
  }

  @Override
  protected void combineSaved(NumberBag target, byte[] saved) {
    target.addAll(ByteBuffer.wrap(saved));
  }

  @Override
  protected long size(NumberBag state) {
    return state.bytes();
  }

  @Override
  protected void appendResult(NumberBag state, VectorBuilder results) {
    finish.accept(state, results);
  }

  /// An interval's key is its span, which becomes days and hours as a difference of times does.
  static void appendKey(long key, Physical physical, VectorBuilder results) {
    switch (physical) {
      case DOUBLE -> results.appendDouble(OrderKeys.toDouble(key));
      case WIDE -> results.appendWide(key, new Interval(0, (int) (key / Micros.DAY), 0).low());
      default -> results.appendLong(key);
    }
  }
}
