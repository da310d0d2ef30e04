package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.engine.group.Numbering;
import dev.galena.engine.group.RowLog;
import dev.galena.plan.AggregateCall;
import dev.galena.plan.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/// One worker's rows that are logged by their keys, to be grouped later by [DeferredGroups]. In the
/// logs every key is a long: a text is its number in the lexicon.
final class DeferredRows {
  private static final int BATCHES_PER_CHUNK = 3;

  private final Query query;
  private final Grouping grouping;
  private final int keyCount;
  private final Map<Integer, Numbering> texts = new HashMap<>();

  /// The columns of the input that the calls read, which follow the keys in the log.
  private final List<Integer> read = new ArrayList<>();

  private final RowLog rows;

  /// The keys and saved states of what was grouped before.
  private final RowLog states;

  DeferredRows(Query query, Grouping grouping) {
    this.query = query;
    this.grouping = grouping;
    this.keyCount = grouping.keys().size();
    for (int key = 0; key < keyCount; key++) {
      int column = grouping.keys().get(key);
      if (grouping.lexicons().containsKey(column)) {
        texts.put(key, grouping.numbering(column, grouping.keyTypes().get(key), false));
      }
    }
    List<SqlType> rowTypes = new ArrayList<>(Collections.nCopies(keyCount, SqlType.BIGINT));
    List<SqlType> stateTypes = new ArrayList<>(rowTypes);
    for (AggregateCall call : grouping.calls()) {
      stateTypes.addAll(call.function().newAccumulator().savedTypes());
      List<Expr.Column> inputs = new ArrayList<>(call.inputs());
      if (call.filter() != null) {
        inputs.add(call.filter());
      }
      for (Expr.Column input : inputs) {
        if (!read.contains(input.index())) {
          read.add(input.index());
          rowTypes.add(input.type());
        }
      }
    }
    rows = new RowLog(rowTypes, keyCount, BATCHES_PER_CHUNK * query.batchRows());
    states = new RowLog(stateTypes, keyCount, BATCHES_PER_CHUNK * query.batchRows());
  }

  RowLog rows() {
    return rows;
  }

  RowLog states() {
    return states;
  }

  long bytes() {
    return rows.bytes() + states.bytes();
  }

  void add(Batch input, Scratch scratch) {
    log(rows, input.columns(grouping.keys()), input.columns(read), scratch);
  }

  /// Ends the adding with the groups of `earlier`.
  void finish(Grouper earlier, Worker worker) {
    earlier.save(
        worker,
        saved -> {
          List<Vector> all = IntStream.range(0, saved.width()).mapToObj(saved::column).toList();
          log(
              states,
              all.subList(0, keyCount),
              all.subList(keyCount, all.size()),
              worker.scratch());
        });
    rows.flush(worker.scratch());
    states.flush(worker.scratch());
  }

  private void log(RowLog log, List<Vector> keys, List<Vector> others, Scratch scratch) {
    List<Vector> columns = new ArrayList<>(keys);
    texts.forEach((key, numbering) -> {
      int length = keys.get(key).rows();
      columns.set(key, Longs.ofInts(numbering.number(keys.get(key), scratch), length, scratch));
    });
    columns.addAll(others);
    log.add(columns, scratch);
  }

  /// Turns a key of the logs back into its values.
  Vector key(int key, Vector logged, Scratch scratch) {
    Numbering numbering = texts.get(key);
    return numbering == null
        ? logged
        : numbering.decode(((Longs) logged).toInts(scratch), logged.rows(), scratch);
  }

  /// Puts the last columns of logged rows where the calls look for them.
  Batch input(Batch logged) {
    int width = read.isEmpty() ? 0 : Collections.max(read) + 1;
    return new LazyBatch(
        logged.rows(),
        width,
        column -> logged.column(logged.width() - read.size() + read.indexOf(column)));
  }

  /// Gives back the keys and the input of all rows, and forgets them.
  void drain(Worker worker, BiConsumer<List<Vector>, Batch> reader) {
    Scratch scratch = worker.scratch();
    rows.drain(
        chunk ->
            worker.emitAll(
                chunk,
                query.batchRows(),
                batch ->
                    reader.accept(
                        IntStream.range(0, keyCount)
                            .mapToObj(key -> key(key, batch.column(key), scratch))
                            .toList(),
                        input(batch))),
        scratch);
  }
}
