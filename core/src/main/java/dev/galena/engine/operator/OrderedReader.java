package dev.galena.engine.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.column.Footprint;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// Reads a stage's rows in order, running parts on all threads but not far ahead of the caller.
///
/// A part with more rows than its buffer holds takes its thread out of the scheduler's pool and
/// waits for the caller. So a slow client holds up no other query, and a huge part needs no more
/// memory than a small one.
public final class OrderedReader implements AutoCloseable {
  private static final int BATCHES_AHEAD = 16;
  private static final long MOST_BUFFERED_BYTES = 4 << 20;

  /// Ends a part that has produced all the rows that anyone will read.
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;

    Enough() {
      super(null, null, false, false);
    }
  }

  private final Query query;
  private final Stage stage;
  private final RowRange range;
  private final long wantedRows;
  private final int parts;
  private final MemoryBudget.Reservation memory;
  private final @Nullable Collector[] collectors;
  private final AtomicInteger nextPart = new AtomicInteger();
  private final NavigableMap<Integer, Handoff> started = new ConcurrentSkipListMap<>();

  /// What has been made since the caller last ran out of parts.
  private final AtomicLong rowsAhead = new AtomicLong();

  private final AtomicLong bytesAhead = new AtomicLong();
  private long bufferBytes;
  private long position;

  public OrderedReader(Query query, Stage stage, RowRange range) {
    this.query = query;
    this.stage = stage;
    this.range = range;
    this.wantedRows = range.end();
    this.parts = stage.prepare();
    this.memory = query.reserve();
    this.collectors = new Collector[query.threads()];
  }

  /// The range's next rows, flattened and lasting, or null at its end.
  public @Nullable Batch next() {
    for (Batch batch; position < wantedRows && (batch = take()) != null; ) {
      Batch kept = range.clip(batch, position);
      position += batch.rows();
      if (kept.rows() > 0) {
        return kept;
      }
    }
    return null;
  }

  private @Nullable Batch take() {
    while (!started.isEmpty() || nextPart.get() < parts) {
      query.checkCancelled();
      Map.Entry<Integer, Handoff> first = started.firstEntry();
      if (first == null) {
        readAhead();
        continue;
      }
      Batch batch = first.getValue().take();
      if (batch != null) {
        return batch;
      }
      started.pollFirstEntry();
    }
    return null;
  }

  /// Every earlier part has ended, so all collectors are free. One that leaves the pool has filled
  /// a buffer, which keeps further parts from starting.
  private void readAhead() {
    long enoughRows = Math.min(wantedRows, (long) BATCHES_AHEAD * query.batchRows());
    bufferBytes = Math.clamp(memory.limit() / 2 / query.threads(), 1, MOST_BUFFERED_BYTES);
    rowsAhead.set(0);
    bytesAhead.set(0);
    query
        .scheduler()
        .run(
            parts - nextPart.get(),
            query.cancellation(),
            (worker, _) -> {
              if (rowsAhead.get() < enoughRows && bytesAhead.get() <= bufferBytes) {
                collector(worker).collect(nextPart.getAndIncrement());
              }
            });
    memory.hold(0, Math.min(bytesAhead.get(), bufferBytes * (query.threads() + 1)));
  }

  private Collector collector(int worker) {
    Collector collector = collectors[worker];
    if (collector == null) {
      collector = new Collector(query.borrowWorker(worker));
      collectors[worker] = collector;
    }
    return collector;
  }

  /// Waits for the parts that are still running.
  @Override
  public void close() {
    started.values().forEach(Handoff::abandon);
    started.clear();
    memory.close();
  }

  private final class Collector implements Sink {
    private final Worker worker;
    private final Stage.Runner runner;
    private Handoff output = new Handoff(0);
    private long rows;

    Collector(Worker worker) {
      this.worker = worker;
      this.runner = stage.open(worker, this);
    }

    void collect(int part) {
      Handoff own = new Handoff(bufferBytes);
      output = own;
      rows = 0;
      started.put(part, own);
      GalenaException failure = null;
      try {
        query.runTask(worker, () -> runner.run(part));
      } catch (Enough _) {
        // The batches so far are the part's answer.
      } catch (RuntimeException | Error thrown) {
        failure = GalenaException.from(thrown);
        throw failure;
      } finally {
        own.end(failure);
      }
    }

    @Override
    public void accept(Batch batch) {
      int length = (int) Math.min(batch.rows(), wantedRows - rows);
      Batch kept = batch.slice(0, length, worker.scratch()).copy();
      long bytes = Footprint.of(kept);
      rows += length;
      rowsAhead.addAndGet(length);
      bytesAhead.addAndGet(bytes);
      boolean hasRoom = output.add(kept, bytes);
      if (rows == wantedRows) {
        throw new Enough();
      }
      if (!hasRoom) {
        query.scheduler().leavePool();
        if (!output.awaitRoom()) {
          throw new Enough();
        }
      }
    }
  }
}
