package dev.galena.bench.kernel;

import dev.galena.column.Mask;
import dev.galena.segment.StoredColumn;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/// Reading a column that is in the processor's cache, in nanoseconds for each row scanned.
@SuppressWarnings("NullAway.Init") // JMH calls the setup method.
public class SegmentReadBenchmark extends KernelBenchmark {
  @Param public SampleColumn column = SampleColumn.TIME;

  /// The share of rows that is kept.
  @Param({"1", "0.3", "0.02"})
  public double kept;

  private StoredColumn stored;
  private Mask[] keeps;

  @Setup
  public void store() throws IOException {
    stored = column.store();
    keeps = masks(kept, 1);
  }

  @Benchmark
  @OperationsPerInvocation(SampleColumn.ROWS)
  public int read() {
    int rows = 0;
    for (int batch = 0; batch < SampleColumn.ROWS / BATCH_ROWS; batch++) {
      rows += stored.read(batch * BATCH_ROWS, BATCH_ROWS, keeps[batch], scratch).rows();
      scratch.release(nothingLent);
    }
    return rows;
  }
}
