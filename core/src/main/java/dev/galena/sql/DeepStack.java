package dev.galena.sql;

import com.google.common.base.Throwables;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/// Runs planning on a stack that holds the deepest statement allowed, as a caller's may not. Only
/// the part of it that is used takes memory.
final class DeepStack {
  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("galena-planner").daemon().stackSize(64 << 20).factory());

  private DeepStack() {}

  static <T> T run(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, THREADS).join();
    } catch (CompletionException failure) {
      if (failure.getCause() != null) {
        Throwables.throwIfUnchecked(failure.getCause());
      }
      throw failure;
    }
  }
}
