package dev.galena.engine.operator;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/// Aggregates a whole input by one grouping or several, in one pass over it.
public final class Aggregate implements Stage {
  private final Query query;
  private final Stage input;
  private final Grouping first;
  private final List<Aggregation> aggregations;
  private final Union output;
  private final WantedGroups wanted;

  /// @param groupings share their calls and their slices
  /// @param outputs for each grouping, what to make of its keys and results
  public Aggregate(
      Query query, Stage input, List<Grouping> groupings, List<UnaryOperator<Stage>> outputs) {
    this.query = query;
    this.input = input;
    this.first = groupings.getFirst().withoutLexicons();
    this.wanted = new WantedGroups(query, input, first);
    this.aggregations =
        groupings.stream()
            .map(each -> new Aggregation(query, each.fittedTo(input.rowsToScan())))
            .toList();
    this.output =
        new Union(
            IntStream.range(0, outputs.size())
                .mapToObj(index -> outputs.get(index).apply(aggregations.get(index)))
                .toList(),
            false);
  }

  @Override
  public int prepare() {
    query.run(input.prepare(), this::consume);
    input.release();
    return output.prepare();
  }

  private Runner consume(Worker worker) {
    Runner runner =
        input.open(
            worker,
            batch -> {
              for (Aggregation aggregation : aggregations) {
                aggregation.grouper(worker).accept(batch);
              }
            });
    Sliced sliced = first.sliced();
    if (sliced == null) {
      return runner;
    }
    return slice -> {
      aggregations.forEach(each -> each.grouper(worker).beginSlice(sliced.slices().get(slice)));
      runner.run(slice);
      aggregations.forEach(each -> each.grouper(worker).endSlice());
    };
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    if (aggregations.size() == 1) {
      wanted.restrict(column, keys);
    }
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    return output.open(worker, wanted.before(sink, worker));
  }

  @Override
  public void release() {
    aggregations.forEach(Aggregation::release);
  }

  @Override
  public List<String> notes() {
    return first.notes();
  }
}
