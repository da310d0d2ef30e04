package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.Batch;
import dev.galena.column.SqlType;
import dev.galena.engine.group.Carrier;
import dev.galena.plan.JoinKey;
import dev.galena.plan.JoinKind;
import dev.galena.plan.Plan;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Both sides of a join that did not fit in memory, which are joined a range of buckets at a time.
/// Where even one bucket's right rows are too many, as with one very common key or with no key,
/// they are hashed in pieces, and the left rows pass each piece.
final class JoinSpill implements AutoCloseable {
  private static final int LEAST_BATCHES_PER_PIECE = 4;

  private final Query query;
  private final Plan.Join plan;
  private final MemoryBudget.Reservation memory;
  private final Supplier<JoinTable> emptyTable;
  private final List<SqlType> keyTypes;
  private final Side left;
  private final Side right;
  private int[] ranges = {};

  JoinSpill(
      Query query,
      Plan.Join plan,
      Carrier left,
      Carrier right,
      MemoryBudget.Reservation memory,
      Supplier<JoinTable> emptyTable) {
    this.query = query;
    this.plan = plan;
    this.memory = memory;
    this.emptyTable = emptyTable;
    this.left = new Side(left, plan.keys().stream().map(JoinKey::left).toList());
    this.right = new Side(right, plan.keys().stream().map(JoinKey::right).toList());
    this.keyTypes = this.right.keys.stream().map(plan.right().types()::get).toList();
  }

  /// Takes all that `table` holds, which is of no further use.
  void addRight(Worker worker, JoinTable table) {
    table.drain(query.batchRows(), worker, batch -> addRight(worker, batch));
  }

  void addRight(Worker worker, Batch batch) {
    right.add(worker, batch);
  }

  void addLeft(Worker worker, Batch batch) {
    left.add(worker, batch);
  }

  /// Ends the adding, and returns the number of ranges to [#join].
  int finish() {
    right.buckets.finish();
    left.buckets.finish();
    ranges = right.buckets.ranges(memory.limit(), left.buckets);
    return ranges.length - 1;
  }

  void join(int range, Worker worker, Sink sink) {
    RangeJoin join = new RangeJoin(range, worker, sink);
    right.read(range, worker, join);
    join.probe(true);
    memory.hold(worker.index(), 0);
  }

  @Override
  public void close() {
    left.buckets.close();
    right.buckets.close();
  }

  private final class Side {
    private final Carrier carrier;
    private final List<Integer> keys;
    private final Buckets buckets;

    Side(Carrier carrier, List<Integer> keys) {
      this.carrier = carrier;
      this.keys = keys;
      this.buckets = new Buckets(query, carrier.types());
    }

    void add(Worker worker, Batch batch) {
      buckets.addByHash(
          worker, carrier.pack(batch, worker.scratch()), batch.columns(keys), keyTypes);
    }

    void read(int range, Worker worker, Sink sink) {
      buckets.read(
          ranges[range],
          ranges[range + 1],
          worker,
          batch -> sink.accept(carrier.unpack(batch, worker.scratch())));
    }
  }

  /// Takes the right rows of one range.
  private final class RangeJoin implements Sink {
    private final int range;
    private final Worker worker;
    private final Sink sink;
    private JoinTable piece = emptyTable.get();
    private long rows;
    private @Nullable Passes passes;

    RangeJoin(int range, Worker worker, Sink sink) {
      this.range = range;
      this.worker = worker;
      this.sink = sink;
    }

    @Override
    public void accept(Batch batch) {
      piece.add(batch, worker.scratch());
      rows += batch.rows();
      if (plan.kind() == JoinKind.ASOF) {
        memory.require(
            worker.index(),
            piece.bytes(),
            "An ASOF join's right rows for one key",
            "Filter them, join on a further key");
      } else if (!memory.hold(worker.index(), piece.bytes())
          && rows >= (long) LEAST_BATCHES_PER_PIECE * query.batchRows()) {
        if (passes == null && plan.kind() != JoinKind.INNER) {
          passes = new Passes();
        }
        probe(false);
        piece = emptyTable.get();
        rows = 0;
      }
    }

    void probe(boolean isLast) {
      piece.seal();
      if (passes != null) {
        passes.begin(isLast);
      }
      left.read(range, worker, new JoinProbe(query, plan, piece, passes, worker, sink));
    }
  }
}
