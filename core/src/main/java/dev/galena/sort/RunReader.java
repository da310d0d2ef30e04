package dev.galena.sort;

import dev.galena.column.Coded;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;

/// Joins rows of all the runs into lasting vectors, run after run. It belongs to one thread.
final class RunReader {
  private final RowLayout layout;
  private final List<Run> runs;
  private final Scratch scratch;

  RunReader(RowLayout layout, List<Run> runs, Scratch scratch) {
    this.layout = layout;
    this.runs = runs;
    this.scratch = scratch;
  }

  /// One column of the rows `from[run]..to[run]` of each run, which are `rows` in all.
  Vector ranges(int column, int[] from, int[] to, int rows) {
    ColumnBuffer buffer = layout.newBuffer(column, rows, textBytes(column, from, to));
    for (int run = 0; run < runs.size(); run++) {
      for (int start = from[run]; start < to[run]; start += Lane.CHUNK) {
        int length = Math.min(Lane.CHUNK, to[run] - start);
        long mark = scratch.mark();
        append(
            buffer, runs.get(run).take(column, scratch.sequence(start, length), length, scratch));
        scratch.release(mark);
      }
    }
    return buffer.build();
  }

  /// One column of the rows `positions[run]` of each run, which are `rows` in all.
  Vector samples(int column, int[][] positions, int rows) {
    ColumnBuffer buffer = layout.newBuffer(column, rows, 0);
    for (int run = 0; run < runs.size(); run++) {
      if (positions[run].length > 0) {
        long mark = scratch.mark();
        append(buffer, runs.get(run).take(column, positions[run], positions[run].length, scratch));
        scratch.release(mark);
      }
    }
    return buffer.build();
  }

  /// The memory that [#ranges] takes for all columns.
  long bytes(int[] from, int[] to, long rows) {
    long bytes = 0;
    for (int column = 0; column < layout.width(); column++) {
      bytes += rows * ColumnBuffer.Plain.width(layout.physical(column));
      bytes += textBytes(column, from, to);
    }
    return bytes;
  }

  private long textBytes(int column, int[] from, int[] to) {
    long bytes = 0;
    if (layout.physical(column) == Physical.TEXT && !layout.isCoded(column)) {
      for (int run = 0; run < runs.size(); run++) {
        bytes += from[run] == to[run] ? 0 : runs.get(run).textBytes(column, from[run], to[run]);
      }
    }
    return bytes;
  }

  private void append(ColumnBuffer buffer, Vector rows) {
    switch (buffer) {
      case ColumnBuffer.Codes codes -> codes.append(((Coded) rows).codes(), rows.rows());
      case ColumnBuffer.Plain plain -> plain.append(rows, scratch);
    }
  }
}
