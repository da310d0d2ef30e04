package dev.galena.sort;

import dev.galena.base.Cancellation;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One thread's share of a sort. It collects rows and sorts them into runs, which it keeps on the
/// heap until they outgrow its memory, and from then on in a file.
final class RunMaker implements AutoCloseable {
  /// What [RowOrder] needs for each row.
  private static final int SORTING_BYTES = 20;

  /// Rows are quickest to reorder while they are in the CPU's cache, so the first runs are small.
  private static final long FIRST_RUN_BYTES = 1 << 23;

  /// Many runs slow the merge, so after each so many they grow by the first one's size.
  private static final int RUNS_PER_STEP = 64;

  private final RowLayout layout;
  private final Cancellation cancellation;
  private final Path spillDirectory;
  private final ColumnBuffer[] columns;
  private final CodeCache[] caches;
  private final List<Run> spilled = new ArrayList<>();
  private final List<Run.InMemory> held = new ArrayList<>();
  private long heldBytes;
  private int rows;
  private @Nullable SpillFile file;

  RunMaker(RowLayout layout, Path spillDirectory, Cancellation cancellation) {
    this.layout = layout;
    this.cancellation = cancellation;
    this.spillDirectory = spillDirectory;
    columns = new ColumnBuffer[layout.width()];
    caches = new CodeCache[layout.width()];
    for (int column = 0; column < columns.length; column++) {
      columns[column] = layout.newBuffer(column, 0, 0);
      if (columns[column] instanceof ColumnBuffer.Codes) {
        caches[column] = new CodeCache(layout.coder(column)::encode);
      }
    }
  }

  /// @param maxBytes how much it may hold on the heap after the call
  void add(Batch batch, long maxBytes, Scratch scratch) {
    Vector[] vectors = new Vector[columns.length];
    Arrays.setAll(vectors, batch::column);
    long mark = scratch.mark();
    // All text is coded before any is appended, because giving up on codes ends the run.
    int[][] codes = new int[columns.length][];
    for (int column = 0; column < columns.length; column++) {
      if (columns[column] instanceof ColumnBuffer.Codes) {
        int[] found =
            layout.isCoded(column) ? caches[column].number(vectors[column], scratch) : null;
        if (found == null) {
          endRun(maxBytes);
          columns[column] = layout.newBuffer(column, 0, 0);
          // It would keep the dictionaries that it has met on the heap.
          caches[column] = new CodeCache(layout.coder(column)::encode);
        } else {
          codes[column] = found;
        }
      }
    }
    for (int column = 0; column < columns.length; column++) {
      switch (columns[column]) {
        case ColumnBuffer.Codes buffer -> buffer.append(codes[column], batch.rows());
        case ColumnBuffer.Plain buffer -> buffer.append(vectors[column], scratch);
      }
    }
    scratch.release(mark);
    rows += batch.rows();
    long runBytes = FIRST_RUN_BYTES * (1 + (held.size() + spilled.size()) / RUNS_PER_STEP);
    if (bytes() > Math.min(runBytes, maxBytes - heldBytes)) {
      endRun(maxBytes);
    }
  }

  long heapBytes() {
    return heldBytes + bytes();
  }

  boolean hasSpilled() {
    return file != null;
  }

  /// Returns all its runs in order of arrival, and lets go of the memory that they do not need.
  List<? extends Run> finish(boolean spillAll) {
    if (rows > 0) {
      held.add(sort());
    }
    Arrays.setAll(columns, column -> layout.newBuffer(column, 0, 0));
    if (!spillAll) {
      return held;
    }
    spill().map();
    return spilled;
  }

  private long bytes() {
    long bytes = (long) rows * SORTING_BYTES;
    for (ColumnBuffer column : columns) {
      bytes += column.bytes();
    }
    return bytes;
  }

  private Run.InMemory sort() {
    Batch batch = Batch.of(Arrays.stream(columns).map(ColumnBuffer::build).toList(), rows);
    return new Run.InMemory(layout, batch, RowOrder.sort(batch, layout.types(), layout.keys()));
  }

  private void endRun(long maxBytes) {
    if (rows == 0) {
      return;
    }
    held.add(sort());
    heldBytes += bytes();
    if (hasSpilled() || heldBytes > maxBytes) {
      spill();
      Arrays.stream(columns).forEach(ColumnBuffer::clear);
    } else {
      Arrays.setAll(columns, column -> columns[column].emptyCopy());
    }
    rows = 0;
  }

  private SpillFile spill() {
    if (file == null) {
      file = new SpillFile(spillDirectory);
    }
    for (Run.InMemory run : held) {
      cancellation.check();
      spilled.add(SpilledRun.write(run, file));
    }
    held.clear();
    heldBytes = 0;
    return file;
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}
