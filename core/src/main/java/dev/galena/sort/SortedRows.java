package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.plan.SortKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/// The result of a [Sorter], readable until that is closed. Any range of it can be merged without
/// the rest, so threads merge different ranges at once, and no run needs a buffer of its own.
public final class SortedRows {
  private final RowLayout layout;
  private final List<Run> runs;
  private final long maxBytes;

  /// The cut at the end of each range that was read, until the next range starts from it.
  private final Map<Long, int[]> ends = new ConcurrentHashMap<>();

  SortedRows(RowLayout layout, List<Run> runs, long maxBytes) {
    this.layout = layout;
    this.runs = runs;
    this.maxBytes = maxBytes;
  }

  public long rows() {
    return runs.stream().mapToLong(Run::rows).sum();
  }

  public List<SqlType> types() {
    return layout.types();
  }

  /// A length for ranges that is a multiple of `unit`, is worth finding among the runs, and lets
  /// one thread hold `held` ranges.
  public int rangeRows(int unit, int held) {
    int[] all = runs.stream().mapToInt(Run::rows).toArray();
    long rowBytes =
        new RunReader(layout, runs, Scratch.HEAP).bytes(new int[all.length], all, rows())
            / Math.max(1, rows());
    long fitting = maxBytes / held / Math.max(1, rowBytes) / unit;
    return unit * Math.clamp(fitting, 1, Math.max(4, runs.size() / 8));
  }

  /// All the rows `from..to` in the sort's order, however wide. Any thread may ask for a column,
  /// which is then merged as for [#read]. If it is [Coded], equal texts have equal codes.
  public Batch readWhole(long from, long to) {
    RunReader reader = new RunReader(layout, runs, Scratch.HEAP);
    int[] start = start(reader, from);
    int[] end = RankCut.find(layout, runs, reader, start, to);
    ends.put(to, end);
    return merge(reader, start, end, Math.toIntExact(to - from), layout.keys());
  }

  private int[] start(RunReader reader, long from) {
    int[] known = ends.remove(from);
    return RankCut.find(layout, runs, reader, known == null ? new int[runs.size()] : known, from);
  }

  int runs() {
    return runs.size();
  }

  /// Merges the first rows of `from..to`: all of them, or an even share if they are too wide for
  /// one thread's memory. A column is merged each time it is asked for, into a lasting vector, and
  /// with the help of `scratch`.
  ///
  /// @param keys the order within the batch, which need not be that of the sort
  public Batch read(long from, long to, List<SortKey> keys, Scratch scratch) {
    RunReader reader = new RunReader(layout, runs, scratch);
    int[] start = start(reader, from);
    int rows = Math.toIntExact(to - from);
    while (true) {
      int[] end = RankCut.find(layout, runs, reader, start, from + rows);
      long bytes = reader.bytes(start, end, rows);
      if (bytes <= maxBytes || rows == 1) {
        ends.put(from + rows, end);
        return merge(reader, start, end, rows, keys);
      }
      rows = (int) Math.ceilDiv(rows, Math.ceilDiv(bytes, maxBytes));
    }
  }

  private Batch merge(RunReader reader, int[] start, int[] end, int rows, List<SortKey> keys) {
    Batch joined =
        new LazyBatch(rows, layout.width(), column -> reader.ranges(column, start, end, rows));
    int[] order = RowOrder.sort(joined, layout.types(), keys);
    boolean inOrder = isIdentity(order);
    return new Batch() {
      @Override
      public int rows() {
        return rows;
      }

      @Override
      public int width() {
        return layout.width();
      }

      @Override
      public Vector column(int index) {
        Vector column = reader.ranges(index, start, end, rows);
        return inOrder ? column : column.take(order, rows, Scratch.HEAP);
      }
    };
  }

  /// Hands on, without merging them, the rows whose first key lies in `from..to`. That key must be
  /// an ascending BIGINT with no NULL. A batch lasts only for the call.
  public void scan(long from, long to, int batchRows, Scratch scratch, Consumer<Batch> sink) {
    for (Run run : runs) {
      int end = firstAtLeast(run, to, scratch);
      for (int row = firstAtLeast(run, from, scratch); row < end; row += batchRows) {
        long mark = scratch.mark();
        int rows = Math.min(batchRows, end - row);
        int[] positions = scratch.sequence(row, rows);
        sink.accept(
            new LazyBatch(
                rows, layout.width(), column -> run.take(column, positions, rows, scratch)));
        scratch.release(mark);
      }
    }
  }

  private int firstAtLeast(Run run, long key, Scratch scratch) {
    int column = layout.keys().getFirst().column();
    int low = 0;
    for (int high = run.rows(); low < high; ) {
      long mark = scratch.mark();
      int middle = (low + high) >>> 1;
      Longs found = (Longs) run.take(column, scratch.sequence(middle, 1), 1, scratch);
      if (found.values()[0] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
      scratch.release(mark);
    }
    return low;
  }

  private static boolean isIdentity(int[] order) {
    for (int index = 0; index < order.length; index++) {
      if (order[index] != index) {
        return false;
      }
    }
    return true;
  }
}
