package dev.galena.sort;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One thread's share of a sort: it collects rows, and spills them as a sorted run whenever they
/// fill its memory.
final class RunMaker implements AutoCloseable {
  /// What [RowOrder] needs for each row.
  private static final int SORTING_BYTES = 20;

  private final RowLayout layout;
  private final long maxBytes;
  private final Path spillDirectory;
  private final ColumnBuffer[] columns;
  private final CodeCache[] caches;
  private int rows;
  private @Nullable SpillFile file;

  RunMaker(RowLayout layout, long maxBytes, Path spillDirectory) {
    this.layout = layout;
    this.maxBytes = maxBytes;
    this.spillDirectory = spillDirectory;
    columns = new ColumnBuffer[layout.width()];
    caches = new CodeCache[layout.width()];
    for (int column = 0; column < columns.length; column++) {
      if (layout.isCoded(column)) {
        columns[column] = new ColumnBuffer.Codes(layout.coder(column), 0);
        caches[column] = new CodeCache(layout.coder(column)::encode);
      } else {
        columns[column] = new ColumnBuffer.Plain(layout.physical(column));
      }
    }
  }

  void add(Batch batch, Scratch scratch) {
    Vector[] vectors = new Vector[columns.length];
    Arrays.setAll(vectors, batch::column);
    long mark = scratch.mark();
    // All text is coded before any is appended, because giving up on codes may spill whole rows.
    int[][] codes = new int[columns.length][];
    for (int column = 0; column < columns.length; column++) {
      if (columns[column] instanceof ColumnBuffer.Codes) {
        int[] found =
            layout.isCoded(column) ? caches[column].number(vectors[column], scratch) : null;
        if (found == null) {
          decode(column);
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
    if (bytes() > maxBytes) {
      spill();
    }
  }

  /// Stops holding a column as codes. If its text would not fit, the rows so far are spilled.
  private void decode(int column) {
    ColumnBuffer.Codes codes = (ColumnBuffer.Codes) columns[column];
    if (bytes() + codes.textBytes() > maxBytes) {
      spill();
    }
    Coded coded = codes.build();
    ColumnBuffer.Plain plain = new ColumnBuffer.Plain(Physical.TEXT);
    plain.append(coded, Scratch.HEAP);
    columns[column] = plain;
  }

  /// Catches up with coders that overflowed on other threads. Comes after every thread's last row.
  void endInput() {
    for (int column = 0; column < columns.length; column++) {
      if (columns[column] instanceof ColumnBuffer.Codes && !layout.isCoded(column)) {
        decode(column);
      }
    }
  }

  boolean hasSpilled() {
    return file != null;
  }

  /// Returns all its runs in order of arrival, and lets go of the memory that they do not need.
  List<Run> finish(boolean spillRest) {
    if (spillRest) {
      spill();
    }
    List<Run> runs = new ArrayList<>(file == null ? List.of() : file.runs());
    if (rows > 0) {
      runs.add(sort());
    }
    Arrays.setAll(columns, column -> new ColumnBuffer.Plain(layout.physical(column)));
    return runs;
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
    return new Run.InMemory(batch, RowOrder.sort(batch, layout.types(), layout.keys()));
  }

  private void spill() {
    if (rows == 0) {
      return;
    }
    if (file == null) {
      file = new SpillFile(spillDirectory);
    }
    file.add(SpilledRun.write(sort(), layout, file));
    for (ColumnBuffer column : columns) {
      column.clear();
    }
    rows = 0;
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}
