package dev.galena.column;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Says when a family of Vector API kernels may be used. Until the JIT's last tier has compiled
/// them they are a hundred times slower than a plain loop, which cost a first query seconds. So
/// callers use their plain loops at first. Once they have done enough work, a thread exercises the
/// kernels on made-up input until they stop allocating, which only compiled ones do.
public final class Simd {
  /// Less work than this, in values, is not worth loading and compiling the kernels for.
  private static final long WORTHWHILE_WORK = 1 << 21;

  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final AtomicInteger EXERCISING = new AtomicInteger();
  private static @Nullable Boolean overridden;

  private final Supplier<Runnable> exercise;
  private final AtomicLong work = new AtomicLong();

  /// A thread that sees it late only uses its plain loop a little longer.
  private boolean compiled;

  /// @param exercise makes code that takes every path of the kernels, and itself allocates nothing
  public Simd(Supplier<Runnable> exercise) {
    this.exercise = exercise;
  }

  /// Makes every caller use the kernels, or none, so that tests reach both ways.
  public static void override(boolean used) {
    overridden = used;
  }

  /// Whether some kernels are being brought up to speed.
  public static boolean isExercising() {
    return EXERCISING.get() > 0;
  }

  /// Whether to use the kernels for so many values.
  public boolean isReady(int values) {
    return overridden == null ? compiled || note(values) : overridden;
  }

  private boolean note(int values) {
    if (work.get() < WORTHWHILE_WORK) {
      long after = work.addAndGet(values);
      if (after >= WORTHWHILE_WORK && after - values < WORTHWHILE_WORK) {
        EXERCISING.incrementAndGet();
        Thread.ofPlatform().daemon().name("simd-exercise").start(this::exerciseUntilCompiled);
      }
    }
    return false;
  }

  private void exerciseUntilCompiled() {
    try {
      Runnable round = exercise.get();
      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      long deadline = System.nanoTime() + PATIENCE.toNanos();
      while (!compiled && System.nanoTime() - deadline < 0) {
        long start = System.nanoTime();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        for (int repeat = 0; repeat < 64; repeat++) {
          round.run();
        }
        compiled = threads.getCurrentThreadAllocatedBytes() == allocated;
        // Leaves half of the time to the compiler.
        LockSupport.parkNanos(System.nanoTime() - start);
      }
    } finally {
      EXERCISING.decrementAndGet();
    }
  }
}
