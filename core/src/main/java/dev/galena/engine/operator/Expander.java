package dev.galena.engine.operator;

import dev.galena.column.Batch;
import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.DictionaryNotes;
import dev.galena.column.Gather;
import dev.galena.column.LazyBatch;
import dev.galena.column.Longs;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;
import dev.galena.function.table.TableFunction;
import dev.galena.function.table.TableFunctions;
import dev.galena.function.table.TableKernel;
import dev.galena.plan.Plan;
import dev.galena.plan.TableCall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// One worker's making of the rows of a [Plan.Expand], a batch at a time.
final class Expander {
  private final Query query;
  private final Plan.Expand plan;
  private final Worker worker;
  private final Scratch scratch;
  private final Sink sink;
  private final List<TableKernel> kernels = new ArrayList<>();
  private final List<DictionaryNotes<Optional<ExpandedEntries>>> expanded = new ArrayList<>();

  Expander(Query query, Plan.Expand plan, Worker worker, Sink sink) {
    this.query = query;
    this.plan = plan;
    this.worker = worker;
    this.scratch = worker.scratch();
    this.sink = sink;
    List<SqlType> inputs = plan.input().types();
    for (TableCall call : plan.calls()) {
      List<SqlType> parameters = call.arguments().stream().map(inputs::get).toList();
      TableKernel kernel =
          TableFunctions.bind(
              call.function(),
              new TableFunction.Typed(parameters, call.types()),
              query.expressions().zone());
      kernels.add(kernel);
      expanded.add(
          new DictionaryNotes<>(
              1,
              ExpandedEntries.BYTES_PER_ENTRY,
              entries -> ExpandedEntries.of(entries, kernel, call.types().size())));
    }
  }

  /// One function's rows for a batch.
  ///
  /// @param called the rows without a NULL argument, which alone `reader` knows
  /// @param counts for every row of the batch
  private record Applied(
      List<SqlType> types, Mask called, long[] counts, TableKernel.@Nullable Reader reader) {}

  /// The number of rows for the first row of `batch`.
  long count(Batch batch) {
    return Math.max(longest(apply(batch), batch.rows())[0], plan.outer() ? 1 : 0);
  }

  /// For each row of `input`, emits at most `most` of its rows, from the one at `first` on.
  void emit(Batch input, long first, long most) {
    Batch batch = input.computed();
    List<Applied> calls = apply(batch);
    long[] counts = longest(calls, batch.rows());
    long least = plan.outer() ? 1 : 0;
    int capacity = query.batchRows();
    int[] rows = scratch.ints(capacity);
    long[] positions = scratch.longs(capacity);
    int length = 0;
    for (int row = 0; row < batch.rows(); row++) {
      long position = first;
      for (long left = Math.min(Math.max(counts[row], least) - first, most); left > 0; ) {
        int added = (int) Math.min(left, capacity - length);
        for (int step = 0; step < added; step++) {
          rows[length + step] = row;
          positions[length + step] = position + step;
        }
        position += added;
        left -= added;
        length += added;
        if (length == capacity) {
          flush(batch, calls, counts, new Picks(rows, positions, length));
          length = 0;
        }
      }
    }
    flush(batch, calls, counts, new Picks(rows, positions, length));
  }

  private List<Applied> apply(Batch batch) {
    List<Applied> calls = new ArrayList<>();
    for (TableCall call : plan.calls()) {
      calls.add(apply(call, calls.size(), batch));
    }
    return calls;
  }

  private Applied apply(TableCall call, int position, Batch batch) {
    Mask called = Mask.filled(true, batch.rows(), scratch);
    for (Vector argument : batch.columns(call.arguments())) {
      Mask present = argument.present(scratch);
      called = present == null ? called : called.and(present, scratch);
    }
    long[] counts = scratch.longs(batch.rows());
    Arrays.fill(counts, 0, batch.rows(), 0);
    if (called.isEmpty()) {
      return new Applied(call.types(), called, counts, null);
    }
    TableKernel.Output output =
        output(position, batch.select(called, scratch).columns(call.arguments()), called.count());
    int[] rows = called.positions(scratch);
    for (int index = 0; index < called.count(); index++) {
      counts[rows[index]] = output.counts()[index];
    }
    return new Applied(call.types(), called, counts, output.reader());
  }

  private TableKernel.Output output(int call, List<Vector> arguments, int rows) {
    Coded coded = arguments.size() == 1 ? Coded.from(arguments.getFirst(), scratch) : null;
    if (coded != null) {
      Optional<ExpandedEntries> entries = expanded.get(call).get(coded.dictionary(), rows);
      if (entries != null && entries.isPresent()) {
        return entries.get().apply(coded, scratch);
      }
    }
    List<Vector> flattened = arguments.stream().map(each -> each.flatten(scratch)).toList();
    return kernels.get(call).apply(new Arguments(flattened, rows, scratch));
  }

  private long[] longest(List<Applied> calls, int rows) {
    if (calls.size() == 1) {
      return calls.getFirst().counts;
    }
    long[] longest = new long[rows];
    for (Applied call : calls) {
      Arrays.setAll(longest, row -> Math.max(longest[row], call.counts[row]));
    }
    return longest;
  }

  /// For each row of the output, its row of the input and its position among that one's rows.
  private record Picks(int[] rows, long[] positions, int length) {}

  private void flush(Batch batch, List<Applied> calls, long[] counts, Picks picks) {
    query.checkCancelled();
    worker.emit(
        sink,
        () -> {
          Batch output =
              batch
                  .take(picks.rows, picks.length, scratch)
                  .beside(new LazyBatch(picks.length, 1, _ -> ordinality(counts, picks)));
          for (Applied call : calls) {
            output =
                output.beside(
                    new LazyBatch(picks.length, call.types.size(), at -> read(call, at, picks)));
          }
          return output;
        });
  }

  private Vector ordinality(long[] counts, Picks picks) {
    long[] numbers = scratch.longs(picks.length);
    for (int index = 0; index < picks.length; index++) {
      numbers[index] = picks.positions[index] + 1;
    }
    Mask made = made(counts, picks);
    Vector all = new Longs(numbers, picks.length);
    return made.isFull() ? all : Sparse.of(made, all.select(made, scratch));
  }

  private Vector read(Applied call, int column, Picks picks) {
    Mask made = made(call.counts, picks);
    TableKernel.Reader reader = call.reader;
    if (reader == null || made.isEmpty()) {
      return Constant.ofNull(call.types.get(column).physical(), picks.length);
    }
    int[] rows = made.isFull() ? picks.rows : Gather.select(picks.rows, made, scratch);
    long[] positions =
        made.isFull() ? picks.positions : Gather.select(picks.positions, made, scratch);
    if (!call.called.isFull()) {
      rows = call.called.floorRanks(rows, made.count(), scratch);
    }
    return Sparse.of(made, reader.read(column, rows, positions, made.count(), scratch));
  }

  /// The picks that are not padding.
  private Mask made(long[] counts, Picks picks) {
    if (!plan.outer() && kernels.size() == 1) {
      return Mask.filled(true, picks.length, scratch);
    }
    long[] words = Mask.clearWords(picks.length, scratch);
    for (int index = 0; index < picks.length; index++) {
      words[index >>> 6] |= (picks.positions[index] < counts[picks.rows[index]] ? 1L : 0L) << index;
    }
    return new Mask(words, picks.length);
  }
}
