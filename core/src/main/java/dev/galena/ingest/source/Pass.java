package dev.galena.ingest.source;

import dev.galena.base.Cancellation;
import dev.galena.base.GalenaException;
import dev.galena.base.Scheduler;
import dev.galena.column.Scratch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/// One reading of some files on every thread. One thread at a time cuts a piece, and all decode, so
/// memory holds one piece for each thread.
public final class Pass {
  /// The number of pieces is not known in advance, so tasks are started in rounds.
  private static final int TASKS_PER_ROUND = 512;

  @FunctionalInterface
  public interface Sink {
    /// Takes a batch of the piece numbered `piece`. Pieces are numbered in the files' order.
    void accept(int worker, int piece, RawBatch batch, Scratch scratch);
  }

  private final List<Source> sources;
  private final Function<Source, Source.Cursor> open;
  private final LongConsumer progress;
  private final Object progressLock = new Object();
  private long bytesRead;
  private int nextSource;
  private int nextPiece;
  private Source.@Nullable Cursor cursor;
  private volatile boolean ended;
  private @Nullable GalenaException failure;
  private int failedPiece;

  /// `progress` hears the bytes read so far.
  public Pass(List<Source> sources, Function<Source, Source.Cursor> open, LongConsumer progress) {
    this.sources = sources;
    this.open = open;
    this.progress = progress;
  }

  /// Returns the bytes that were read. Of several faults it throws the earliest in the files.
  public long run(Scheduler scheduler, Cancellation cancellation, Sink sink) {
    Scratch[] scratches = new Scratch[scheduler.threads()];
    Arrays.setAll(scratches, _ -> new Scratch());
    try {
      for (int tasks = scheduler.threads() * 2; !ended; tasks = TASKS_PER_ROUND) {
        scheduler.run(tasks, cancellation, (worker, _) -> step(worker, scratches[worker], sink));
      }
    } finally {
      closeCursor();
    }
    if (failure != null) {
      throw failure;
    }
    return bytesRead;
  }

  private void step(int worker, Scratch scratch, Sink sink) {
    int number = 0;
    try {
      Piece piece;
      synchronized (this) {
        number = nextPiece++;
        piece = cut();
      }
      if (piece != null) {
        decode(worker, number, piece, scratch, sink);
      }
    } catch (GalenaException fault) {
      fail(number, fault);
    }
  }

  private void decode(int worker, int number, Piece piece, Scratch scratch, Sink sink) {
    long mark = scratch.mark();
    piece
        .decoder()
        .decode(
            scratch,
            batch -> {
              sink.accept(worker, number, batch, scratch);
              scratch.release(mark);
            });
    synchronized (progressLock) {
      bytesRead += piece.bytes();
      progress.accept(bytesRead);
    }
  }

  private @Nullable Piece cut() {
    while (!ended) {
      if (cursor != null) {
        Piece piece = cursor.next();
        if (piece != null) {
          return piece;
        }
        closeCursor();
      } else if (nextSource < sources.size()) {
        cursor = open.apply(sources.get(nextSource++));
      } else {
        ended = true;
      }
    }
    return null;
  }

  private synchronized void closeCursor() {
    if (cursor != null) {
      cursor.close();
      cursor = null;
    }
  }

  private synchronized void fail(int piece, GalenaException fault) {
    ended = true;
    if (failure == null || piece < failedPiece) {
      failure = fault;
      failedPiece = piece;
    }
  }
}
