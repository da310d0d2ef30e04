package dev.galena.bench.kernel;

import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// The settings that all kernel benchmarks share.
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
public abstract class KernelBenchmark {
  static final int BATCH_ROWS = 4000;

  final Scratch scratch = new Scratch();
  final long nothingLent = scratch.mark();

  /// Masks of a batch that hold row 0 and about `share` of the other rows. There are enough of them
  /// that the processor cannot learn their branches.
  static Mask[] masks(double share, long seed) {
    Random random = new Random(seed);
    Mask[] masks = new Mask[64];
    for (int index = 0; index < masks.length; index++) {
      long[] words = new long[Mask.wordCount(BATCH_ROWS)];
      for (int row = 0; row < BATCH_ROWS; row++) {
        words[row >>> 6] |= row == 0 || random.nextDouble() < share ? 1L << row : 0;
      }
      masks[index] = new Mask(words, BATCH_ROWS);
    }
    return masks;
  }
}
