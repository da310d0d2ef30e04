package dev.galena.ingest.source;

import java.util.List;
import java.util.function.IntFunction;

/// Rows as a file holds them. The columns may differ from batch to batch.
///
/// @param place where a row stands, such as `sales.csv, line 12`
public record RawBatch(List<RawColumn> columns, int rows, IntFunction<String> place) {
  /// The most rows in a batch.
  public static final int MAX_ROWS = 8192;

  /// The most columns in a load.
  public static final int MAX_COLUMNS = 2000;

  public RawBatch withColumns(List<RawColumn> others) {
    return new RawBatch(others, rows, place);
  }
}
