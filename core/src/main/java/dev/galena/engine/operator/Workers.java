package dev.galena.engine.operator;

import dev.galena.column.Scratch;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.stream.IntStream;

/// A worker for each of the scheduler's threads, which all queries share, and spare scratches for
/// tasks that may leave the pool and must then take theirs along.
public final class Workers {
  private final List<Worker> shared;
  private final BlockingDeque<Scratch> spare;

  public Workers(int threads) {
    shared = IntStream.range(0, threads).mapToObj(at -> new Worker(at, new Scratch())).toList();
    spare = new LinkedBlockingDeque<>(2 * threads);
  }

  Worker shared(int index) {
    return shared.get(index);
  }

  Worker borrow(int index) {
    Scratch scratch = spare.pollFirst();
    return new Worker(index, scratch == null ? new Scratch() : scratch);
  }

  void giveBack(Worker borrowed) {
    spare.offerFirst(borrowed.scratch());
  }
}
