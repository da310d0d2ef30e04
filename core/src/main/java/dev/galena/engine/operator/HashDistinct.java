package dev.galena.engine.operator;

import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.OrderKeys;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.PairLog;
import org.jspecify.annotations.Nullable;

/// Logs the pairs of group and value that may repeat anywhere in the input. A value becomes a key
/// of 64 bits: itself, or its number in a lexicon that all workers share.
final class HashDistinct implements Distinct {
  private final Physical physical;
  private final @Nullable Numbering shared;
  private final PairLog log;
  private final int batchRows;

  /// @param shared must be given for text and wide values, and needs a lexicon unless all is
  ///   drained
  HashDistinct(Physical physical, @Nullable Numbering shared, PairLog log, int batchRows) {
    this.physical = physical;
    this.shared = shared;
    this.log = log;
    this.batchRows = batchRows;
  }

  /// Whether values of `type` are too long to be their own keys.
  static boolean needsNumbers(SqlType type) {
    return type.physical() == Physical.TEXT || type.physical() == Physical.WIDE;
  }

  PairLog log() {
    return log;
  }

  @Override
  public long bytes() {
    return log.bytes() + (shared == null ? 0 : shared.bytes());
  }

  @Override
  public void drain(PairSink sink, Scratch scratch) {
    log.drain((keys, groups, length) -> {
      for (int from = 0; from < length; from += batchRows) {
        long mark = scratch.mark();
        int rows = Math.min(batchRows, length - from);
        sink.accept(Gather.range(groups, from, rows, scratch), decode(keys, from, rows, scratch));
        scratch.release(mark);
      }
    });
  }

  @Override
  public void add(int[] groups, int groupCount, Vector values, Scratch scratch) {
    int rows = values.rows();
    if (shared != null) {
      int[] numbers = shared.number(values, scratch);
      long[] keys = scratch.longs(rows);
      for (int row = 0; row < rows; row++) {
        keys[row] = numbers[row];
      }
      log.add(keys, groups, groupCount, rows);
      return;
    }
    Vector flattened = values.flatten(scratch);
    if (flattened instanceof Sparse(Mask filled, Flat flat)) {
      log.add(
          OrderKeys.of(flat, scratch),
          Gather.select(groups, filled, scratch),
          groupCount,
          flat.rows());
    } else {
      log.add(OrderKeys.of((Flat) flattened, scratch), groups, groupCount, rows);
    }
  }

  /// The values of `length` keys from `from` on. Any worker may call this once all have stopped
  /// adding.
  Vector decode(long[] keys, int from, int length, Scratch scratch) {
    if (shared == null) {
      long[] range = scratch.longs(length);
      System.arraycopy(keys, from, range, 0, length);
      return OrderKeys.values(range, length, physical, scratch);
    }
    int[] numbers = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      numbers[index] = (int) keys[from + index];
    }
    return shared.decode(numbers, length, scratch);
  }
}
