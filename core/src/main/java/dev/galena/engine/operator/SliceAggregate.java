package dev.galena.engine.operator;

import java.util.List;
import java.util.Objects;

/// Aggregates where the entity is a key. Each slice's groups are complete when it ends.
public record SliceAggregate(Query query, Stage input, Grouping grouping) implements Stage {
  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    Slices slices = Objects.requireNonNull(grouping.sliced()).slices();
    Grouper grouper = new Grouper(query, grouping);
    Runner runner = input.open(worker, batch -> grouper.add(batch, worker.scratch()));
    return slice -> {
      grouper.beginSlice(slices.get(slice));
      runner.run(slice);
      grouper.endSlice(worker.scratch());
      grouper.emit(0, grouper.table().size(), query.batchRows(), worker, sink);
    };
  }

  @Override
  public List<String> notes() {
    return grouping.notes();
  }
}
