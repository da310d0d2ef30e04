package dev.galena.base;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;

/// How a database runs. Only the time zone changes an answer; the sizes exist so that tests can
/// push small tables through the paths of large ones.
///
/// @param threads the threads that run queries and loads
/// @param timeZone the zone of new sessions and tables
/// @param memory the bytes of heap that all queries and loads share, before they spill to disk
/// @param timeout how long a statement of a new session may take, or zero for no limit
/// @param batchRows the most rows that a scan hands on at once
/// @param sliceIds the most ids in a slice
/// @param segmentRows the most rows in a segment
public record Settings(
    int threads,
    ZoneId timeZone,
    long memory,
    Duration timeout,
    int batchRows,
    int sliceIds,
    int segmentRows) {

  /// The budget is half the heap. The rest is for caches and the garbage collector.
  public static Settings defaults() {
    Runtime runtime = Runtime.getRuntime();
    return new Settings(
        runtime.availableProcessors(),
        ZoneOffset.UTC,
        runtime.maxMemory() / 2,
        Duration.ZERO,
        8192,
        (1 << 16) - 1,
        1 << 21);
  }

  public Settings withTimeZone(ZoneId zone) {
    return new Settings(threads, zone, memory, timeout, batchRows, sliceIds, segmentRows);
  }

  /// Refuses a budget of more than three quarters of the heap.
  public Settings withMemory(long bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes > heap / 4 * 3) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "A memory budget of %d MB does not fit a Java heap of %d MB. Raise -Xmx to twice the budget."
              .formatted(bytes >> 20, heap >> 20));
    }
    return new Settings(threads, timeZone, bytes, timeout, batchRows, sliceIds, segmentRows);
  }

  public Settings withTimeout(Duration limit) {
    return new Settings(threads, timeZone, memory, limit, batchRows, sliceIds, segmentRows);
  }

  public Settings withSizes(int batchRows, int sliceIds, int segmentRows) {
    return new Settings(threads, timeZone, memory, timeout, batchRows, sliceIds, segmentRows);
  }
}
