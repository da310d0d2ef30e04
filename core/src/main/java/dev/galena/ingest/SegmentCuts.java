package dev.galena.ingest;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/// Decides where segments begin and end, among rows that are sorted by day.
final class SegmentCuts {
  /// A day with fewer rows is not worth a file and its dictionaries.
  private static final int OWN_SEGMENT_ROWS = 16_000;

  /// Sparse days share segments up to this size, so that a filter on time still skips most.
  private static final int SHARED_SEGMENT_ROWS = 1 << 17;

  private SegmentCuts() {}

  /// Returns the first row of each segment, followed by the number of rows.
  static long[] of(long[] rowsOfDays, int segmentRows) {
    int mostShared = Math.min(segmentRows, SHARED_SEGMENT_ROWS);
    LongArrayList cuts = new LongArrayList();
    long start = 0;
    boolean shareable = false;
    for (long rows : rowsOfDays) {
      if (rows == 0) {
        continue;
      }
      boolean sparse = rows < OWN_SEGMENT_ROWS && rows <= segmentRows;
      if (!sparse || !shareable || start + rows - cuts.topLong() > mostShared) {
        long parts = Math.ceilDiv(rows, segmentRows);
        for (long part = 0; part < parts; part++) {
          cuts.add(start + part * (rows / parts) + Math.min(part, rows % parts));
        }
      }
      shareable = sparse;
      start += rows;
    }
    cuts.add(start);
    return cuts.toLongArray();
  }
}
