package dev.galena.engine.operator;

import dev.galena.column.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/// Rows that already exist, with one part for each batch.
public record Batches(Supplier<List<Batch>> source, List<Batch> batches) implements Stage {
  /// @param source is asked once, when the stage is prepared
  public Batches(Supplier<List<Batch>> source) {
    this(source, new ArrayList<>());
  }

  @Override
  public int prepare() {
    batches.addAll(source.get());
    return batches.size();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return part -> worker.emit(sink, () -> batches.get(part));
  }
}
