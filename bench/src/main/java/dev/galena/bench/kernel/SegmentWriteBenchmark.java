package dev.galena.bench.kernel;

import dev.galena.column.Vector;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/// Encoding a column from flat values, in nanoseconds for each row.
@SuppressWarnings("NullAway.Init") // JMH calls the setup method.
public class SegmentWriteBenchmark extends KernelBenchmark {
  @Param public SampleColumn column = SampleColumn.TIME;

  private Vector rows;

  @Setup
  public void generate() {
    rows = column.generate();
  }

  @Benchmark
  @OperationsPerInvocation(SampleColumn.ROWS)
  public byte[] write() throws IOException {
    return column.write(rows);
  }
}
