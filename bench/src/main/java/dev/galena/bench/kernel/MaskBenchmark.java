package dev.galena.bench.kernel;

import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/// Narrowing a batch to a mask's rows, in nanoseconds for each batch.
@SuppressWarnings("NullAway.Init") // JMH calls the setup method.
public class MaskBenchmark extends KernelBenchmark {
  /// The share of rows that is kept.
  @Param({"0.5", "0.02"})
  public double kept;

  private final Mask[] starts = masks(0.2, 1);
  private final long[] values = Scratch.HEAP.longs(BATCH_ROWS);
  private Mask[] keeps;
  private int turn;

  @Setup
  public void drawMasks() {
    keeps = masks(kept, 2);
  }

  @Benchmark
  public int[] positions() {
    return nextKeep().positions(scratch);
  }

  @Benchmark
  public long[] selectLongs() {
    return Gather.select(values, nextKeep(), scratch);
  }

  @Benchmark
  public Mask runsMeeting() {
    return starts[turn].runsMeeting(nextKeep(), scratch);
  }

  @Benchmark
  public Mask startsWithin() {
    return starts[turn].startsWithin(nextKeep(), scratch);
  }

  private Mask nextKeep() {
    scratch.release(nothingLent);
    turn = (turn + 1) % keeps.length;
    return keeps[turn];
  }
}
