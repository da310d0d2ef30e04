package dev.galena.engine.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.MemoryBudget;
import dev.galena.base.SqlState;
import dev.galena.column.Batch;
import dev.galena.column.Footprint;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.plan.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/// Runs a [Plan.Recursion], and keeps all of its rows.
public final class Rounds {
  private static final int MAX_ROUNDS = 100_000;

  private final Query query;
  private final Plan.Recursion plan;
  private final GroupTable groups;
  private final BitSet seen = new BitSet();

  public Rounds(Query query, Plan.Recursion plan) {
    this.query = query;
    this.plan = plan;
    this.groups =
        new GroupTable(
            plan.types().stream().<Numbering>map(type -> new ValueNumbering(type, null)).toList(),
            false);
  }

  /// @param step makes the stage for the round after some rows
  public List<Batch> run(Stage seed, Function<List<Batch>, Stage> step) {
    List<Batch> all = new ArrayList<>();
    MemoryBudget.Reservation memory = query.reserve();
    long bytes = 0;
    List<Batch> latest = read(seed);
    for (int round = 0; !latest.isEmpty(); round++) {
      if (round > MAX_ROUNDS) {
        throw new GalenaException(
            SqlState.PROGRAM_LIMIT_EXCEEDED,
            "WITH RECURSIVE has not ended after %s rounds. Give its second part a WHERE that ends it."
                .formatted(MAX_ROUNDS));
      }
      all.addAll(latest);
      bytes += latest.stream().mapToLong(Footprint::of).sum();
      memory.require(
          0,
          bytes + groups.bytes(),
          "The result of WITH RECURSIVE",
          "Give its second part a WHERE that ends it sooner");
      latest = read(step.apply(latest));
    }
    return all;
  }

  private List<Batch> read(Stage stage) {
    return new RowRange(0, Plan.Sort.NO_LIMIT)
        .read(query, stage).stream()
            .map(batch -> plan.distinct() ? unseen(batch) : batch)
            .filter(batch -> batch.rows() > 0)
            .toList();
  }

  private Batch unseen(Batch batch) {
    List<Vector> columns = IntStream.range(0, batch.width()).mapToObj(batch::column).toList();
    int[] numbers = groups.number(columns, batch.rows(), Scratch.HEAP);
    long[] fresh = Mask.clearWords(batch.rows(), Scratch.HEAP);
    for (int row = 0; row < batch.rows(); row++) {
      fresh[row >>> 6] |= (seen.get(numbers[row]) ? 0L : 1L) << row;
      seen.set(numbers[row]);
    }
    return batch.select(new Mask(fresh, batch.rows()), Scratch.HEAP).copy();
  }
}
