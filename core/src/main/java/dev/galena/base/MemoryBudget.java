package dev.galena.base;

import java.util.concurrent.atomic.AtomicLong;

/// The memory that all running queries and loads share.
///
/// Each operator may hold half of what the others leave, and spills beyond that. So there is always
/// room for an array to double and for a newcomer to start, and operators that compete settle at
/// equal shares.
public final class MemoryBudget {
  /// What cannot spill may take this much however small the budget is.
  public static final long LEAST_BYTES = 32 << 20;

  /// An operator may always hold this fraction of the budget, or it would spill in crumbs.
  private static final int SMALLEST_SHARE = 256;

  private final long total;
  private final int threads;
  private final AtomicLong held = new AtomicLong();

  public MemoryBudget(long total, int threads) {
    this.total = total;
    this.threads = threads;
  }

  /// The size of the largest of the process's caches, which lie outside any budget: a quarter of
  /// the heap, and a smaller share of a heap below 1 GB.
  public static long cacheBytes() {
    long heap = Runtime.getRuntime().maxMemory();
    return (long) (heap / 4.0 * Math.min(1, heap / (double) (1 << 30)));
  }

  /// The bytes that all open reservations hold.
  public long held() {
    return held.get();
  }

  public Reservation reserve() {
    return new Reservation();
  }

  /// As [Reservation#require], for memory that is needed only for a moment and is not noted.
  public void requireFit(long bytes, String what, String remedy) {
    if (bytes > Math.max(total, LEAST_BYTES)) {
      throw tooSmall(what, total, remedy);
    }
  }

  private GalenaException tooSmall(String what, long free, String remedy) {
    return new GalenaException(
        SqlState.OUT_OF_MEMORY,
        "%s cannot spill to disk, and needs more than the %d MB that are free of a budget of %d MB. %s, or raise the budget with --memory."
            .formatted(what, free >> 20, total >> 20, remedy));
  }

  /// One operator's memory, in a part for each worker. Only one thread at a time uses a part.
  public final class Reservation implements AutoCloseable {
    private final long[] parts = new long[threads];
    private final AtomicLong own = new AtomicLong();

    private Reservation() {}

    /// The most that the operator should hold now, on all threads together.
    public long limit() {
      return Math.max(leftByOthers() / 2, total / SMALLEST_SHARE);
    }

    /// Notes the bytes that `worker` holds, and tells whether it may go on holding them.
    public boolean hold(int worker, long bytes) {
      long added = bytes - parts[worker];
      if (added != 0) {
        parts[worker] = bytes;
        own.addAndGet(added);
        held.addAndGet(added);
      }
      long all = own.get();
      return all <= limit() || bytes * threads < all;
    }

    /// As [#hold], for memory that cannot spill: the statement fails if there is not enough.
    ///
    /// @param what begins the error's sentence, and names what needs the memory
    /// @param remedy a change to the statement that would need less
    public void require(int worker, long bytes, String what, String remedy) {
      hold(worker, bytes);
      if (own.get() > Math.max(leftByOthers(), LEAST_BYTES)) {
        throw tooSmall(what, Math.max(leftByOthers(), 0), remedy);
      }
    }

    private long leftByOthers() {
      return total - Math.max(held.get() - own.get(), 0);
    }

    /// Gives everything back, once no worker uses it.
    @Override
    public void close() {
      for (int worker = 0; worker < threads; worker++) {
        hold(worker, 0);
      }
    }
  }
}
