package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Scratch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// Reads a stage's rows in order, running parts on all threads but not far ahead of the caller.
public final class OrderedReader {
  private static final int BATCHES_AHEAD = 16;

  /// Ends a part that has produced all the rows that anyone will read.
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;

    Enough() {
      super(null, null, false, false);
    }
  }

  private final Query query;
  private final Stage stage;
  private final long wantedRows;
  private final int parts;
  private final @Nullable Collector[] collectors;
  private final AtomicInteger nextPart = new AtomicInteger();
  private final Deque<Batch> ready = new ArrayDeque<>();

  /// @param wantedRows the most rows that the caller will read
  public OrderedReader(Query query, Stage stage, long wantedRows) {
    this.query = query;
    this.stage = stage;
    this.wantedRows = wantedRows;
    this.parts = stage.prepare();
    this.collectors = new Collector[query.threads()];
  }

  /// The next rows, flattened and lasting, or null at the end.
  public @Nullable Batch next() {
    while (ready.isEmpty() && nextPart.get() < parts) {
      readAhead();
    }
    return ready.poll();
  }

  private void readAhead() {
    long enough = Math.min(wantedRows, (long) BATCHES_AHEAD * query.batchRows());
    AtomicLong buffered = new AtomicLong();
    Map<Integer, List<Batch>> byPart = new ConcurrentHashMap<>();
    int first = nextPart.get();
    query.run(
        parts - first,
        worker ->
            _ -> {
              if (buffered.get() < enough) {
                int part = nextPart.getAndIncrement();
                Collector collector = collector(worker);
                byPart.put(part, collector.collect(part));
                buffered.addAndGet(collector.rows);
              }
            });
    for (int part = first; part < nextPart.get(); part++) {
      ready.addAll(Objects.requireNonNull(byPart.get(part)));
    }
  }

  private Collector collector(Worker worker) {
    Collector collector = collectors[worker.index()];
    if (collector == null) {
      collector = new Collector(worker);
      collectors[worker.index()] = collector;
    }
    return collector;
  }

  private final class Collector {
    private final Stage.Runner runner;
    private List<Batch> batches = new ArrayList<>();
    private long rows;

    Collector(Worker worker) {
      runner = stage.open(worker, batch -> keep(batch, worker.scratch()));
    }

    private void keep(Batch batch, Scratch scratch) {
      int length = (int) Math.min(batch.rows(), wantedRows - rows);
      batches.add(batch.slice(0, length, scratch).copy());
      rows += length;
      if (rows == wantedRows) {
        throw new Enough();
      }
    }

    List<Batch> collect(int part) {
      batches = new ArrayList<>();
      rows = 0;
      try {
        runner.run(part);
      } catch (Enough _) {
        // The batches so far are the part's answer.
      }
      return batches;
    }
  }
}
