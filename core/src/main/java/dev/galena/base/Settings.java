package dev.galena.base;

import java.time.ZoneId;
import java.time.ZoneOffset;

/// How a database runs. Only the time zone changes an answer; the sizes exist so that tests can
/// push small tables through the paths of large ones.
///
/// @param threads the threads that run queries and loads
/// @param timeZone the zone of new sessions and tables
/// @param sortMemory the bytes that one sort holds before it spills to disk
/// @param batchRows the most rows that a scan hands on at once
/// @param sliceIds the most ids in a slice
/// @param segmentRows the most rows in a segment
public record Settings(
    int threads, ZoneId timeZone, long sortMemory, int batchRows, int sliceIds, int segmentRows) {

  public static Settings defaults() {
    Runtime runtime = Runtime.getRuntime();
    return new Settings(
        runtime.availableProcessors(),
        ZoneOffset.UTC,
        runtime.maxMemory() / 4,
        8192,
        (1 << 16) - 1,
        1 << 21);
  }

  public Settings withTimeZone(ZoneId zone) {
    return new Settings(threads, zone, sortMemory, batchRows, sliceIds, segmentRows);
  }

  public Settings withSortMemory(long bytes) {
    return new Settings(threads, timeZone, bytes, batchRows, sliceIds, segmentRows);
  }

  public Settings withSizes(int batchRows, int sliceIds, int segmentRows) {
    return new Settings(threads, timeZone, sortMemory, batchRows, sliceIds, segmentRows);
  }
}
