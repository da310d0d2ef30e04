package dev.galena.engine.operator;

import dev.galena.base.GalenaException;
import dev.galena.column.Batch;
import dev.galena.column.Footprint;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/// The flattened batches of one part, on their way from the thread that makes them to the reader.
final class Handoff {
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private final Deque<Batch> batches = new ArrayDeque<>();
  private final long mostBytes;
  private long bytes;
  private boolean abandoned;
  private boolean ended;
  private @Nullable GalenaException failure;

  Handoff(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /// Adds a batch of `size` bytes, and tells whether there is room for more.
  boolean add(Batch batch, long size) {
    lock.lock();
    try {
      batches.add(batch);
      bytes += size;
      changed.signalAll();
      return bytes <= mostBytes;
    } finally {
      lock.unlock();
    }
  }

  /// Returns false if the reader has gone instead.
  boolean awaitRoom() {
    lock.lock();
    try {
      while (bytes > mostBytes / 2 && !abandoned) {
        changed.awaitUninterruptibly();
      }
      return !abandoned;
    } finally {
      lock.unlock();
    }
  }

  void end(@Nullable GalenaException cause) {
    lock.lock();
    try {
      ended = true;
      failure = cause;
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  /// The next batch, or null at the part's end.
  @Nullable Batch take() {
    lock.lock();
    try {
      while (batches.isEmpty() && !ended) {
        changed.awaitUninterruptibly();
      }
      if (failure != null) {
        throw failure;
      }
      Batch batch = batches.poll();
      bytes -= batch == null ? 0 : Footprint.of(batch);
      changed.signalAll();
      return batch;
    } finally {
      lock.unlock();
    }
  }

  /// Says that nothing more will be taken, and waits for the part's end.
  void abandon() {
    lock.lock();
    try {
      abandoned = true;
      changed.signalAll();
      while (!ended) {
        changed.awaitUninterruptibly();
      }
    } finally {
      lock.unlock();
    }
  }
}
