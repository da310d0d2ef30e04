package dev.galena.sort;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.plan.SortKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Hands on sorted rows from first to last, merging ahead by one range for each thread.
final class SortedBatches {
  private static final int BATCH_ROWS = 8192;
  private static final int MIN_RANGE_ROWS = 1 << 16;
  private static final int MAX_RANGE_ROWS = 1 << 22;

  /// Finding a range costs about as much as merging a hundred rows of every run.
  private static final long RANGE_ROWS_PER_RUN = 1024;

  private final SortedRows sorted;
  private final List<SortKey> keys;
  private final Scheduler scheduler;
  private final Cancellation cancellation;
  private final Queue<Batch> ready = new ArrayDeque<>();
  private long position;

  /// Shrinks to what memory allows when rows are wide, and grows back.
  private int rangeRows;

  SortedBatches(
      SortedRows sorted, List<SortKey> keys, Scheduler scheduler, Cancellation cancellation) {
    this.sorted = sorted;
    this.keys = keys;
    this.scheduler = scheduler;
    this.cancellation = cancellation;
    this.rangeRows = largestRange();
  }

  private int largestRange() {
    return Math.clamp(sorted.runs() * RANGE_ROWS_PER_RUN, MIN_RANGE_ROWS, MAX_RANGE_ROWS);
  }

  @Nullable Batch next() {
    cancellation.check();
    if (ready.isEmpty()) {
      mergeAhead();
    }
    return ready.poll();
  }

  private void mergeAhead() {
    long total = sorted.rows();
    long start = position;
    int size = rangeRows;
    int tasks = (int) Math.min(scheduler.threads(), Math.ceilDiv(total - start, size));
    List<List<Batch>> ranges = new ArrayList<>(Collections.nCopies(tasks, List.of()));
    scheduler.run(
        tasks,
        cancellation,
        (_, task) -> {
          long from = start + (long) task * size;
          ranges.set(
              task, cut(sorted.read(from, Math.min(total, from + size), keys, new Scratch())));
        });
    for (List<Batch> range : ranges) {
      int rows = range.stream().mapToInt(Batch::rows).sum();
      ready.addAll(range);
      position += rows;
      if (rows < size) {
        // The later ranges do not follow on from one that fell short.
        rangeRows = rows;
        return;
      }
    }
    rangeRows = Math.min(largestRange(), size + Math.ceilDiv(size, 16));
  }

  private List<Batch> cut(Batch range) {
    int batches = Math.ceilDiv(range.rows(), BATCH_ROWS);
    List<List<Vector>> columns =
        IntStream.range(0, batches).<List<Vector>>mapToObj(_ -> new ArrayList<>()).toList();
    for (int index = 0; index < range.width(); index++) {
      cancellation.check();
      Vector column = range.column(index);
      for (int batch = 0; batch < batches; batch++) {
        columns.get(batch).add(column.slice(batch * BATCH_ROWS, rows(range, batch), Scratch.HEAP));
      }
    }
    return IntStream.range(0, batches)
        .mapToObj(batch -> Batch.of(columns.get(batch), rows(range, batch)))
        .toList();
  }

  private static int rows(Batch range, int batch) {
    return Math.min(BATCH_ROWS, range.rows() - batch * BATCH_ROWS);
  }
}
