package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.column.Constant;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.Carrier;
import dev.galena.engine.group.GroupTable;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.Slice;
import dev.galena.engine.group.SliceNumbering;
import dev.galena.engine.group.ValueNumbering;
import dev.galena.engine.window.Pages;
import dev.galena.engine.window.RankLimit;
import dev.galena.engine.window.WindowColumns;
import dev.galena.plan.Plan;
import dev.galena.plan.SortKey;
import dev.galena.sort.Sorter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Adds the results of window functions to each row. Where the entity is a partition key, a part
/// sorts and answers one slice. Otherwise all rows are sorted first, and a part is a page of them.
public final class Window implements Stage {
  private final Query query;
  private final Plan.Window plan;
  private final Stage input;
  private final @Nullable Sliced sliced;
  private final MemoryBudget.Reservation memory;
  private @Nullable Sorter sorterOfAll;
  private @Nullable Pages pages;

  public Window(Query query, Plan.Window plan, Stage input, @Nullable Sliced sliced) {
    this.query = query;
    this.plan = plan;
    this.input = input;
    this.sliced = sliced;
    this.memory = query.reserve();
  }

  @Override
  public int prepare() {
    Carrier carrier = newCarrier();
    // A frame that is not allowed is an error even without rows.
    newColumns(carrier);
    int parts = input.prepare();
    if (sliced != null) {
      return parts;
    }
    boolean keyless = plan.keys().isEmpty();
    // Without keys the rows keep their order, which is that of the parts.
    Sorter sorter =
        keyless
            ? query.newSorter(
                Stream.concat(carrier.types().stream(), Stream.of(SqlType.BIGINT)).toList(),
                List.of(new SortKey(carrier.types().size(), false, false)))
            : query.newSorter(carrier.types(), plan.keys());
    sorterOfAll = sorter;
    query.run(
        parts,
        worker -> {
          Intake intake = new Intake(worker, carrier, keyless);
          return part -> intake.read(part, sorter);
        });
    input.release();
    pages =
        new Pages(
            plan,
            sorter.finish(),
            query.settings(),
            (tasks, task) -> query.run(tasks, _ -> task::accept));
    return pages.count();
  }

  @Override
  public Runner open(Worker worker, Sink sink) {
    Carrier carrier = newCarrier();
    WindowColumns columns = newColumns(carrier);
    Pages all = pages;
    if (all != null) {
      return page -> columns.emit(all, page, worker.scratch(), sink::accept);
    }
    Intake intake = new Intake(worker, carrier, false);
    return slice -> {
      try (Sorter sorter = query.newBriefSorter(carrier.types(), plan.keys())) {
        intake.restart(Objects.requireNonNull(sliced).slices().get(slice));
        intake.read(slice, sorter);
        Pages own =
            new Pages(
                plan,
                sorter.finish(),
                query.settings(),
                (tasks, task) -> IntStream.range(0, tasks).forEach(task));
        for (int page = 0; page < own.count(); page++) {
          columns.emit(own, page, worker.scratch(), sink::accept);
        }
      }
    };
  }

  @Override
  public void release() {
    pages = null;
    if (sorterOfAll != null) {
      sorterOfAll.close();
    }
    memory.close();
  }

  private Carrier newCarrier() {
    List<SqlType> types = plan.input().types();
    return sliced == null
        ? new Carrier(types, Set.of(), null)
        : new Carrier(types, sliced.columns(), new SliceNumbering(sliced.slices().ids()));
  }

  private WindowColumns newColumns(Carrier carrier) {
    return new WindowColumns(
        plan, carrier, query.expressions(), query.batchRows(), query.cancellation());
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (sliced != null) {
      notes.add("sorts by slice");
    }
    if (RankLimit.appliesTo(plan)) {
      notes.add("sorts only the rows that may be among a partition's first " + plan.rankLimit());
    }
    return notes;
  }

  /// One worker's way from the input to a sort.
  private final class Intake implements Sink {
    private final Worker worker;
    private final Carrier carrier;
    private final boolean addsPart;
    private final @Nullable RankLimit limit;
    private final Runner source;
    private @Nullable Sorter sorter;
    private int part;

    Intake(Worker worker, Carrier carrier, boolean addsPart) {
      this.worker = worker;
      this.carrier = carrier;
      this.addsPart = addsPart;
      this.limit =
          RankLimit.appliesTo(plan)
              ? new RankLimit(plan, partitions(), memory.limit() / 2 / query.threads())
              : null;
      this.source = input.open(worker, this);
    }

    private GroupTable partitions() {
      List<Numbering> keys = new ArrayList<>();
      for (int key : plan.partition()) {
        keys.add(
            sliced != null && sliced.columns().contains(key)
                ? new SliceNumbering(sliced.slices().ids())
                : new ValueNumbering(carrier.types().get(key), null));
      }
      return new GroupTable(keys, sliced != null);
    }

    void restart(Slice slice) {
      Objects.requireNonNull(carrier.numbering()).restart(slice);
      if (limit != null) {
        limit.restart(slice);
      }
    }

    void read(int next, Sorter target) {
      part = next;
      sorter = target;
      source.run(next);
    }

    @Override
    public void accept(Batch batch) {
      Scratch scratch = worker.scratch();
      Batch rows = carrier.pack(limit == null ? batch : limit.admit(batch, scratch), scratch);
      if (addsPart) {
        Vector parts = new Constant(Longs.of(part), rows.rows());
        rows = rows.beside(Batch.of(List.of(parts), rows.rows()));
      }
      Objects.requireNonNull(sorter).add(worker.index(), rows, scratch);
      if (limit != null) {
        memory.hold(worker.index(), limit.bytes());
      }
    }
  }
}
