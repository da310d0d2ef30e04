package dev.galena.engine.operator;

import java.util.List;
import java.util.Objects;

/// Aggregates where the entity is a key. Each slice's groups are complete when it ends.
public final class SliceAggregate implements Stage {
  private final Query query;
  private final Stage input;
  private final Grouping grouping;
  private final WantedGroups wanted;

  public SliceAggregate(Query query, Stage input, Grouping grouping) {
    this.query = query;
    this.input = input;
    this.grouping = grouping;
    this.wanted = new WantedGroups(query, input, grouping);
  }

  @Override
  public int prepare() {
    return input.prepare();
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    wanted.restrict(column, keys);
  }

  @Override
  public Runner open(Worker worker, Sink consumer) {
    Sink sink = wanted.before(consumer, worker);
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
