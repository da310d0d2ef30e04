package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.column.BatchBuilder;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.plan.SortKey;
import dev.galena.sort.RowOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Finds the first few rows of an ordering. Each worker keeps its own, and a shared [Cutoff] turns
/// most rows away on their first key, before their other columns are read.
public final class TopN {
  /// A longer LIMIT goes through the sort that can spill.
  public static final int MOST_ROWS = 1 << 16;

  /// A value in a buffer of twice the wanted rows, which grows by doubling.
  private static final int GUESSED_VALUE_BYTES = 64;

  private final Query query;
  private final Stage input;
  private final List<SqlType> types;
  private final List<SortKey> keys;
  private final RowRange range;
  private final int wanted;
  private final Cutoff cutoff;

  public TopN(Query query, Stage input, List<SqlType> types, List<SortKey> keys, RowRange range) {
    this.query = query;
    this.input = input;
    this.types = types;
    this.keys = keys;
    this.range = range;
    this.wanted = (int) range.end();
    SortKey first = keys.getFirst();
    this.cutoff = new Cutoff(query.expressions(), first, types.get(first.column()));
    input.offer(cutoff, first.column());
  }

  /// Whether the range is short enough, and its rows are likely to fit in memory on every thread.
  public static boolean suits(Query query, List<SqlType> types, RowRange range) {
    return range.end() <= MOST_ROWS
        && range.end() * types.size() * GUESSED_VALUE_BYTES * query.threads()
            <= query.settings().memory() / 2;
  }

  public List<Batch> run() {
    MemoryBudget.Reservation memory = query.reserve();
    List<Leaders> all = Collections.synchronizedList(new ArrayList<>());
    query.run(
        input.prepare(),
        worker -> {
          Leaders leaders = new Leaders();
          all.add(leaders);
          Stage.Runner runner =
              input.open(
                  worker,
                  batch -> {
                    leaders.add(batch, worker.scratch());
                    memory.require(
                        worker.index(),
                        leaders.rows.retainedBytes(),
                        "ORDER BY with a LIMIT",
                        "Ask for fewer or shorter rows");
                  });
          return part -> {
            runner.run(part);
            leaders.trimBeyond(wanted + wanted / 4);
          };
        });
    input.release();
    memory.close();
    BatchBuilder candidates = new BatchBuilder(types);
    for (Leaders leaders : all) {
      candidates.append(leaders.rows.build(), Scratch.HEAP);
    }
    return List.of(range.clip(firstRows(candidates.build()), 0));
  }

  private Batch firstRows(Batch batch) {
    int[] order = RowOrder.sort(batch, types, keys);
    return batch.take(order, Math.min(wanted, batch.rows()), Scratch.HEAP).computed();
  }

  private final class Leaders {
    private final BatchBuilder rows = new BatchBuilder(types);
    private final Cutoff.Gate gate = cutoff.newGate(keys.getFirst().column());

    void add(Batch batch, Scratch scratch) {
      Batch admitted = gate.admit(batch, scratch);
      if (admitted.rows() > 0) {
        // Sorting reads only the keys, so the other columns are fetched for the leaders alone.
        rows.append(admitted.rows() > 2 * wanted ? firstRows(admitted) : admitted, scratch);
        trimBeyond(admitted.rows() > 2 * wanted ? wanted - 1 : 2 * wanted);
      }
    }

    void trimBeyond(int most) {
      if (rows.rows() > most) {
        Batch first = firstRows(rows.build());
        cutoff.tighten(first.column(keys.getFirst().column()), wanted - 1);
        rows.clear();
        rows.append(first, Scratch.HEAP);
      }
    }
  }
}
