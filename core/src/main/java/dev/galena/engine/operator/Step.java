package dev.galena.engine.operator;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A stage as EXPLAIN shows it. In a timed query it also counts the stage's rows and time.
public final class Step implements Stage {
  private final Stage stage;
  private final Supplier<String> title;
  private final List<Step> inputs;
  private final @Nullable Profile profile;
  private final LongAdder rows = new LongAdder();
  private final LongAdder nanos = new LongAdder();
  private @Nullable Step consumer;
  private boolean released;

  public Step(Query query, Stage stage, Supplier<String> title, List<Step> inputs) {
    this.stage = stage;
    this.title = title;
    this.inputs = inputs;
    this.profile = query.profile();
    for (Step input : inputs) {
      input.consumer = this;
    }
  }

  @Override
  public int prepare() {
    if (profile == null) {
      return stage.prepare();
    }
    profile.prepare(this);
    int parts = stage.prepare();
    profile.prepare(consumer);
    return parts;
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    Profile clock = profile;
    if (clock == null) {
      return stage.open(worker, sink);
    }
    Runner runner =
        stage.open(
            worker,
            batch -> {
              rows.add(batch.rows());
              clock.charge(worker.index(), consumer);
              sink.accept(batch);
              clock.charge(worker.index(), this);
            });
    return part -> {
      Step outer = clock.charge(worker.index(), this);
      runner.run(part);
      clock.charge(worker.index(), outer);
    };
  }

  @Override
  public void restrict(int column, JoinKeys keys) {
    stage.restrict(column, keys);
  }

  @Override
  public void offer(Cutoff cutoff, int column) {
    stage.offer(cutoff, column);
  }

  @Override
  public long rowsToScan() {
    return stage.rowsToScan() + inputs.stream().mapToLong(Step::rowsToScan).sum();
  }

  @Override
  public void release() {
    if (!released) {
      released = true;
      stage.release();
      inputs.forEach(Step::release);
    }
  }

  void addNanos(long added) {
    nanos.add(added);
  }

  /// Adds lines for this step and, further indented, for its inputs.
  public void explain(String indent, List<String> lines) {
    String measured =
        profile == null
            ? ""
            : String.format(Locale.ROOT, "  [%,d rows, %.2f ms]", rows.sum(), nanos.sum() / 1e6);
    lines.add(indent + title.get() + measured);
    for (String note : stage.notes()) {
      lines.add(indent + "  - " + note);
    }
    for (Step input : inputs) {
      input.explain(indent + "  ", lines);
    }
  }
}
