package dev.galena.engine.operator;

import java.util.Arrays;
import java.util.List;

/// The rows of several inputs: one input after another, or by slice, each slice of all inputs.
public final class Union implements Stage {
  private final List<? extends Stage> inputs;
  private final boolean bySlice;
  private final int[] partCounts;

  public Union(List<? extends Stage> inputs, boolean bySlice) {
    this.inputs = inputs;
    this.bySlice = bySlice;
    this.partCounts = new int[inputs.size()];
  }

  @Override
  public int prepare() {
    Arrays.setAll(partCounts, index -> inputs.get(index).prepare());
    return bySlice ? partCounts[0] : Arrays.stream(partCounts).sum();
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    inputs.forEach(input -> input.restrict(column, keys));
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    List<Runner> runners = inputs.stream().map(input -> input.open(worker, sink)).toList();
    if (bySlice) {
      return slice -> runners.forEach(runner -> runner.run(slice));
    }
    return part -> {
      int input = 0;
      int rest = part;
      while (rest >= partCounts[input]) {
        rest -= partCounts[input++];
      }
      runners.get(input).run(rest);
    };
  }
}
