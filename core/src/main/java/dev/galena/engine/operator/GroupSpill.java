package dev.galena.engine.operator;

import dev.galena.base.MemoryBudget;
import dev.galena.column.SqlType;
import dev.galena.engine.group.Carrier;
import dev.galena.plan.AggregateCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/// The groups that did not fit in memory, as keys and saved states, which are merged a range of
/// buckets at a time. A DISTINCT aggregate's pairs go to buckets of their own, by keys and value,
/// so that one group with very many values is spread over all of them.
final class GroupSpill implements AutoCloseable {
  /// Runs parts: on all threads, or one after another within a task.
  @FunctionalInterface
  interface Tasks {
    void run(int parts, Function<Worker, Stage.Runner> open);
  }

  private final Query query;
  private final MemoryBudget.Reservation memory;
  private final List<AggregateCall> calls;
  private final Carrier carrier;
  private final int keyCount;
  private final Buckets states;
  private final Map<Integer, Buckets> pairsByCall = new ConcurrentHashMap<>();
  private int[] ranges = {};

  GroupSpill(Query query, Grouping grouping, MemoryBudget.Reservation memory) {
    this.query = query;
    this.memory = memory;
    this.calls = grouping.calls();
    this.carrier = grouping.keyCarrier();
    this.keyCount = grouping.keys().size();
    List<SqlType> types = new ArrayList<>(carrier.types());
    calls.forEach(call -> types.addAll(call.function().newAccumulator().savedTypes()));
    this.states = new Buckets(query, types);
  }

  /// Takes all that `grouper` holds, which is of no further use. Workers may call this at once.
  void write(Grouper grouper, Worker worker) {
    for (int index = 0; index < calls.size(); index++) {
      int call = index;
      grouper.drainPairs(
          call,
          worker,
          pairs ->
              pairsByCall
                  .computeIfAbsent(call, _ -> new Buckets(query, pairTypes(call)))
                  .addByHash(worker, carrier.pack(pairs, worker.scratch()), keyCount + 1));
    }
    grouper.save(
        worker, saved -> states.addByHash(worker, carrier.pack(saved, worker.scratch()), keyCount));
  }

  private List<SqlType> pairTypes(int call) {
    SqlType value = Objects.requireNonNull(calls.get(call).argument()).type();
    return Stream.concat(carrier.types().stream(), Stream.of(value)).toList();
  }

  /// Ends the writing, and returns the number of parts to [#emit].
  int finish(Tasks tasks) {
    pairsByCall.forEach((call, pairs) -> {
      pairs.finish();
      int[] cuts = pairs.ranges(memory.limit() / 2, null);
      tasks.run(
          cuts.length - 1, worker -> part -> fold(call, pairs, cuts[part], cuts[part + 1], worker));
      pairs.close();
    });
    states.finish();
    ranges = states.ranges(memory.limit(), null);
    return ranges.length - 1;
  }

  /// Turns the distinct pairs of some buckets into saved states.
  private void fold(int call, Buckets pairs, int from, int to, Worker worker) {
    Grouper unique = new Grouper(query, Grouping.of(pairTypes(call), List.of()));
    pairs.read(from, to, worker, batch -> unique.add(batch, worker.scratch()));
    Grouper folded = new Grouper(query, Grouping.of(carrier.types(), calls));
    unique.emit(worker, batch -> folded.addUnique(call, batch, worker.scratch()));
    memory.hold(worker.index(), unique.bytes() + folded.bytes());
    folded.save(worker, saved -> states.addByHash(worker, saved, keyCount));
    memory.hold(worker.index(), 0);
  }

  /// Gives `sink` the keys and results of one range of buckets.
  void emit(int part, Worker worker, Sink sink) {
    Grouper merged = new Grouper(query, Grouping.of(carrier.types(), calls));
    states.read(
        ranges[part],
        ranges[part + 1],
        worker,
        saved -> {
          merged.mergeSaved(saved, worker.scratch());
          memory.require(
              worker.index(), merged.bytes(), Grouper.GROUP_STATE, Grouper.SMALLER_GROUPS);
        });
    merged.emit(worker, results -> sink.accept(carrier.unpack(results, worker.scratch())));
    memory.hold(worker.index(), 0);
  }

  @Override
  public void close() {
    pairsByCall.values().forEach(Buckets::close);
    states.close();
  }
}
