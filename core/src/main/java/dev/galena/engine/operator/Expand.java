package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.plan.Plan;
import java.util.concurrent.atomic.AtomicLong;

/// Runs table functions for each row. The rows for a lone row of constants are cut into parts, so
/// that a long series runs on all threads and streams.
public final class Expand implements Stage {
  private static final int BATCHES_PER_PART = 16;
  private static final int MOST_PARTS = 1 << 16;

  private final Query query;
  private final Plan.Expand plan;
  private final Stage input;
  private final boolean cut;
  private long partRows = Long.MAX_VALUE;

  public Expand(Query query, Plan.Expand plan, Stage input) {
    this.query = query;
    this.plan = plan;
    this.input = input;
    this.cut = isOneRow(plan.input());
  }

  /// A guess at the rows for each row of the input.
  public static double rowsEach(Plan.Expand plan) {
    return isOneRow(plan.input()) ? 1000 : 4;
  }

  private static boolean isOneRow(Plan plan) {
    return plan instanceof Plan.Project project
        ? isOneRow(project.input())
        : plan instanceof Plan.Rows rows && rows.rows().size() == 1;
  }

  @Override
  public int prepare() {
    int parts = input.prepare();
    if (!cut) {
      return parts;
    }
    AtomicLong total = new AtomicLong();
    query.run(
        parts,
        worker -> {
          Expander expander = new Expander(query, plan, worker, _ -> {});
          return input.open(worker, row -> total.set(expander.count(row)));
        });
    partRows =
        Math.max(
            (long) BATCHES_PER_PART * query.batchRows(), Math.ceilDiv(total.get(), MOST_PARTS));
    return (int) Math.ceilDiv(total.get(), partRows);
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    Expander expander = new Expander(query, plan, worker, sink);
    long[] first = {0};
    Runner source = input.open(worker, (Batch batch) -> expander.emit(batch, first[0], partRows));
    if (!cut) {
      return source;
    }
    return part -> {
      first[0] = part * partRows;
      source.run(0);
    };
  }
}
